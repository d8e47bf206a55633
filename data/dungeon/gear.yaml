game: dungeon

items:
  hand_axe: {glyph: ")", colour: grey, slot: weapon, tags: [edged], stats: {weapon: 4}}

  club:
    glyph: ")"
    colour: brown
    slot: weapon
    tags: [blunt]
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
    tags: [blunt]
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

  dagger:
    glyph: ")"
    colour: blue
    slot: weapon
    tags: [edged]
    stats: {weapon: 3, critical: 15}
    found: {1: 2}

  staff: {glyph: ")", colour: yellow, slot: weapon, tags: [blunt], stats: {weapon: 3}}

  maul:
    glyph: ")"
    colour: green
    slot: weapon
    tags: [blunt]
    stats: {weapon: 7, accuracy: -5}
    found: {1: 2, 2: 2}
    numbers: {odds: 50, cells: 2}
    on_hit:
      - push: cells
        chance: odds

  firebrand:
    glyph: ")"
    colour: red
    slot: weapon
    stats: {weapon: 5}
    found: {2: 2, 3: 2}
    numbers: {odds: 50, harm: 2, rounds: 3}
    on_hit:
      - apply: {effect: burn, turns: rounds, power: harm}
        chance: odds

  thirsty_blade:
    glyph: ")"
    colour: pink
    slot: weapon
    tags: [edged]
    stats: {weapon: 6, critical: 10}
    found: {3: 2}
    numbers: {healing: 2}
    on_hit:
      - heal: healing
        to: bearer
        if: other.has(bleed)

  winter_staff:
    glyph: ")"
    colour: purple
    slot: weapon
    tags: [blunt]
    stats: {weapon: 4, strength: 2, max_mana: 2}
    found: {2: 2, 3: 2}
    on_hit:
      - apply: chill

  robe: {glyph: "[", colour: blue, slot: armour, stats: {defense: 1, stealth: 1}}

  rune_robe:
    glyph: "["
    colour: pink
    slot: armour
    stats: {defense: 2, max_mana: 3}
    found: {2: 2, 3: 2}

  shadow_cloak:
    glyph: "["
    colour: purple
    slot: armour
    stats: {defense: 1, dodge: 10, stealth: 2}
    found: {1: 1, 2: 2}

  leather_armour: {glyph: "[", colour: brown, slot: armour, stats: {defense: 1}}

  wolfskin_cloak: {glyph: "[", colour: grey, slot: armour, stats: {defense: 2, agility: 2}}

  chain_mail:
    glyph: "["
    colour: cyan
    slot: armour
    stats: {defense: 3, agility: -2, stealth: -1}
    found: {2: 6, 3: 3}

  plate_armour:
    glyph: "["
    colour: white
    slot: armour
    stats: {defense: 4, agility: -5, stealth: -2}
    found: {3: 5}
