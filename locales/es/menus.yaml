# The terms of an ability, and the menus of items.
game: roguelike

text:
  es:
    terms.mana: "{n} de maná"
    terms.cooldown:
      one: "cada turno"
      other: "cada {n} turnos"
    terms.wait:
      one: "lista en {n} turno"
      other: "lista en {n} turnos"
    brief.mana: "{n}m"
    brief.cooldown: "{n}t"
    brief.wait: "({n})"
    menu.no_abilities: "Todavía ninguna."
    menu.pack_size: "Mochila ({n} de {most})"
    card.title: "Objeto"
    card.new: "Este"
    card.worn: "Equipado ahora"
    card.more: "Examínalo para ver el resto"
    menu.shop: "{other:noun} (tienes {n} de oro)"
    menu.do.trade: "(comerciar)"
    menu.do.swap: "(cambiar de sitio)"
