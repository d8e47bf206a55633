# Challenges and the daily run.
text:
  bg:
    challenges.title: "Предизвикателства"
    challenges.about: "Правила, които правят играта по-трудна. Могат да се съчетават и всеки набор има своя таблица с резултати."
    challenges.none: "няма"
    challenges.count: "{n} от {total}"
    challenges.chosen: "Предизвикателства: {what}"
    challenges.done: "Готово"
    daily.begin: "Започни играта на деня"
    daily.about: "Днешното начално число е еднакво за всички и се сменя в полунощ UTC. Играта се отбелязва в резултатите."
    daily.run: "Игра на деня: {date}"
    daily.mark: "на деня {date}"
    daily.saved: "Запазена е играта на деня от {date}. Махни --daily, за да я продължиш, или добави --new, за да я оставиш настрана и да започнеш днешната."
