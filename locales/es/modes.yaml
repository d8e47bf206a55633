# Challenges and the daily run.
text:
  es:
    challenges.title: "Desafíos"
    challenges.about: "Reglas que complican la partida. Se pueden combinar, y cada conjunto tiene su propia tabla de puntuaciones."
    challenges.none: "ninguno"
    challenges.count: "{n} de {total}"
    challenges.chosen: "Desafíos: {what}"
    challenges.done: "Listo"
    daily.begin: "Empezar la partida del día"
    daily.about: "La semilla de hoy es la misma para todos y cambia a medianoche UTC. La partida se marca en las puntuaciones."
    daily.run: "Partida del día: {date}"
    daily.mark: "del día {date}"
    daily.saved: "La partida guardada es la del día {date}. Quita --daily para continuarla, o añade --new para apartarla y empezar la de hoy."
