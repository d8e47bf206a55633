# It cuts healing, and a trait turns it round. After Insidious Poison, in Tales of Maj'Eyal.
tags: [purifying]

effects:
  insidious_poison:
    turns: 5
    power: 10
    tags: [poison, harmful]
    stacking: custom
    on_repeat:
      - set:
          turns: max(turns, event.turns)
    on_turn:
      - heal: power
        if: has(purifying)
        else:
          - damage: power
    before_heal:
      - set: {event.amount: event.amount * 0.7}

tests:
  - name: healing is cut, and a new dose keeps the old power
    creature: {hp: 50, max_hp: 100}
    steps:
      - apply: insidious_poison
      - tick: 1
      - heal: 20
      - expect: {hp: 54}
      - apply: {effect: insidious_poison, turns: 9, power: 30}
      - tick: 1
      - expect: {hp: 44, effects: {insidious_poison: {turns: 8}}}

  - name: the purifying are healed by it
    creature: {hp: 50, max_hp: 100, tags: [purifying]}
    steps:
      - apply: insidious_poison
      - tick: 1
      - expect: {hp: 57}
