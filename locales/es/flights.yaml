# Throwing and aiming.
game: dungeon

text:
  es:
    item.boomerang: {noun: bumerán, gender: m, plural: bumeranes}
    item.about.boomerang: "Lánzalo para golpear de lejos. Vuelve al cabo de {rounds} turnos."
    projectile.boomerang: "bumerán"
    pack.catches: "{name} atrapa {items:a_object}."
    refused.no_spot: "Apunta a un punto que esté a la vista."
    refused.needs_creature: "{ability}: hay que apuntar a una criatura."
    menu.throw: "¿Qué lanzar?"
    menu.do.throw: "lanzar"
    menu.no_missiles: "No hay nada en la mochila que se pueda lanzar."
    aim.keys: "Intro o {key}: disparar. Tab o cifra: otro blanco. Flechas: mover. Esc."
    aim.move: "Apunta con las teclas de movimiento y pulsa Intro o {key}. Esc cancela."
