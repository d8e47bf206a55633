game: dungeon

# The tags `healing` and `cures_...` tell the smart bot what an item is for.
items:
  gold: {glyph: $, colour: yellow, tags: [money]}

  healing_potion:
    glyph: "!"
    colour: pink
    tags: [healing]
    found: {1: 7, 2: 5, 3: 4}
    numbers: {healing: 22}
    when: hp * 5 < max_hp * 2
    on_use:
      - heal: healing

  antidote:
    glyph: "!"
    colour: green
    tags: [cures_poison, cures_bleed, cures_burn]
    found: {1: 6, 2: 10, 3: 10}
    when: turns_of(poison) * power_of(poison) + 3 * stacks_of(bleed) >= 8 and hp * 2 < max_hp
    on_use:
      - remove: [poison, bleed, burn]

  bandage:
    glyph: "="
    colour: white
    tags: [cures_bleed]
    found: {1: 12, 2: 8, 3: 10}
    numbers: {rounds: 3, healing: 2}
    when: stacks_of(bleed) >= 2 and hp * 3 < max_hp * 2
    on_use:
      - remove: bleed
      - apply: {effect: regen, turns: rounds, power: healing}

  mana_potion:
    glyph: "!"
    colour: blue
    found: {1: 5, 2: 6, 3: 6}
    numbers: {gain: 8}
    when: mana == 0 and other.hp > 25
    on_use:
      - set: {mana: mana + gain}

  life_potion:
    glyph: "!"
    colour: white
    found: {1: 2, 2: 3, 3: 3}
    numbers: {gain: 6}
    when: true
    on_use:
      - set: {base(max_hp): base(max_hp) + gain}
      - heal: gain

  troll_potion:
    glyph: "!"
    colour: brown
    tags: [healing]
    found: {2: 4, 3: 4}
    numbers: {rounds: 15, healing: 2}
    when: hp * 3 < max_hp * 2 and other.hp > 25
    on_use:
      - apply: {effect: regen, turns: rounds, power: healing}

  haste_potion:
    glyph: "!"
    colour: yellow
    found: {1: 3, 2: 4, 3: 4}
    numbers: {rounds: 12}
    when: other.hp > 35 and distance(other) <= 2 and not has(quickened)
    on_use:
      - apply: {effect: quickened, turns: rounds + 1}

  feather_potion:
    glyph: "!"
    colour: cyan
    found: {1: 3, 2: 3, 3: 2}
    numbers: {rounds: 30}
    when: other.has(fury) and not (flying or has(fireproof))
    on_use:
      - apply: {effect: floating, turns: rounds}

  fireproof_potion:
    glyph: "!"
    colour: orange
    tags: [cures_burn]
    found: {2: 3, 3: 4}
    numbers: {rounds: 30}
    when: not has(fireproof) and (other.has(fury) or has(burn) and hp * 2 < max_hp)
    on_use:
      - apply: {effect: fireproof, turns: rounds}

  vanishing_potion:
    glyph: "!"
    colour: purple
    found: {1: 2, 2: 3, 3: 3}
    numbers: {rounds: 20}
    when: other.exists and distance(other) > 1 and wounded and not unseen
    on_use:
      - apply: {effect: vanished, turns: rounds}

  blink_scroll:
    glyph: "?"
    colour: cyan
    found: {1: 3, 2: 4, 3: 4}
    numbers: {reach: 15}
    when: wounded and enemies_within(1) > 0
    on_use:
      - remove: webbed
      - teleport: reach

  fear_scroll:
    glyph: "?"
    colour: purple
    found: {1: 2, 2: 3, 3: 3}
    numbers: {reach: 5, rounds: 8}
    when: enemies_within(2) > 1 and hp * 2 < max_hp
    on_use:
      - apply: {effect: scared, turns: rounds}
        to: {radius: reach, side: enemies, in_sight: true}

  charm_scroll:
    glyph: "?"
    colour: pink
    found: {1: 2, 2: 3, 3: 3}
    numbers: {reach: 5, rounds: 25}
    when: enemies_within(reach) > 1 and other.hp > 20 and not other.immune(mind)
    on_use:
      - apply: {effect: beguiled, turns: rounds}
        to: {radius: reach, side: enemies, in_sight: true, order: nearest, at_most: 1}

  gale_scroll:
    glyph: "?"
    colour: white
    found: {1: 3, 2: 3, 3: 2}
    numbers: {reach: 3, cells: 4}
    when: enemies_within(1) > 2
    on_use:
      - to: {radius: reach, side: enemies, in_sight: true}
        do: [push: cells, apply: stun]
      - ground: {remove: [marsh_gas, smoke, steam]}
        to: {radius: reach, cells: true}

  blood_scroll:
    glyph: "?"
    colour: red
    found: {2: 3, 3: 3}
    numbers: {reach: 4, harm: 4}
    when: blood_within(reach) >= 3 and distance(other) <= reach and other.hp > 15
    on_use:
      - damage: harm * blood_within(reach)
        to: {radius: reach, side: enemies, in_sight: true}
      - clean: true
        to: {radius: reach, cells: true}

  seed_pouch:
    glyph: "="
    colour: green
    found: {1: 3, 2: 2}
    numbers: {reach: 2}
    when: other.exists and distance(other) > 2 and wounded and not unseen
    on_use:
      - ground: grass
        to: {radius: reach, cells: true, in_sight: true}
