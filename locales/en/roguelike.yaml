game: roguelike

text:
  en:
    # The log.
    dungeon.welcome: "{name} sets out. {level}."
    moved.slides: "{name} slides."
    moved.pushed: "{name} is knocked back."
    moved.pulled: "{name} is pulled."
    combat.spotted: "{name} sees {others:a_object}!"
    monster.wakes: "{name} wakes up."
    monster.flees: "{name} turns to run."
    hero.levels_up: "{name} reaches level {n}!"
    flee.succeeds: "{name} runs for it."
    flee.escapes: "{name} has shaken off the pursuit."
    flee.fails: "{name} tries to flee, but {other} is too quick."
    stairs.down: "{name} goes down. {level}."
    stairs.up: "{name} goes up. {level}."
    here.items: "Here: {items:a}."
    here.stairs_down: "Stairs lead down."
    here.stairs_up: "Stairs lead up."
    pack.drops: "{name} drops {items:a_object}."
    refused.wall: A wall is in the way.
    refused.blocked: "The way to {other:object} is blocked."
    refused.fleeing: "{name} dares not go nearer ({effect})."
    refused.no_foe: There is nobody to flee from.
    refused.no_target: No enemy is in sight.
    refused.winded:
      one: "{name} is out of breath for {n} more turn."
      other: "{name} is out of breath for {n} more turns."
    refused.cornered: There is nowhere to run.
    refused.lacking: "{name} doesn't have that."
    refused.useless: "{item} can't be used."
    refused.nothing_here: There is nothing here to pick up.
    refused.pack_full: "The pack is full. Drop something first."
    refused.no_stairs_down: No stairs lead down from here.
    refused.no_stairs_up: No stairs lead up from here.

    # The playing screen.
    side.depth: "{n} of {total}"
    side.help: "{help} help"
    side.level: "Level {n}"
    side.experience: "XP {n}"
    side.gold: "Gold {n}"
    side.wounded: heavily wounded
    side.hp: HP
    side.mana: Mana
    side.around: Around
    side.combat: Combat
    side.nobody: Nobody in sight
    side.more: "and {n} more"
    mind.asleep: asleep
    mind.wandering: wandering
    mind.hunting: hunting
    mind.fleeing: fleeing
    mind.ally: ally
    mind.waiting: "waiting"
    bar.ability: ability
    bar.item: item
    bar.flee: flee
    bar.chance: "({n}%)"
    bar.helpless: "{name} can't act this turn"

    # Menus and pages.
    menu.abilities: Abilities
    menu.use: Use or equip what?
    menu.drop: Drop what?
    menu.empty: The pack is empty.
    menu.compare: "{stat} {new} (now {old})"
    menu.do.use: use
    menu.do.equip: equip
    menu.do.drop: drop
    menu.do.unequip: "take off"
    menu.do.examine: "examine"
    menu.becomes: "to {what}"
    menu.do.sell: "sell something"
    menu.sell: "Sell what?"
    menu.nothing_to_sell: "Nothing in the pack can be sold here."
    menu.unknown: "What it does is unknown."
    menu.unknown_affix: "It has an unknown property."
    menu.gains: "gives {what}"
    menu.loses: "ends {what}"
    menu.displaces: "replaces {item:object}"
    menu.orders: "Order the allies in sight"
    menu.order.wait: "wait here"
    menu.order.follow: "follow me"
    sheet.effects: Effects in sight
    sheet.full_rules: The encyclopedia has its full rules.
    sheet.no_effects: No effects in sight
    history.title: Messages

    # The end.
    end.won: "{name} has defeated {other:object}!"
    end.won_and_died: "{name} has defeated {other:object}, and fell doing it."
    end.died: "{name} has died. {level}."
    end.died_by: "{name} was killed by {other:a_dative}. {level}."
    end.died_of: "{name} died of {cause:noun}. {level}."
    end.died_of_by: "{name} died of {cause:noun}, caused by {other:a_object}. {level}."
    end.unfinished: "{name} is still on the way."
    end.title.lost: "Defeat"
    end.kills: "Kills: {n}"
    end.gold: "Gold: {n}"
    end.blood: "Blood spilled: {n}"
