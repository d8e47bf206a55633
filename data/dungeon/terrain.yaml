game: dungeon

terrain:
  grass:
    glyph: '"'
    colour: "#5faf4b"
    background: "#14600f"
    max_amount: 1
    blocks_sight: true
    reacts: [{with: fire, reach: 1, chance: 55, becomes: fire, amount: 4}]
    on_enter: &in_grass
      - ground: {remove: grass, add: fire, amount: 4}
        if: has(fire)
        else: [apply: covered]
    on_turn: *in_grass

  fire:
    glyph: "&"
    colour: yellow
    background: "#dc2d05"
    max_amount: 8
    fades: 1
    leaves: ash
    hazard: true
    light: {radius: 2, colour: "#ff8c32"}
    reacts: [{with: water, reach: 0, becomes: steam, amount: 4}]
    on_enter: &in_fire
      - apply: {effect: burn, turns: 3, power: 2}
      - do: [say: combo.seared, remove: {effects: bleed, quietly: true}]
        if: has(bleed)
    on_turn: *in_fire

  ash: {glyph: ., colour: "#6e6464", background: "#181616", max_amount: 1}

  torch:
    glyph: "|"
    colour: yellow
    max_amount: 1
    hazard: true
    light: {radius: 4, colour: "#ffb45a"}
    on_enter:
      - say: terrain.topples
      - ground: {remove: torch, add: fire, amount: 5}
      - apply: {effect: burn, turns: 3, power: 2}

  water:
    glyph: "~"
    colour: blue
    background: "#142a87"
    max_amount: 1
    washes: true
    reacts: [{with: rime, reach: 1, becomes: ice}]
    on_enter: [apply: wet]
    on_turn: [apply: wet]

  steam: &cloud
    glyph: "*"
    colour: white
    max_amount: 12
    fades: 1
    drifts: true
    blocks_sight: true

  smoke: {<<: *cloud, colour: grey}

  ice:
    glyph: _
    colour: cyan
    background: "#286487"
    max_amount: 1
    reacts: [{with: fire, reach: 1, chance: 60, becomes: water}]
    on_enter: [apply: slipping]
    on_turn: [apply: slipping]

  rime:
    glyph: "`"
    colour: cyan
    background: "#2d5064"
    tags: [cold]
    max_amount: 6
    fades: 1
    hazard: true
    fools_monsters: true
    reacts: [{with: fire, reach: 0, becomes: steam, amount: 2}]
    on_enter: [apply: chill]

  marsh_gas:
    glyph: "*"
    colour: green
    background: "#3c8714"
    tags: [poison]
    max_amount: 30
    fades: 1
    drifts: true
    hazard: true
    reaches_flyers: true
    reacts: [{with: [fire, torch], reach: 1, becomes: fire, amount: 3}]
    on_enter: &in_gas [apply: {effect: poison, turns: 3, power: 2}]
    on_turn: *in_gas

  oil:
    glyph: "~"
    colour: brown
    background: "#1e1408"
    max_amount: 1
    reacts: [{with: fire, reach: 1, becomes: fire, amount: 7}]
    on_enter: &in_oil
      - apply: oiled
      - ground: {remove: oil, add: fire, amount: 7}
        if: has(fire)
    on_turn: *in_oil

  web:
    glyph: ";"
    colour: white
    max_amount: 1
    hazard: true
    fools_monsters: true
    reacts: [{with: fire, reach: 1, becomes: fire, amount: 2}]
    on_enter:
      - apply: webbed
      - ground: {remove: web}
        if: result

  chasm:
    glyph: ":"
    colour: purple
    background: "#08030f"
    max_amount: 1
    hazard: true
    on_enter:
      - fall: true
      - damage: {amount: 2d4, message: terrain.falls}
        if: result

  bones:
    glyph: "-"
    colour: "#d2c8aa"
    max_amount: 1
    on_enter:
      - apply: noisy
        if: not has(undead)

  bloodwort:
    glyph: "{"
    colour: pink
    max_amount: 1
    reacts: [{with: fire, reach: 1, becomes: fire, amount: 2}]
    on_enter:
      - if: hp < max_hp
        do:
          - ground: {remove: bloodwort}
          - say: terrain.soothes
          - remove: bleed
          - apply: {effect: regen, turns: 5, power: 2}

  glowcap:
    glyph: "}"
    colour: cyan
    max_amount: 1
    light: {radius: 3, colour: "#50c8dc"}
    on_enter:
      - if: mana < max_mana
        do:
          - ground: {remove: glowcap}
          - set: {mana: mana + 2}
          - say: terrain.restores

  # The hero sees a trap, and monsters don't: it is hers to use. Each springs once.
  spike_trap:
    <<: &trap {glyph: ^, max_amount: 1, hazard: true, fools_monsters: true}
    colour: grey
    on_enter:
      - ground: {remove: spike_trap}
      - damage: {amount: 1d4 + 2 * depth, message: terrain.spikes}
      - apply: {effect: bleed, stacks: 2}

  fire_trap:
    <<: *trap
    colour: orange
    on_enter:
      - ground: {remove: fire_trap}
      - say: terrain.springs
      - ground: {add: fire, amount: 4}
        to: {radius: 1, cells: true}

  gas_trap:
    <<: *trap
    colour: green
    on_enter:
      - ground: {remove: gas_trap}
      - say: terrain.springs
      - ground: {add: marsh_gas, amount: 8}
        to: {radius: 1, cells: true}

  # Warnings: where a slam will land, and where the floor is about to burn.
  tremor:
    glyph: /
    colour: yellow
    background: "#6e5a0a"
    max_amount: 3
    fades: 1
    hazard: true

  embers:
    glyph: /
    colour: red
    background: "#78200a"
    max_amount: 2
    fades: 1
    leaves: eruption
    hazard: true
    light: {radius: 1, colour: "#ff5a32"}
    reacts: [{with: water, reach: 0}]

  eruption:
    glyph: "&"
    colour: yellow
    background: "#f02d28"
    tags: [fire]
    max_amount: 1
    fades: 1
    leaves: ash
    hazard: true
    light: {radius: 2, colour: "#ff5a32"}
    on_turn:
      - damage: 6
      - apply: {effect: burn, turns: 3, power: 3}
