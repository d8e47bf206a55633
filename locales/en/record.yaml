# The record at the end of a run, and the offer of a sequel.
game: roguelike

text:
  en:
    sequel.offer: "Press {key} for the next game: {game}."
    report.record: "Discoveries"
    record.counts: "{group}: {n} in this run, {new} new; {ever} of {total} ever found"
    record.new: "{group}, new: {what}"
    record.again: "{group}, found again: {what}"
    record.group.trait: "Traits"
    record.group.relic: "Relics"
    record.group.boss: "Bosses"
