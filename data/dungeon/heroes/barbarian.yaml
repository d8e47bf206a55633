game: dungeon

# She opens wounds, stands in the blood, and spends it to stay on her feet.
classes:
  barbarian:
    name: Iva
    hp: 48
    mana: 4
    stats: {strength: 5, defense: 1, agility: 6}
    equipment: [hand_axe, leather_armour]
    pack: {healing_potion: 1, bandage: 2}
    abilities: [rage, gash, brace, second_wind]
    experience: [20, 80, 180, 320, 500, 720]
    each_level: {max_hp: 2, strength: 1, agility: 1}
    hp_every: 3
    mana_every: 10
    # An offer prefers talents that she hasn't been offered yet.
    choices:
      - [{deal: 2, from: &moves [whirlwind, shove, war_cry]}]
      - [{deal: 2, from: &knacks [deep_cuts, bloodlust, defiance]}]
      - [{from: *moves}, {from: [tough, deep_well]}]
      - [{from: *knacks}, {from: [tough, deep_well]}]
      - [keen_eye, thick_skin]
      - [fleet, undying]

abilities:
  # An effect that she starts herself ticks once before her next blow, so it gets one more turn.
  rage:
    mana: 2
    cooldown: 15
    numbers: {blows: 5, bonus: 4}
    when: distance(other) <= 1 and other.hp > 15
    on_use:
      - apply: {effect: rage, turns: blows + 1, power: bonus}

  gash:
    mana: 1
    cooldown: 6
    range: 1
    numbers: {wounds: 2}
    when: other.hp > 12 and not other.immune(bleed)
    on_use:
      - attack: 0
      - apply: {effect: bleed, stacks: wounds}
        if: result

  brace:
    tags: [defensive]
    mana: 1
    cooldown: 10
    numbers: {rounds: 5, bonus: 4}
    when: enemies_within(1) > 1 or distance(other) == 2 and other.hp > 25
    on_use:
      - apply: {effect: shield, turns: rounds, power: bonus}

  second_wind:
    tags: [healing]
    mana: 1
    cooldown: 20
    numbers: {reach: 2, healing: 4}
    only_if: hp < max_hp and blood_within(reach) > 0
    when: blood_within(reach) >= 2 and max_hp - hp >= 12
    on_use:
      - heal: healing * blood_within(reach)
      - clean: true
        to: {radius: reach, cells: true}

  whirlwind:
    mana: 1
    cooldown: 5
    numbers: &whirlwind {bonus: 2}
    when: enemies_within(1) > 1
    on_use:
      - attack: bonus
        to: {radius: 1, side: enemies}

  shove:
    mana: 1
    cooldown: 6
    range: 1
    numbers: &shove {cells: 3, harm: 6}
    when: other.hp > 12 and not other.has(stun)
    on_use:
      - push: cells
      - do: [damage: {amount: harm, tags: [blunt]}, apply: stun]
        if: result < cells

  war_cry:
    mana: 2
    cooldown: 20
    numbers: &war_cry {reach: 3, rounds: 4}
    when: enemies_within(2) > 1 and hp * 2 < max_hp
    on_use:
      - to: {radius: reach, side: enemies, in_sight: true}
        do: [apply: weak, apply: {effect: scared, turns: rounds}]

effects:
  deep_cuts:
    <<: &passive {hidden: true, turns: forever}
    variables: &deep_cuts {bonus: 1}
    before_attack:
      - set: {event.damage_bonus: event.damage_bonus + bonus * other.stacks_of(bleed)}

  bloodlust:
    <<: *passive
    variables: &bloodlust {rounds: 3, healing: 4}
    on_kill:
      - if: has(rage)
        do:
          - heal: healing
          - each_effect: rage
            set: {that.turns: that.turns + rounds}

  defiance:
    <<: *passive
    variables: &defiance {bonus: 3}
    modifiers:
      strength: {add: bonus, if: hp * 2 < max_hp or has(bleed)}

talents:
  whirlwind: {tags: [barbarian_talent], abilities: [whirlwind], numbers: *whirlwind}
  shove: {tags: [barbarian_talent], abilities: [shove], numbers: *shove}
  war_cry: {tags: [barbarian_talent], abilities: [war_cry], numbers: *war_cry}
  deep_cuts: {tags: [barbarian_talent], effects: [deep_cuts], numbers: *deep_cuts}
  bloodlust: {tags: [barbarian_talent], effects: [bloodlust], numbers: *bloodlust}
  defiance: {tags: [barbarian_talent], effects: [defiance], numbers: *defiance}
