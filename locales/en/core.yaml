text:
  en:
    # Effects: name, short name, what it does, and its messages.
    fx.bleed: bleeding
    fxs.bleed: bleed
    fx.about.bleed: Each wound costs HP every turn, and rest heals nothing. A new cut adds a wound and keeps the old ones open.
    fx.on.bleed: "{name} starts to bleed."
    fx.more.bleed:
      one: "{name} has {n} open wound."
      other: "{name} has {n} open wounds."
    fx.tick.bleed: "{name} bleeds ({n})."
    fx.off.bleed: "{name} stops bleeding."
    fx.poison: poison
    fxs.poison: poison
    fx.about.poison: Costs HP every turn, and rest heals nothing.
    fx.on.poison: "{name} is poisoned."
    fx.tick.poison: "Poison hurts {name:object} ({n})."
    fx.off.poison: "{name} is free of poison."
    fx.burn: burning
    fxs.burn: burn
    fx.about.burn: Costs HP every turn.
    fx.on.burn: "{name} catches fire."
    fx.tick.burn: "{name} burns ({n})."
    fx.off.burn: "{name} stops burning."
    fx.regen: regeneration
    fxs.regen: regen
    fx.about.regen: Heals some HP every turn.
    fx.on.regen: "{name} starts to heal."
    fx.tick.regen: "{name} heals ({n})."
    fx.off.regen: "{name} stops healing."
    fx.stun: stun
    fxs.stun: stun
    fx.about.stun: The next turn is lost. Nobody can be stunned again straight afterwards.
    fx.on.stun: "{name} is stunned."
    fx.off.stun: "{name} starts to come round."
    fx.rage: rage
    fxs.rage: rage
    fx.about.rage: More strength, less defense.
    fx.on.rage: "{name} flies into a rage."
    fx.off.rage: "{name} calms down."
    fx.shield: shield
    fxs.shield: shield
    fx.about.shield: More defense against blows. Wounds, poison and fire get through.
    fx.on.shield: "{name} is shielded."
    fx.off.shield: "{name} is no longer shielded."
    fx.chill: chill
    fxs.chill: chill
    fx.about.chill: "Each layer takes agility: it is harder to hit, to dodge and to flee."
    fx.on.chill: "{name} is chilled."
    fx.more.chill:
      one: "{name} has {n} layer of chill."
      other: "{name} has {n} layers of chill."
    fx.off.chill: "{name} warms up."
    fx.dodge: dodge
    fxs.dodge: dodge
    fx.about.dodge: Harder to hit.
    fx.on.dodge: "{name} is hard to hit."
    fx.off.dodge: "{name} stops dodging."
    fx.weak: weakness
    fxs.weak: weak
    fx.about.weak: Less strength and less defense.
    fx.on.weak: "{name} is weakened."
    fx.off.weak: "{name} feels strong again."
    fx.fury: fury
    fxs.fury: fury
    fx.about.fury: More strength and more agility, to the end of the fight.
    fx.on.fury: "{name} is seized by fury."
    fx.off.fury: "{name} is spent."

    # For an effect that has no message of its own.
    fx.on: "{name} is affected by {effect}."
    fx.more: "{name} has {effect} x{n}."
    fx.tick: "{name} suffers from {effect} ({n})."
    fx.heal: "{name} is healed by {effect} ({n})."
    fx.off: "{name} is no longer affected by {effect}."

    # Blows. {name} is struck by {other}.
    combat.blow: a blow
    combat.scratch: "{other} scratches {name:object} ({n})."
    combat.hit: "{other} hits {name:object} ({n})."
    combat.cut: "{other} batters {name:object} ({n})."
    combat.crush: "{other} crushes {name:object} ({n})."
    combat.miss: "{other} misses {name:object}."
    combat.harmless: "{other} does {name:object} no harm."
    combat.immune: "{name} is immune ({effect:noun})."
    combat.critical: A critical hit!
    combat.wounded: "{name} is heavily wounded!"
    combat.stunned: "{name} loses a turn."
    combat.dies: "{name} dies."
    combat.harmed: "{name} takes {n} damage ({effect:noun})."
    combat.healed: "{name} heals ({n})."
    use.item: "{name} uses {item:a_object}."
    pack.takes: "{name} picks up {items:a_object}."
    pack.equips.weapon: "{name} wields {item:object}."
    pack.equips.armour: "{name} puts on {item:object}."
    pack.overflows: "The pack is full, so {item} goes on the floor."
    pack.equips: "{name} puts on {item:object}."
    pack.unequips: "{name} takes off {item:object}."
    pack.receives: "{name} gets {items:a_object}."
    pack.loses: "{name} loses {items:a_object}."
    refused.no_charges: "{item} has no charges left."
    refused.out_of_range: "{item} doesn't reach that far."
    end.victory_by_effect: "{name} has won ({effect})!"
    end.death_by_effect: "{name} has lost ({effect})."
    use.ability: "{name} uses {ability}."
    someone: someone
    refused.cannot_act: "{name} can't act ({effect})."
    refused.cannot_move: "{name} can't move ({effect})."
    refused.occupied: "{other} stands there."
    refused.cannot_swap: "{other} can't make way ({effect})."
    refused.cannot_attack: "{name} can't attack ({effect})."
    refused.cannot_cast: "{name} can't use abilities ({effect})."
    refused.cannot_use_items: "{name} can't use items ({effect})."
    refused.cooldown: "{ability} isn't ready yet."
    refused.pointless: "{ability} would do nothing now."
    refused.mana: "There isn't enough mana for {ability}."
    refused.range: "The target is too far for {ability}."
    stat.strength: strength
    stat.defense: defense
    stat.agility: agility
    stat.accuracy: accuracy
    stat.dodge: dodge
    stat.critical: critical
    stat.weapon: damage
    stat.speed: speed
    stat.sight: sight
    stat.own_light: light
    stat.move_time: time to move
    stat.attack_time: time to attack
    stat.cast_time: time for an ability
    stat.item_time: time for an item
    stat.max_hp: maximum HP
    stat.max_mana: maximum mana
    slot.weapon: weapon
    slot.armour: armour
    slot.ring: ring
    the_level: {noun: level}
    the_run: {noun: run}
    mod.fault: "Fault in a mod, at {place}: {problem}."
    mod.effect_removed: "{name} loses {effect}, which no mod defines any more."

    # Screens that every game has.
    ui.close: "Esc: close"
    ui.scroll: "Up, Down: scroll  Esc: close"
    ui.too_small: "Too small: needs {width}x{height}. S saves."
    end.title.victory: Victory
    end.title.death: Death
    end.keys: "Enter: play again  Esc: leave"
    end.turns: "Turns: {n}"
    end.score: "Score: {n}"
    end.seed: "Seed: {n}"
    cli.saved: "Saved. Play again to resume. State: {hash}"
    cli.no_terminal: The game needs a terminal, but its input or output is a pipe or a file. Add --window to play in a window, or --plain to play a roguelike in lines of text.
