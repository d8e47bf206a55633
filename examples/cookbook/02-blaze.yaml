# An effect and the ground that change each other. After Burning, in Shattered Pixel Dungeon.
# Carried items don't burn here.
effects:
  blaze:
    turns: 8
    tags: [fire, harmful]
    cancels: [chill]
    # Water can't put it out until it has burnt once.
    variables: {just_lit: 1}
    on_repeat:
      - set: {just_lit: 1}
    on_turn:
      - damage: roll(1, 3 + floor(depth / 4))
      - set: {just_lit: 0}
      - ground: {remove: flammable, add: flames}
        if: ground.has(flammable)
      - &douse
        remove: this
        if: ground.has(pond) and not flying and not just_lit
    on_move:
      - *douse

terrain:
  dry_grass: {glyph: '"', colour: green, tags: [flammable]}
  flames: {glyph: ^, colour: orange}
  pond: {glyph: "~", colour: blue}

tests:
  - name: it thaws, lights the grass, and goes out in water
    creature: {hp: 20, effects: [chill]}
    map: |
      @"~
    legend: {'"': dry_grass, "~": pond}
    steps:
      - dice: {rolls: 2}
      - apply: blaze
      - tick: 1
      - expect: {hp: 18, effects: [blaze]}
      - move: east
      - tick: 1
      - expect: {hp: 16, ground: {flames: 1}}
      - move: east
      - expect: {hp: 16, effects: {}}

  - name: lit in water, it still burns once
    creature: {hp: 20}
    steps:
      - dice: {rolls: 2}
      - ground: {pond: 1}
      - apply: blaze
      - tick: 1
      - expect: {hp: 18, effects: {}}

  - name: it burns hotter deeper down
    depth: 8
    steps:
      - dice: {rolls: 99}
      - apply: blaze
      - tick: 1
      - expect: {hp: 15}
