# The report at the end of a run.
game: roguelike

text:
  en:
    report.build: "Build"
    report.stats: "Stats: {what}"
    report.talents: "Talents: {what}"
    report.abilities: "Abilities: {what}"
    report.effects: "Effects: {what}"
    report.inventory: "Inventory"
    report.worn: "Equipped: {what}"
    report.carried: "In the pack: {what}"
    report.route: "Route"
    report.floor: "{level} (depth {n})"
    report.events: "Notable events"
    report.event: "Turn {n}: {what}"
    report.defeats: "{name} defeats {other:object}."
    report.survives: "{name} is down to {n} HP, and recovers."
    report.map: "Last map: {level}"
    report.saved: "This report is saved as {path}"
    report.scroll: "↑↓ Space: more"
