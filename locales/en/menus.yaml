# The terms of an ability, and the menus of items.
game: roguelike

text:
  en:
    terms.mana: "{n} mana"
    terms.cooldown:
      one: "every turn"
      other: "every {n} turns"
    terms.wait:
      one: "ready in {n} turn"
      other: "ready in {n} turns"
    brief.mana: "{n}m"
    brief.cooldown: "{n}t"
    brief.wait: "({n})"
    menu.no_abilities: "None yet."
    menu.pack_size: "Pack ({n} of {most})"
    card.title: "Item"
    card.new: "This one"
    card.worn: "Equipped now"
    card.more: "Examine it for the rest"
    menu.shop: "{other:noun} (you have {n} gold)"
    menu.do.trade: "(trade)"
    menu.do.swap: "(swap places)"
