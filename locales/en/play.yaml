# Tracking, falling, talents and trade.
game: roguelike

text:
  en:
    mind.tracking: tracking
    mind.selling: selling
    monster.smells_blood: "{name} smells blood."
    here.terrain: "Here: {terrain}."
    stairs.falls: "{name} falls, and lands below. {level}."
    stairs.falls_away: "{name} falls out of sight."
    stat.stealth: stealth
    hero.may_choose: "{name} may choose a talent."
    hero.learns: "{name} gains a talent: {talent}."
    refused.no_talent: The next talent comes with a new level.
    menu.talents: Talents
    menu.price: "{item}: {n} gold"
    menu.sold_out: Everything is sold.
    trade.buys: "{name} buys {item:a_object} for {n} gold."
    pack.identifies: "{look} turns out to be {item:a}."
    trade.sells: "{name} sells {item:a_object} for {n} gold."
    refused.unwanted: "{other} doesn't want {item:object}."
    refused.no_ally: "No ally is in sight."
    order.wait: "{name} tells {others:object} to wait."
    order.follow: "{name} tells {others:object} to follow."
    refused.too_dear: "{name} needs {n} more gold for {item:object}."
    refused.no_seller: Nobody here sells that.
