game: dungeon

classes:
  barbarian:
    name: Iva
    hp: 48
    mana: 4
    stats: {strength: 5, defense: 1, agility: 6}
    equipment: [hand_axe, leather_armour]
    pack: {healing_potion: 1, bandage: 2}
    abilities: [rage, gash, brace]
    experience: [20, 60, 120, 200, 300, 420]
    each_level: {max_hp: 5, strength: 1, agility: 1}
    hp_every: 3
    mana_every: 12

abilities:
  # An effect that she starts herself ticks once before her next blow, so it gets one more turn.
  rage:
    mana: 2
    cooldown: 15
    numbers: {blows: 5, bonus: 4}
    on_use:
      - apply: {effect: rage, turns: blows + 1, power: bonus}

  gash:
    mana: 1
    cooldown: 6
    range: 1
    numbers: {wounds: 2}
    on_use:
      - attack: 0
      - apply: {effect: bleed, stacks: wounds}
        if: result

  brace:
    tags: [defensive]
    mana: 1
    cooldown: 10
    numbers: {rounds: 5, bonus: 4}
    on_use:
      - apply: {effect: shield, turns: rounds, power: bonus}
