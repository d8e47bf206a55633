game: dungeon

# She is frail up close, so she soaks, freezes and shatters from afar.
classes:
  ice_mage:
    name: Neda
    hp: 31
    mana: 7
    stats: {strength: 3, agility: 6}
    immune: [slipping, frozen]
    equipment: [staff, robe]
    pack: {healing_potion: 1, mana_potion: 1, bandage: 1}
    abilities: [ice_bolt, wave, ice_armour, cold_snap]
    experience: [20, 60, 120, 200, 300, 420]
    each_level: {max_hp: 2, strength: 1, agility: 1}
    hp_every: 3
    mana_every: 7
    # An offer prefers talents that she hasn't been offered yet.
    choices:
      - [{deal: 2, from: &moves [ice_lance, red_ice, mist_step]}]
      - [{deal: 2, from: &knacks [deep_cold, cold_harvest, splinters]}]
      - [{from: *moves}, {from: [tough, deep_well]}]
      - [{from: *knacks}, {from: [tough, deep_well]}]
      - [hailstorm, thick_skin]
      - [fleet, undying]

abilities:
  ice_bolt:
    tags: [cold]
    mana: 1
    cooldown: 3
    range: 6
    numbers: {harm: 1}
    when: true
    on_use:
      - shoot:
          projectile: frost_bolt
          on_arrival:
            - damage: harm + strength
            - apply: chill

  wave:
    mana: 3
    cooldown: 14
    range: 4
    numbers: {cells: 2}
    when: other.hp > 12 and not (other.has(frozen) or other.immune(frozen))
    on_use:
      - push: cells
      - ground: water
      - apply: wet
        to: {radius: 1, around: target, side: enemies}

  ice_armour:
    tags: [defensive]
    mana: 2
    cooldown: 14
    numbers: {rounds: 7, bonus: 4}
    when: distance(other) <= 2 and (other.hp > 15 or enemies_within(2) > 1)
    on_use:
      - apply: {effect: shield, turns: rounds, power: bonus}
      - apply: {effect: ice_armour, turns: rounds}

  cold_snap:
    tags: [cold]
    mana: 3
    cooldown: 14
    numbers: {reach: 2, harm: 4}
    when: enemies_within(reach) > 1 or distance(other) <= reach and other.has(chill) and other.hp > 15
    on_use:
      - to: {radius: reach, side: enemies, in_sight: true}
        do:
          - damage: harm
          - apply: frozen
            if: target.has(chill)
            else: [apply: chill]
      - to: {radius: reach, cells: true, in_sight: true}
        do:
          - ground: {remove: fire}
          - ground: {remove: water, add: ice}
            if: ground.has(water)

  ice_lance:
    mana: 3
    cooldown: 6
    range: 6
    numbers: &ice_lance {harm: 8, factor: 2.5}
    when: other.has(frozen) or other.resistance(cold) > 0
    on_use:
      - shoot:
          projectile: bolt
          on_arrival:
            - damage: harm * if(target.has(frozen), factor, 1)
            - remove: frozen

  red_ice:
    mana: 1
    cooldown: 8
    range: 6
    numbers: &red_ice {reach: 3, harm: 4, most: 16, wounds: 2}
    when: other.hp > 8
    on_use:
      - damage: min(harm * (1 + blood_within(reach)), most)
      - apply: {effect: bleed, stacks: wounds}
      - clean: true
        to: {radius: reach, cells: true}

  mist_step:
    tags: [defensive]
    mana: 2
    cooldown: 15
    numbers: &mist_step {reach: 5}
    when: enemies_within(1) > 0 and hp * 2 < max_hp
    on_use:
      - ground: {add: steam, amount: 4}
        to: {radius: 1, cells: true}
      - apply: wet
        to: {radius: 1, side: enemies}
      - teleport: reach

  hailstorm:
    mana: 4
    cooldown: 12
    range: 6
    numbers: &hailstorm {reach: 2, harm: 9}
    when: enemies_within(6) > 1 or other.hp > 30
    on_use:
      - to: {radius: reach, around: other, side: enemies, in_sight: true}
        do: [damage: {amount: harm, tags: [blunt]}, apply: chill]

effects:
  ice_armour:
    turns: 7
    tags: [helpful]
    on_attacked:
      - apply: chill
        to: other
        if: distance(other) == 1

  deep_cold:
    <<: &passive {hidden: true, turns: forever}
    variables: &deep_cold {bonus: 1}
    before_deal_damage:
      - set: {event.amount: event.amount + bonus * other.stacks_of(chill)}
        if: not event.has(damaging)

  cold_harvest:
    <<: *passive
    variables: &cold_harvest {gain: 1}
    before_kill:
      - set: {mana: mana + gain}
        if: other.has(cold)

  splinters:
    <<: *passive
    variables: &splinters {harm: 6}
    on_give_effect:
      - damage: harm
        to: {radius: 1, around: other, side: enemies}
        if: event.has(frozen)

talents:
  ice_lance: {tags: [ice_mage_talent], abilities: [ice_lance], numbers: *ice_lance}
  red_ice: {tags: [ice_mage_talent], abilities: [red_ice], numbers: *red_ice}
  mist_step: {tags: [ice_mage_talent], abilities: [mist_step], numbers: *mist_step}
  hailstorm: {tags: [ice_mage_talent], abilities: [hailstorm], numbers: *hailstorm}
  deep_cold: {tags: [ice_mage_talent], effects: [deep_cold], numbers: *deep_cold}
  cold_harvest: {tags: [ice_mage_talent], effects: [cold_harvest], numbers: *cold_harvest}
  splinters: {tags: [ice_mage_talent], effects: [splinters], numbers: *splinters}
