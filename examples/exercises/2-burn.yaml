# Exercise 2: make burn stack three times. docs/modding/exercises.md has the task.
tests:
  - name: four doses make three stacks, and each one hurts
    creature: {hp: 30}
    steps:
      - apply: {effect: burn, power: 2}
      - apply: burn
      - apply: burn
      - apply: burn
      - tick: 1
      - expect: {hp: 24, labels: ["burnx3:2"]}
