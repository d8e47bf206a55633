# A chance to lose an action. After Nauseous, in Brogue.
effects:
  nausea:
    turns: 20
    tags: [harmful]
    before_move:
      - if: not event.forced
        chance: 25
        do:
          - say: nausea.retch
          - cancel: lose_turn

terrain:
  foul_gas:
    glyph: "*"
    colour: brown
    reaches_flyers: true
    on_enter: &sicken
      - apply: nausea
    on_turn: *sicken

text:
  en:
    nausea.retch: "{name} is sick."

tests:
  - name: one step in three is lost
    map: |
      @...
    steps:
      - dice: {chances: [false, true, false]}
      - apply: nausea
      - move: east
      - tick: 1
      - move: east
      - expect: {result: wasted, at: [1, 0], said: [hero is sick.]}
      - tick: 1
      - move: east
      - tick: 1
      - expect: {at: [2, 0], effects: {nausea: {turns: 17}}}
      - ground: {foul_gas: 1}
      - tick: 1
      - expect: {effects: {nausea: {turns: 20}}}
