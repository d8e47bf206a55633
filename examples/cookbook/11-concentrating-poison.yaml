# Time and strength both add. After Poisoned, in Brogue. The stacks are the concentration.
effects:
  concentrating_poison:
    turns: 4
    stacking: extend
    tags: [poison, harmful]
    flags: [no_recovery]
    on_repeat:
      - set: {stacks: stacks + event.stacks}
    on_turn:
      - damage: stacks

tests:
  - name: a second dose is longer and stronger
    creature: {hp: 30}
    steps:
      - apply: concentrating_poison
      - tick: 1
      - apply: concentrating_poison
      - expect: {hp: 29, effects: {concentrating_poison: {turns: 7, stacks: 2}}}
      - tick: 7
      - expect: {hp: 15, effects: {}}
