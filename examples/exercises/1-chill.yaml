# Exercise 1: write `my_chill`. docs/modding/exercises.md has the task.
tests:
  - name: each layer costs 2 agility, up to three layers
    creature: {agility: 10}
    steps:
      - apply: my_chill
      - expect: {agility: 8, accuracy: 91}
      - apply: {effect: my_chill, stacks: 5}
      - expect: {agility: 4, effects: {my_chill: {stacks: 3}}}

  - name: it lasts two turns, and then agility is as it was
    creature: {agility: 10}
    steps:
      - apply: my_chill
      - tick: 1
      - expect: {agility: 8}
      - tick: 1
      - expect: {agility: 10, effects: {}}
