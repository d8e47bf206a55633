game: dungeon

text:
  en:
    ask.title: "Are you sure?"
    ask.no: "No"
    ask.yes: "Yes, go on"
    ask.hazard: "Danger ahead: {terrain}."
