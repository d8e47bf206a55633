# The record at the end of a run, and the offer of a sequel.
game: roguelike

text:
  es:
    sequel.offer: "Pulsa {key} para el siguiente juego: {game}."
    report.record: "Descubrimientos"
    record.counts: "{group}: {n} en esta partida, {new} por primera vez; {ever} de {total} en total"
    record.new: "{group}, por primera vez: {what}"
    record.again: "{group}, otra vez: {what}"
    record.group.trait: "Rasgos"
    record.group.relic: "Reliquias"
    record.group.boss: "Jefes"
