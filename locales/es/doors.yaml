# Locks, secret doors and altars.
game: roguelike

text:
  es:
    lock.unlocks: "{name} abre el paso ({terrain}) y gasta {item:a_object}."
    lock.from_inside: "{name} abre el paso desde dentro ({terrain})."
    lock.lever: "{name} pisa el mecanismo ({lever}) y se abre un paso ({terrain})."
    refused.needs_key: "Paso cerrado ({terrain}). Hace falta {item:a_object}."
    refused.needs_lever: "Paso cerrado ({terrain}). Para abrirlo, pisa esto: {lever}."
    door.found: "{name} encuentra una puerta secreta."
    altar.chosen: "La elección está hecha. Las demás ofrendas desaparecen."
