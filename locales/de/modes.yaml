# Challenges and the daily run.
text:
  de:
    challenges.title: "Herausforderungen"
    challenges.about: "Regeln, die eine Partie schwerer machen. Sie lassen sich kombinieren, und jede Auswahl hat ihre eigene Bestenliste."
    challenges.none: "keine"
    challenges.count: "{n} von {total}"
    challenges.chosen: "Herausforderungen: {what}"
    challenges.done: "Fertig"
    daily.begin: "Partie des Tages beginnen"
    daily.about: "Der heutige Startwert ist für alle gleich und wechselt um Mitternacht UTC. Die Partie wird in der Bestenliste markiert."
    daily.run: "Partie des Tages: {date}"
    daily.mark: "Tagespartie {date}"
    daily.saved: "Gespeichert ist die Partie des Tages vom {date}. Ohne --daily geht sie weiter; --new legt sie beiseite und beginnt die heutige."
