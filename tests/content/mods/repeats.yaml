effects:
  mark: {turns: 5, stacking: stack, one_per: source}
  few: {turns: 5, stacking: separate, max_copies: 2}
  capped: {turns: 4, stacking: extend, max_turns: 6}
  endless: {turns: forever, stacking: extend}
  picky:
    turns: 2
    before_repeat:
      - cancel: true
        if: event.power < power
  damp: {turns: 5, converts: {cold: stun}}
  brittle:
    turns: 9
    stacking: stack
    on_repeat:
      - do: [remove: this, apply: weak]
        if: stacks >= 3

tests:
  - name: one copy for each source
    creature: {}
    creatures: {a: {}, b: {}}
    steps:
      - {apply: mark, by: a}
      - {apply: mark, by: b}
      - {apply: mark, by: a}
      - expect: {labels: ["markx2:5", "mark:5"]}

  - name: a limit on copies
    creature: {effects: [few, few]}
    steps: [apply: few, expect: {result: false, effects: [few, few]}]

  - name: a limit on turns
    creature: {effects: [capped, capped]}
    steps: [expect: {effects: {capped: {turns: 6}}}]

  - name: an effect with no end shows no turns, and loses none
    creature: {effects: [endless, endless]}
    steps: [tick: 5, expect: {labels: [endless], effects: {endless: {turns: forever}}}]

  - name: the hook sees both doses, and can refuse the new one
    steps:
      - apply: {effect: picky, power: 3}
      - apply: {effect: picky, power: 2, turns: 9}
      - expect: {result: false, effects: {picky: {turns: 2}}}

  - name: a dose is converted by its tag, and must pass immunity again
    creature: {effects: [damp]}
    creatures: {golem: {effects: [damp], immune: [stun]}}
    steps:
      - apply: chill
      - expect: {effects: [damp, stun]}
      - {apply: chill, to: golem}
      - {expect: {effects: [damp]}, of: golem}

  - name: a list goes on after its effect has removed itself
    creature: {effects: [brittle, brittle, brittle]}
    steps: [expect: {effects: [weak]}]
