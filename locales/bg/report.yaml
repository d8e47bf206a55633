# The report at the end of a run.
game: roguelike

text:
  bg:
    report.build: "Герой"
    report.stats: "Показатели: {what}"
    report.talents: "Дарби: {what}"
    report.abilities: "Умения: {what}"
    report.effects: "Ефекти: {what}"
    report.inventory: "Инвентар"
    report.worn: "Носи: {what}"
    report.carried: "В раницата: {what}"
    report.route: "Маршрут"
    report.floor: "{level} (дълбочина {n})"
    report.events: "Важни събития"
    report.event: "Ход {n}: {what}"
    report.defeats: "{name} побеждава {other:object}."
    report.survives: "{name} остава с {n} живот и се възстановява."
    report.map: "Последна карта: {level}"
    report.saved: "Този отчет е запазен като {path}"
    report.scroll: "↑↓ Интервал: още"
