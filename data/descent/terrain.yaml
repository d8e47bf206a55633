# The ground of the regions. Most of it reacts with the dungeon's fire, water and rime.
terrain:
  # The warrens
  brambles:
    glyph: ";"
    colour: "#b4a046"
    background: "#28320a"
    max_amount: 1
    hazard: true
    fools_monsters: true
    reacts: [{with: fire, reach: 1, chance: 55, becomes: fire, amount: 4}]
    on_enter:
      - if: not has(plant)
        do: [ground: {remove: brambles}, apply: bleed, delay: 50]

  spores:
    glyph: "}"
    colour: "#c88cf0"
    max_amount: 1
    hazard: true
    fools_monsters: true
    reacts: [{with: fire, reach: 1, becomes: smoke, amount: 5}]
    on_enter:
      - ground: {remove: spores}
      - say: terrain.puffs
      - {apply: dizzy, to: {radius: 1, side: everyone}, if: not target.has(plant)}

  # The grotto
  mud:
    glyph: "-"
    colour: "#a08250"
    background: "#3c2814"
    max_amount: 1
    reacts:
      - {with: fire, reach: 0, becomes: dust}
      - {with: rime, reach: 0, becomes: ice}
    on_enter:
      - remove: burn
      - {delay: 50, if: not has(amphibious)}

  # The catacombs
  dust:
    glyph: "`"
    colour: "#b4aa96"
    max_amount: 1
    reacts: [{with: water, reach: 0, becomes: mud}]
    on_enter:
      - ground: {remove: dust, add: smoke, amount: 3}
        if: not has(undead)

  # The forge
  lava:
    glyph: "~"
    colour: yellow
    background: "#c83c00"
    tags: [fire]
    max_amount: 1
    hazard: true
    light: {radius: 1, colour: "#ff6e28"}
    reacts: [{with: [water, rime], reach: 0, becomes: ash}]
    on_enter: [apply: {effect: burn, turns: 3, power: 2 + depth / 3}]
    on_turn:
      - damage: {amount: 4 + depth, message: terrain.scorches}
      - apply: {effect: burn, turns: 3, power: 2 + depth / 3}

  bridge: {glyph: "=", colour: "#a09682", background: "#32281e", max_amount: 1}

  vent:
    glyph: "0"
    colour: "#b4c8dc"
    max_amount: 1
    on_enter: [apply: wet, ground: {add: steam, amount: 5}]

  black_powder:
    glyph: "`"
    colour: "#968c8c"
    background: "#141414"
    max_amount: 1
    reacts:
      - {with: water, reach: 0}
      - {with: fire, reach: 1, becomes: embers, amount: 2}
    on_enter:
      - ground: {remove: black_powder, add: embers, amount: 2}
        if: has(fire)

  # The glacier
  snow:
    glyph: "-"
    colour: white
    background: "#465064"
    max_amount: 1
    washes: true
    reacts: [{with: fire, reach: 1, becomes: water}]
    on_enter:
      - if: not has(snow_born)
        do: [ground: {remove: snow}, remove: burn, delay: 50]

  icicles:
    glyph: ^
    colour: cyan
    max_amount: 1
    hazard: true
    fools_monsters: true
    reaches_flyers: true
    reacts: [{with: fire, reach: 1, becomes: water}]
    on_enter:
      - ground: {remove: icicles}
      - damage: {amount: 1d4 + depth, message: terrain.icicles_fall}
      - apply: chill

  # It melts as it fades, so it never closes a way for good.
  ice_block:
    glyph: "#"
    colour: white
    background: "#327896"
    max_amount: 8
    fades: 1
    blocks_movement: true
    reacts: [{with: fire, reach: 1, becomes: water}]

  # The library
  paper:
    glyph: "-"
    colour: "#f0e6c8"
    background: "#3c3828"
    max_amount: 1
    reacts:
      - {with: water, reach: 0}
      - {with: fire, reach: 1, chance: 85, becomes: fire, amount: 2}
    on_enter: &on_paper
      - ground: {remove: paper, add: fire, amount: 2}
        if: has(fire)
    on_turn: *on_paper

  bookshelf:
    glyph: "]"
    colour: "#dcaa64"
    background: "#46280f"
    max_amount: 1
    blocks_movement: true
    blocks_sight: true
    reacts: [{with: fire, reach: 1, chance: 35, becomes: fire, amount: 8}]

  blink_glyph:
    <<: &glyph {glyph: "0", max_amount: 1}
    colour: purple
    hazard: true
    fools_monsters: true
    on_enter: [ground: {remove: blink_glyph}, say: terrain.flares, teleport: 7]

  silence_glyph:
    <<: *glyph
    colour: blue
    hazard: true
    fools_monsters: true
    on_enter:
      - ground: {remove: silence_glyph}
      - say: terrain.flares
      - {apply: {effect: silenced, turns: 6}, to: {radius: 2, side: everyone}}

  haste_glyph:
    <<: *glyph
    colour: yellow
    light: {radius: 1, colour: yellow}
    on_enter: [ground: {remove: haste_glyph}, say: terrain.flares, apply: quickened]

  # Locks, for any region
  locked_gate: {glyph: "+", colour: yellow, max_amount: 1, blocks_movement: true, opened_by: iron_key}
  portcullis: {glyph: "#", colour: yellow, max_amount: 1, blocks_movement: true, opened_by: lever}
  lever: {glyph: \, colour: yellow, max_amount: 1}

  # Where a strike will land: see monsters/common.yaml.
  warning:
    glyph: /
    colour: yellow
    background: "#96640a"
    max_amount: 2
    fades: 1
    hazard: true
    reaches_flyers: true

  early_warning:
    glyph: \
    colour: yellow
    background: "#50410a"
    max_amount: 2
    fades: 1
    leaves: warning
    hazard: true
    reaches_flyers: true

items:
  iron_key: {glyph: "(", colour: yellow}
