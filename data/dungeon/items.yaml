game: dungeon

# The tags `healing` and `cures_...` tell the smart bot what an item is for.
items:
  gold: {glyph: $, colour: yellow, tags: [money]}

  healing_potion:
    glyph: "!"
    colour: pink
    tags: [healing]
    found: {1: 10, 2: 12, 3: 14}
    numbers: {healing: 22}
    on_use:
      - heal: healing

  antidote:
    glyph: "!"
    colour: green
    tags: [cures_poison, cures_bleed, cures_burn]
    found: {1: 6, 2: 10, 3: 10}
    on_use:
      - remove: [poison, bleed, burn]

  bandage:
    glyph: "="
    colour: white
    tags: [cures_bleed]
    found: {1: 12, 2: 8, 3: 10}
    numbers: {rounds: 3, healing: 2}
    on_use:
      - remove: bleed
      - apply: {effect: regen, turns: rounds, power: healing}

  hand_axe: {glyph: ")", colour: grey, slot: weapon, tags: [edged], stats: {weapon: 4}}

  club:
    glyph: ")"
    colour: brown
    slot: weapon
    stats: {weapon: 3}
    numbers: {odds: 20}
    on_hit:
      - apply: stun
        chance: odds

  sword:
    glyph: ")"
    colour: cyan
    slot: weapon
    tags: [edged]
    stats: {weapon: 6, accuracy: 5}
    found: {1: 3, 2: 6}

  war_hammer:
    glyph: ")"
    colour: orange
    slot: weapon
    stats: {weapon: 8, accuracy: -10}
    found: {2: 4, 3: 4}
    numbers: {odds: 25}
    on_hit:
      - apply: stun
        chance: odds

  battle_axe:
    glyph: ")"
    colour: white
    slot: weapon
    tags: [edged]
    stats: {weapon: 9, critical: 10, accuracy: -5}
    found: {2: 2, 3: 6}

  leather_armour: {glyph: "[", colour: brown, slot: armour, stats: {defense: 1}}

  wolfskin_cloak: {glyph: "[", colour: grey, slot: armour, stats: {defense: 2, agility: 2}}

  chain_mail:
    glyph: "["
    colour: cyan
    slot: armour
    stats: {defense: 3, agility: -2}
    found: {2: 6, 3: 3}

  plate_armour:
    glyph: "["
    colour: white
    slot: armour
    stats: {defense: 4, agility: -5}
    found: {3: 5}

  # What monsters are born with. These are never found or dropped.
  fangs: {slot: weapon, tags: [edged], stats: {weapon: 3}}

  venom_fangs:
    slot: weapon
    stats: {weapon: 2}
    on_hit:
      - apply: {effect: poison, turns: 5, power: 2}
        chance: 50

  frozen_hand:
    slot: weapon
    stats: {weapon: 4}
    on_hit:
      - apply: chill
