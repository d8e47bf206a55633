# Immunity with charges. After Artifact, in Slay the Spire.
effects:
  artifact:
    turns: forever
    stacking: stack
    tags: [helpful]
    before_gain_effect:
      - if: event.has(harmful)
        do:
          - cancel: true
          - set: {stacks: stacks - 1}

tests:
  - name: each harm costs a charge, unless the bearer is immune anyway
    creature: {immune: [poison]}
    steps:
      - apply: {effect: artifact, stacks: 2}
      - apply: poison
      - apply: {effect: weak, turns: 3}
      - expect: {result: false, effects: {artifact: {stacks: 1}}}
      - apply: chill
      - expect: {effects: {}}
      - apply: {effect: weak, turns: 2}
      - expect: {effects: [weak]}
