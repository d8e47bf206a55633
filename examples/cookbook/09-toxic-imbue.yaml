# It gives off terrain, and its immunity outlasts that. After Toxic Imbue, in Shattered Pixel Dungeon.
effects:
  toxic_imbue:
    turns: 55
    tags: [helpful]
    cancels: [poison]
    immune: [poison, toxic_gas]
    on_turn:
      - if: turns > 5
        do:
          - to: {radius: 1, cells: true}
            ground: {add: toxic_gas, amount: 6}
            if: not ground.wall
            else:
              - ground: {add: toxic_gas, amount: 6}
                to: bearer

terrain:
  toxic_gas:
    glyph: "*"
    colour: green
    reaches_flyers: true
    on_turn:
      - damage: 1

tests:
  - name: the walls' share stays on its own cell, and it is immune for five turns more
    creature: {hp: 20, effects: [poison]}
    map: |
      ###
      .@.
      ...
    steps:
      - apply: toxic_imbue
      - tick: 1
      - expect: {hp: 20, effects: [toxic_imbue], ground: {toxic_gas: 24}}
      - expect: {ground: {toxic_gas: 6}}
        cell: [0, 2]
      - tick: 53
      - apply: poison
      - expect: {result: false, hp: 20, ground: {toxic_gas: 1200}}
      - tick: 1
      - expect: {effects: {}}
