# Exercise 4: write the item `my_bandage`. docs/modding/exercises.md has the task.
tests:
  - name: it closes every wound and heals 6, but is no antidote
    creature: {hp: 10, max_hp: 20}
    steps:
      - apply: {effect: bleed, stacks: 3}
      - apply: {effect: poison, power: 0}
      - use: my_bandage
      - expect: {effects: {poison: {}, regen: {turns: 3, power: 2}}}
      - tick: 4
      - expect: {hp: 16, blood: 0}
