# Model-written translation.
game: dungeon

text:
  de:
    ask.title: "Sicher?"
    ask.no: "Nein"
    ask.yes: "Ja, trotzdem"
    ask.hazard: "Gefahr voraus: {terrain}."
