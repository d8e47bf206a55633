# Model-written translation.
# What the look key says.
game: roguelike

text:
  es:
    look.keys: "Tab: siguiente  Flechas: mover  Esc: cerrar"
    look.keys_more: "Tab: siguiente  Flechas: mover  Intro: detalles  Esc: cerrar"
    look.unknown: Sin explorar.
    look.sensed: "Se percibe, pero no se ve."
    look.waiting: "Espera aquí hasta que se le mande seguir."
    look.blocks: "Bloquea el paso."
    look.corpse: "Los restos de {other:a_object}."
    look.fresh_blood: Sangre fresca, que los cazadores huelen.
    look.blood: Sangre.
    look.wall: Una pared.
    look.floor: Suelo.
    look.door: Una puerta cerrada.
    look.open_door: Una puerta abierta.
    look.stairs_up: Escalera de subida.
    look.stairs_down: Escalera de bajada.
