# The record at the end of a run, and the offer of a sequel.
game: roguelike

text:
  bg:
    sequel.offer: "Натисни {key} за следващата игра: {game}."
    report.record: "Открития"
    record.counts: "{group}: {n} в тази игра, {new} за пръв път; общо {ever} от {total}"
    record.new: "{group}, за пръв път: {what}"
    record.again: "{group}, отново: {what}"
    record.group.trait: "Черти"
    record.group.relic: "Реликви"
    record.group.boss: "Босове"
