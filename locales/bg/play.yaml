# Model-written translation.
# Tracking, falling, talents and trade.
game: roguelike

text:
  bg:
    mind.tracking: души
    mind.selling: продава
    monster.smells_blood: "{name} надушва кръв."
    here.terrain: "Тук: {terrain}."
    stairs.falls: "{name} пада на долния етаж. {level}."
    stairs.falls_away: "{name} пада в дълбините."
    stat.stealth: прикритост
    hero.may_choose: "{name} може да избере дарба."
    hero.learns: "{name} получава дарба: {talent}."
    refused.no_talent: Следващата дарба идва с ново ниво.
    menu.talents: Дарби
    menu.price: "{item}: {n} злато"
    menu.sold_out: Всичко е продадено.
    trade.buys: "{name} купува {item:a_object} за {n} злато."
    pack.identifies: "{look} се оказва {item:a}."
    trade.sells: "{name} продава {item:a_object} за {n} злато."
    refused.unwanted: "{other} не иска {item:object}."
    refused.no_ally: "Не се вижда съюзник."
    order.wait: "{name} оставя {others:object} на място."
    order.follow: "{name} вика {others:object} при себе си."
    refused.too_dear: "На {name:object} не достига {n} злато за {item:object}."
    refused.no_seller: Тук никой не продава това.
