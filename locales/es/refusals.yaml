# What stands in the way of a command, and what the player can do instead.
game: roguelike

text:
  es:
    refused.hazard_ahead: "Hay peligro en el camino hacia {other:object}: {terrain}."
    refused.blocked_by: "{blocker} cierra el paso hacia {other:object}."
    refused.terrain: "El paso está bloqueado: {terrain}."
    way_out.hazard_ahead: "Con {wait} esperas, con {throw} lanzas y con una tecla de movimiento entras."
    way_out.hazard: "Para arriesgarte, usa una tecla de movimiento. {wait} espera."
    way_out.blocked: "No hay camino conocido. {throw} lanza, y {target} elige otro blanco."
    way_out.blocked_by: "Ve contra quien cierra el paso, o elige otro blanco con {target}."
    way_out.terrain: "Da un rodeo. {look} dice qué es."
    way_out.occupied: "Da un rodeo."
    way_out.cannot_swap: "Da un rodeo."
    way_out.cornered: "Enemigos, muros o peligros cierran el paso. {strike} golpea, y {use} usa un objeto."
    way_out.needs_creature: "Al apuntar, Tab pasa al siguiente blanco."
    way_out.no_charges: "{pack} dice si se recarga."
    way_out.no_target: "{explore} explora."
    way_out.out_of_range: "Acércate, o elige un blanco más cercano."
    way_out.too_far: "Acércate, o elige un blanco más cercano."
    way_out.pack_full: "{drop} suelta un objeto, y {use} usa uno."
    way_out.prevented: "{effects} dice qué hacen los efectos y qué los termina."
    way_out.too_dear: "La última línea del menú del vendedor vende tus cosas."
    way_out.useless: "{pack} dice para qué sirve."
    way_out.cooldown:
      one: "Estará lista en {n} turno."
      other: "Estará lista en {n} turnos."
    way_out.mana: "Cuesta {n} de maná, y {name} tiene {left}. {rest} descansa, lejos de enemigos."
    way_out.range: "Su alcance es {n}. {strike} da un paso hacia el blanco."
    way_out.effect:
      one: "Dura {n} turno más. {wait} espera, y {effects} dice qué más lo termina."
      other: "Dura {n} turnos más. {wait} espera, y {effects} dice qué más lo termina."
