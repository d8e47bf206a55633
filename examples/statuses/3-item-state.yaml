# State on an item: its upgrade level, its charges, its variables and its own effects.
game: dungeon

tags: [cursed]

effects:
  # Donning, from Brogue CE. Armour that has just been put on protects a point more in each turn.
  # The penalty is on the armour, so it goes when the armour does.
  slow_to_don:
    hidden: true
    on_equip:
      - apply: {effect: donning, turns: item.bulk + 1, bearer: item}
  donning:
    tags: [harmful]
    modifiers: {defense: -turns}

  # ArtifactRecharge, from Shattered Pixel Dungeon. Worn artifacts regain charge, unless cursed.
  artifact_recharge:
    turns: 30
    tags: [helpful]
    on_turn:
      - set: {item.charges: item.charges + 0.5}
        each_item: {with: [artifact, not cursed], where: worn}

  # Degrade, from Shattered Pixel Dungeon. +3 stays +3, +6 acts as +4, and +12 as +6.
  degrade:
    turns: 30
    tags: [harmful]
    upgrades: >-
      if(item.base_upgrade > 0,
      round(sqrt(2 * (item.base_upgrade - 1)) + 1) - item.base_upgrade, 0)

  # EnhancedRings, from Shattered Pixel Dungeon. Rings count as one level higher.
  enhanced_rings:
    turns: 9
    tags: [helpful]
    upgrades: item.has(ring)

  # Recharging, from Shattered Pixel Dungeon. Each wand regains a quarter of a charge in each turn.
  recharging:
    turns: 30
    tags: [helpful]
    on_turn:
      - set: {item.charges: item.charges + 0.25}
        each_item: wand

  # ScrollEmpower, from Shattered Pixel Dungeon. The next two zaps count as three levels higher.
  scroll_empower:
    turns: forever
    stacks: 2
    tags: [helpful]
    label: stacks
    upgrades: 3 * item.has(wand)
    on_use_item:
      - set: {stacks: stacks - 1}
        if: item.has(wand)

items:
  banded_mail:
    found: {3: 2}
    glyph: "["
    colour: grey
    slot: armour
    stats: {defense: 4}
    each_upgrade: {defense: 1}
    variables: {bulk: 4}
    effects: [slow_to_don]

  ring_of_might:
    found: {3: 2}
    glyph: "="
    colour: red
    slot: ring
    stats: {strength: 1}
    each_upgrade: {strength: 1}

  ring_of_shadows:
    found: {3: 2}
    glyph: "="
    colour: purple
    slot: ring
    tags: [artifact]
    charges: 3
    recharge: 50
    on_use: [apply: vanished]

  wand_of_sparks:
    found: {3: 2}
    glyph: /
    colour: yellow
    tags: [wand]
    charges: 3
    recharge: 40
    aim: enemy
    on_use: [damage: 2 + item.upgrade]
