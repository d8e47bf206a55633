# The words about keys that every game shares.
text:
  en:
    keys.title: "Keys"
    keys.options: "settings"
    keys.save: "save and exit"
    keys.space: "Space"
    pause.title: "Paused"
    pause.keys: "{key}: go on  {help}: keys"
