# Supplies: what is used up. The dungeon's are found all the way down, beside a few more.
anchors:
  - &plenty {1: 7, 2: 7, 3: 7, 4: 7, 5: 7, 6: 7, 7: 7, 8: 7, 9: 7, 10: 7}
  - &common {1: 6, 2: 6, 3: 6, 4: 6, 5: 6, 6: 6, 7: 6, 8: 6, 9: 6, 10: 6}
  - &uncommon {1: 3, 2: 3, 3: 3, 4: 3, 5: 3, 6: 3, 7: 3, 8: 3, 9: 3, 10: 3}
  - &rare {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2, 10: 2}
  - &flask {glyph: "!", tags: [supply, flask], range: 7, breaks: true, found: *uncommon, price: 25}

items:
  storm_flask:
    <<: *flask
    colour: yellow
    numbers: {harm: 6, factor: 2}
    when: distance(other) > 1 and not other.immune(shock) and (other.hp > 20 or other.has(wet))
    on_throw:
      - to: &splash {radius: 1, around: target, cells: true}
        damage:
          amount: (harm + xp_level) * if(target.has(wet), factor, 1)
          tags: [shock]

  acid_flask:
    <<: *flask
    colour: green
    numbers: {layers: 4}
    when: distance(other) > 1 and other.defense >= 3 and other.hp > 20
    on_throw:
      - {apply: {effect: corroded, stacks: layers}, to: *splash}

  stone_potion:
    glyph: "!"
    colour: grey
    tags: [supply]
    found: *uncommon
    price: 40
    numbers: {bonus: 6, rounds: 12}
    when: distance(other) <= 2 and (other.hp > 35 or enemies_within(2) > 2) and not has(shield)
    on_use:
      - apply: {effect: shield, turns: rounds, power: bonus}

  purity_potion:
    glyph: "!"
    colour: cyan
    tags: [supply, cures_poison, cures_bleed, cures_burn]
    found: *rare
    price: 35
    when: count(harmful) >= 3 or count(harmful) == 2 and hp * 2 < max_hp
    on_use:
      - remove: harmful

  renewal_scroll:
    glyph: "?"
    colour: yellow
    tags: [supply]
    found: *rare
    price: 45
    when: other.hp > 35 and mana * 3 < max_mana
    on_use:
      - set: {mana: max_mana, cooldown(any): 0}
      - {set: {item.charges: item.max_charges}, each_item: wand}

patch:
  roguelike:
    rules: {inventory_size: 24}

  items:
    # It keeps up with her HP.
    healing_potion:
      tags+: [supply]
      found: *plenty
      price: 40
      numbers: {share: 45}
      on_use:
        - heal: max(healing, max_hp * share / 100)
    bandage: {tags+: [supply], found: *common, price: 12}
    antidote: {tags+: [supply], found: *common, price: 20}
    mana_potion: {tags+: [supply], found: *common, price: 25}
    life_potion: {tags+: [supply], found: *rare, price: 110}
    troll_potion: {tags+: [supply], found: *uncommon, price: 40}
    haste_potion: {tags+: [supply], found: *uncommon, price: 45}
    feather_potion: {tags+: [supply], found: *rare, price: 25}
    fireproof_potion: {tags+: [supply], found: *rare, price: 35}
    vanishing_potion: {tags+: [supply], found: *rare, price: 35}
    blink_scroll: {tags+: [supply], found: *uncommon, price: 35}
    fear_scroll: {tags+: [supply], found: *rare, price: 30}
    charm_scroll: {tags+: [supply], found: *rare, price: 45}
    gale_scroll: {tags+: [supply], found: *rare, price: 30}
    blood_scroll: {tags+: [supply], found: *rare, price: 35}
    seed_pouch: {tags+: [supply], found: *rare, price: 15}
    dart: {tags+: [supply], found: *uncommon, price: 10}
    boomerang: {tags+: [supply], found: *rare, price: 40}
    fire_flask: {tags+: [supply, flask], found: *common, price: 25}
    water_flask: {tags+: [supply, flask], found: *uncommon, price: 15}
    oil_flask: {tags+: [supply, flask], found: *uncommon, price: 15}
    gas_flask: {tags+: [supply, flask], found: *uncommon, price: 25}
    frost_flask: {tags+: [supply, flask], found: *uncommon, price: 30}
    blood_vial: {tags+: [supply, flask], found: *rare, price: 10}
