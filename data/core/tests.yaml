# `cruor test` runs these when it is given no path.
tests:
  - name: wounds add up, and each new one keeps the others open
    creature: {hp: 20}
    steps:
      - apply: bleed
      - tick: 1
      - apply: {effect: bleed, stacks: 2}
      - expect: {labels: ["bleedx3:3"], said: [fx.on.bleed, fx.tick.bleed, fx.more.bleed]}
      - tick: 3
      - expect: {hp: 10, blood: 10, effects: {}}

  - name: burning ignores defense, and a weaker dose only adds time
    creature: {hp: 20, defense: 9}
    steps:
      - apply: {effect: burn, turns: 2, power: 3}
      - apply: {effect: burn, turns: 4, power: 1}
      - tick: 5
      - expect: {hp: 8}

  - name: a stun takes one turn, and can't take the next
    steps:
      - apply: stun
      - tick: 1
      - apply: stun
      - expect: {acted: false, result: false}
      - tick: 1
      - expect: {acted: true}
