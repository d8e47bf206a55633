# The report at the end of a run.
game: roguelike

text:
  de:
    report.build: "Charakter"
    report.stats: "Werte: {what}"
    report.talents: "Talente: {what}"
    report.abilities: "Fähigkeiten: {what}"
    report.effects: "Effekte: {what}"
    report.inventory: "Inventar"
    report.worn: "Angelegt: {what}"
    report.carried: "Im Rucksack: {what}"
    report.route: "Weg"
    report.floor: "{level} (Tiefe {n})"
    report.events: "Wichtige Ereignisse"
    report.event: "Zug {n}: {what}"
    report.defeats: "{name} besiegt {other:object}."
    report.survives: "{name} hat nur noch {n} LP und erholt sich."
    report.map: "Letzte Karte: {level}"
    report.saved: "Dieser Bericht ist gespeichert als {path}"
    report.scroll: "↑↓ Leertaste: mehr"
