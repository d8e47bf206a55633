# The terms of an ability, and the menus of items.
game: roguelike

text:
  bg:
    terms.mana: "{n} мана"
    terms.cooldown:
      one: "всеки ход"
      other: "веднъж на {n} хода"
    terms.wait:
      one: "готово след {n} ход"
      other: "готово след {n} хода"
    brief.mana: "{n}м"
    brief.cooldown: "{n}х"
    brief.wait: "({n})"
    menu.no_abilities: "Още няма."
    menu.pack_size: "Раница ({n} от {most})"
    card.title: "Предмет"
    card.new: "Този предмет"
    card.worn: "Носи сега"
    card.more: "Разгледай за останалото"
    menu.shop: "{other:noun} (имаш {n} злато)"
    menu.do.trade: "(търговия)"
    menu.do.swap: "(размяна на местата)"
