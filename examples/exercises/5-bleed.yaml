# Exercise 5: find the bug in 5-buggy-bleed.yaml. docs/modding/exercises.md has the task.
tests:
  - name: one wound costs 1 HP a turn
    steps:
      - apply: my_bleed
      - tick: 3
      - expect: {hp: 17, blood: 3}

  - name: a new wound before each of three ticks
    creature: {hp: 15}
    steps:
      - apply: my_bleed
      - tick: 1
      - apply: my_bleed
      - tick: 1
      - expect: {hp: 12}
      - apply: my_bleed
      - tick: 3
      - expect: {hp: 3, blood: 12}
