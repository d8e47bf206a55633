# Model-written translation.
# Tracking, falling, talents and trade.
game: roguelike

text:
  es:
    mind.tracking: rastrea
    mind.selling: vende
    monster.smells_blood: "{name} huele la sangre."
    here.terrain: "Aquí: {terrain}."
    stairs.falls: "{name} cae al piso de abajo. {level}."
    stairs.falls_away: "{name} cae y se pierde de vista."
    stat.stealth: sigilo
    hero.may_choose: "{name} puede elegir un talento."
    hero.learns: "{name} gana un talento: {talent}."
    refused.no_talent: El próximo talento llega con un nuevo nivel.
    menu.talents: Talentos
    menu.price: "{item}: {n} de oro"
    menu.sold_out: Ya está todo vendido.
    trade.buys: "{name} compra {item:a_object} por {n} de oro."
    pack.identifies: "{look} resulta ser {item:a}."
    trade.sells: "{name} vende {item:a_object} por {n} de oro."
    refused.unwanted: "{other} no quiere {item:object}."
    refused.no_ally: "No hay aliados a la vista."
    order.wait: "{name} manda esperar a {others:object}."
    order.follow: "{name} llama a {others:object}."
    refused.too_dear: "{name} necesita {n} de oro más para {item:object}."
    refused.no_seller: Aquí nadie vende eso.
