# Throwing and aiming.
game: roguelike

text:
  es:
    pack.catches: "{name} atrapa {items:a_object}."
    refused.no_spot: "Apunta a un punto que esté a la vista."
    refused.needs_creature: "{ability}: hay que apuntar a una criatura."
    menu.throw: "¿Qué lanzar?"
    menu.do.throw: "lanzar"
    menu.no_missiles: "No hay nada en la mochila que se pueda lanzar."
    aim.keys: "Intro o {key}: disparar. Tab o cifra: otro blanco. Flechas: mover. Esc."
    aim.move: "Apunta con las teclas de movimiento y pulsa Intro o {key}. Esc cancela."
    aim.enemy: "¿Qué enemigo ({keys})? Intro: {other:noun}. Tab: otro. Esc."
