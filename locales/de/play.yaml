# Model-written translation.
# Tracking, falling, talents and trade.
game: roguelike

text:
  de:
    mind.tracking: wittert
    mind.selling: handelt
    monster.smells_blood: "{name} wittert Blut."
    here.terrain: "Hier: {terrain}."
    stairs.falls: "{name} stürzt eine Ebene tiefer. {level}."
    stairs.falls_away: "{name} stürzt in die Tiefe."
    stat.stealth: Heimlichkeit
    hero.may_choose: "{name} darf ein Talent wählen."
    hero.learns: "{name} erhält ein Talent: {talent}."
    refused.no_talent: Das nächste Talent kommt mit einer neuen Stufe.
    menu.talents: Talente
    menu.price: "{item}: {n} Gold"
    menu.sold_out: Alles ist verkauft.
    trade.buys: "{name} kauft {item:a_object} für {n} Gold."
    pack.identifies: "{look} entpuppt sich als {item:a}."
    trade.sells: "{name} verkauft {item:a_object} für {n} Gold."
    refused.unwanted: "{other} will {item:object} nicht."
    refused.no_ally: "Kein Verbündeter ist in Sicht."
    order.wait: "{name} lässt {others:object} warten."
    order.follow: "{name} ruft {others:object} zu sich."
    refused.too_dear: "{name} braucht noch {n} Gold für {item:object}."
    refused.no_seller: Das verkauft hier niemand.
