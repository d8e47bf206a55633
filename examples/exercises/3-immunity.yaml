# Exercise 3: immunity against `ignore`. docs/modding/exercises.md has the task.
tests:
  - name: a hex lands once, and a second changes nothing
    steps:
      - apply: {effect: hex, turns: 2}
      - apply: {effect: hex, turns: 9}
      - expect: {result: false, effects: {hex: {turns: 2}}}

  - name: under a ward, not even the first lands
    steps:
      - apply: ward
      - apply: hex
      - expect: {result: false, effects: [ward]}

  - name: a ward is no cure
    steps:
      - apply: hex
      - apply: ward
      - expect: {effects: [hex, ward]}

  - name: immunity can be skipped, and ignore can't
    steps:
      - apply: ward
      - apply: {effect: hex, skip_immunity: true}
      - expect: {result: true}
      - apply: {effect: hex, skip_immunity: true}
      - expect: {result: false}
