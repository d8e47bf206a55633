# Menus with pages, and the two creatures of the lab.
text:
  es:
    ui.pages: "Intro: elegir  {key}: otra página  Esc: cerrar"
    ui.select: "Tecla o Intro: elegir  Esc"
    ui.type_to_search: "Escribe para buscar."
    ui.search: "Buscar: {words}"
    ui.not_found: "Nada coincide con '{words}'. Retroceso borra."
    ui.no_options: No hay nada definido.
    lab.dummy: muñeco
    lab.partner: {noun: rival, plural: rivales}
---
game: roguelike

text:
  es:
    wizard.mark: modo mago
    wizard.title: Mago
    wizard.effect: Aplicar un efecto
    wizard.monster: Crear un monstruo
    wizard.item: Crear un objeto
    wizard.terrain: Poner terreno
    wizard.reveal: "Revelar el mapa"
    wizard.heal: "Sanar y curar"
    wizard.gain_level: "Subir de nivel"
    wizard.level: "Ir a un nivel"
    wizard.depth: "{level}, profundidad {n}"
    wizard.reveals: "El mapa queda revelado."
    wizard.heals: "{name} se recupera del todo."
    refused.top_level: "{name} ya tiene el nivel más alto."
    wizard.on_whom: ¿A quién?
    wizard.where: ¿Dónde?
    wizard.free_cell: la casilla libre más cercana
    wizard.conjures: "{name} hace aparecer {other:a_object}."
    wizard.lays: "{name} pone {terrain} ({n})."
    wizard.no_hold: "El efecto no prende en {name:object} ({effect})."
    refused.no_wizard: Eso requiere una partida iniciada con --wizard.
    refused.undefined: "Ningún mod define ya '{id}'."
    refused.no_space: No hay sitio.
