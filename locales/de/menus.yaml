# The terms of an ability, and the menus of items.
game: roguelike

text:
  de:
    terms.mana: "{n} Mana"
    terms.cooldown:
      one: "jeden Zug"
      other: "alle {n} Züge"
    terms.wait:
      one: "bereit in {n} Zug"
      other: "bereit in {n} Zügen"
    brief.mana: "{n}M"
    brief.cooldown: "{n}Z"
    brief.wait: "({n})"
    menu.no_abilities: "Noch keine."
    menu.pack_size: "Rucksack ({n} von {most})"
    card.title: "Gegenstand"
    card.new: "Dieses Stück"
    card.worn: "Jetzt angelegt"
    card.more: "Untersuchen zeigt den Rest"
    menu.shop: "{other:noun} (du hast {n} Gold)"
    menu.do.trade: "(handeln)"
    menu.do.swap: "(Plätze tauschen)"
