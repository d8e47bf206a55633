# It pauses the bearer's other effects. After Time Prison, in Tales of Maj'Eyal.
effects:
  time_prison:
    turns: 4
    tags: [timeless]
    flags: [cannot_act]
    immune: [any]
    pauses: [any, not timeless]

  doom_clock:
    turns: 10
    tags: [timeless]

tests:
  - name: nothing happens inside, and then all goes on
    creature: {hp: 50, effects: [doom_clock]}
    steps:
      - apply: {effect: burn, turns: 3, power: 5}
      - apply: time_prison
      - attack: 30
      - apply: poison
      - tick: 4
      - expect: {hp: 50, acted: false, effects: {burn: {turns: 3}, doom_clock: {turns: 6}}}
      - tick: 1
      - expect: {hp: 45}
      - tick: 2
      - expect: {hp: 35}
