# Model-written translation.
game: dungeon

text:
  es:
    ask.title: "¿Seguro?"
    ask.no: "No"
    ask.yes: "Sí, adelante"
    ask.hazard: "Peligro delante: {terrain}."
