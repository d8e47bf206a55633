# The record at the end of a run, and the offer of a sequel.
game: roguelike

text:
  de:
    sequel.offer: "Drücke {key} für das nächste Spiel: {game}."
    report.record: "Entdeckungen"
    record.counts: "{group}: {n} in dieser Partie, {new} neu; insgesamt {ever} von {total}"
    record.new: "{group}, neu: {what}"
    record.again: "{group}, wiedergefunden: {what}"
    record.group.trait: "Merkmale"
    record.group.relic: "Reliquien"
    record.group.boss: "Bosse"
