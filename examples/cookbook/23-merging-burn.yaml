# A merge that keeps all the damage that is owed. After Burning, in Tales of Maj'Eyal.
# HP is whole here, so 50 over four turns is 13, 12, 13 and 12, and not 12.5 each.
effects:
  merging_burn:
    turns: 3
    tags: [fire, harmful]
    variables: {owed: power * turns}
    stacking: custom
    on_repeat:
      - set:
          owed: owed + event.owed
          turns: ceil((turns + event.turns) / 2)
    on_turn:
      - set: {power: round(owed / turns), owed: owed - power}
      - damage: power

tests:
  - name: nothing is lost or gained in the merge
    creature: {hp: 100}
    steps:
      - apply: {effect: merging_burn, turns: 3, power: 10}
      - apply: {effect: merging_burn, turns: 5, power: 4}
      - expect: {effects: {merging_burn: {turns: 4, variables: {owed: 50}}}}
      - tick: 1
      - expect: {hp: 87}
      - tick: 1
      - expect: {hp: 75}
      - tick: 2
      - expect: {hp: 50, effects: {}}
