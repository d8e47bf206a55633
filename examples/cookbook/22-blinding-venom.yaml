# Stacks fall off one by one, and a trait softens it. After venom_blind, in Cataclysm: Dark Days
# Ahead. A turn stands for a second, and sight for perception.
tags: [poison_resistant]

effects:
  blinding_venom:
    turns: forever
    stacking: stack
    max_stacks: 3
    lose_stack_every: 90
    tags: [harmful]
    modifiers:
      sight: if(has(poison_resistant), 1 - stacks, -1 - 2 * stacks)

tests:
  - name: three levels at most, which go one at a time
    creature: {sight: 10}
    steps:
      - apply: {effect: blinding_venom, stacks: 3}
      - apply: blinding_venom
      - tick: 89
      - expect: {sight: 3}
      - tick: 1
      - expect: {sight: 5}
      - tick: 90
      - expect: {sight: 7}
      - tick: 90
      - expect: {sight: 10, effects: {}}

  - name: the resistant lose less
    creature: {sight: 10, tags: [poison_resistant]}
    steps:
      - apply: {effect: blinding_venom, stacks: 4}
      - expect: {sight: 8}
      - tick: 180
      - expect: {sight: 10, effects: [blinding_venom]}
