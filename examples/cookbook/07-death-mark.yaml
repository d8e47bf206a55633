# Death is put off. After Death Mark, in Shattered Pixel Dungeon.
effects:
  death_mark:
    turns: 5
    tags: [harmful]
    resist: {any: -25}
    before_death:
      - cancel: true
    on_end:
      - kill: true
        if: hp == 0

tests:
  - name: it lives at 0 HP until the mark ends
    creature: {hp: 10}
    steps:
      - apply: death_mark
      - attack: 4
      - expect: {hp: 5}
      - attack: 8
      - tick: 4
      - expect: {hp: 0, alive: true}
      - tick: 1
      - expect: {alive: false}

  - name: healed in time, it lives on
    creature: {hp: 10, effects: [death_mark]}
    steps:
      - attack: 20
      - heal: 1
      - tick: 5
      - expect: {hp: 1, alive: true}
