# The report at the end of a run.
game: roguelike

text:
  es:
    report.build: "Personaje"
    report.stats: "Atributos: {what}"
    report.talents: "Talentos: {what}"
    report.abilities: "Habilidades: {what}"
    report.effects: "Efectos: {what}"
    report.inventory: "Inventario"
    report.worn: "Equipo: {what}"
    report.carried: "En la mochila: {what}"
    report.route: "Ruta"
    report.floor: "{level} (profundidad {n})"
    report.events: "Hechos destacados"
    report.event: "Turno {n}: {what}"
    report.defeats: "{name} derrota a {other:object}."
    report.survives: "{name} se queda con {n} de vida y se recupera."
    report.map: "Último mapa: {level}"
    report.saved: "Este informe está guardado en {path}"
    report.scroll: "↑↓ Espacio: más"
