# The words about keys that every game shares.
text:
  de:
    keys.title: "Tasten"
    keys.options: "Einstellungen"
    keys.save: "speichern und beenden"
    keys.space: "Leertaste"
    pause.title: "Pause"
    pause.keys: "{key}: weiter  {help}: Tasten"
