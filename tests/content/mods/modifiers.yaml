stats: {luck: 3}

effects:
  plus: {turns: 9, stacking: separate, modifiers: {strength: power}}
  best: {turns: 9, stacking: separate, modifiers: {strength: {strongest: power}}}
  half_again: {turns: 9, stacking: separate, modifiers: {strength: {multiply: 1.5}}}
  fixed: {turns: 9, stacking: separate, modifiers: {strength: {set: power}}}
  at_least: {turns: 9, modifiers: {strength: {floor: power}}}
  at_most: {turns: 9, modifiers: {strength: {cap: power}}}
  exact: {modifiers: {strength: {multiply: 0.29}}}
  desperate: {modifiers: {strength: {add: 5, if: wounded}}}
  doubled: {modifiers: {strength: strength}}
  lucky: {modifiers: {luck: 2, critical: 10 * luck}}
  frail: {modifiers: {max_hp: -100}}
  circular:
    flags: {flying: not flying}

tests:
  - name: add, strongest, multiply, and one rounding, in any order of arrival
    creature: {strength: 1, effects: [half_again, half_again]}
    steps:
      - apply: {effect: best, power: 2}
      - apply: {effect: best, power: 5}
      - apply: {effect: best, power: -1}
      - apply: {effect: plus, power: 2}
      - expect: {strength: 15}

  - name: then the newest set, the floor and the cap
    steps:
      - apply: {effect: fixed, power: 3}
      - apply: {effect: fixed, power: 2}
      - apply: plus
      - expect: {strength: 2}
      - apply: {effect: at_least, power: 9}
      - expect: {strength: 9}
      - apply: {effect: at_most, power: 7}
      - expect: {strength: 7}

  - name: a whole result is exact
    creature: {strength: 100, effects: [exact]}
    steps: [expect: {strength: 29}]

  - name: a condition is read each time
    creature: {effects: [desperate]}
    steps: [expect: {strength: 0}, damage: 16, expect: {strength: 5}]

  - name: a modifier sees its own stat unmodified
    creature: {strength: 4, effects: [doubled]}
    steps: [expect: {strength: 8}]

  - name: a mod's own stat is one like any other
    steps: [expect: {luck: 3}, apply: lucky, expect: {luck: 5, critical: 50}]

  - name: HP that a lower maximum took is not given back
    steps: [apply: frail, expect: {hp: 1, max_hp: 1}, tick: 1, expect: {hp: 1, max_hp: 20}]

  - name: a formula that depends on itself is a fault, and no crash
    steps: [apply: circular, expect: {fault: depends on itself}]
