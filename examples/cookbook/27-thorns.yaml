# Striking back. After Thorns, in Slay the Spire.
effects:
  thorns:
    turns: forever
    stacking: stack
    tags: [helpful]
    on_attacked:
      - &prick
        damage: {amount: stacks, from: bearer}
        to: other
    # The dead hear of no attack, so the blow that kills is answered here.
    on_death:
      - <<: *prick
        if: event.has(attack)

  block:
    stacking: stack
    tags: [helpful]
    variables: {blocked: 0}
    before_take_damage:
      - set:
          blocked: min(stacks, event.amount)
          event.amount: event.amount - blocked
          stacks: stacks - blocked

tests:
  - name: even a blocked blow is answered, and the answer is no attack
    creature: {hp: 50}
    creatures: {enemy: {hp: 20, effects: [thorns]}}
    steps:
      - apply: {effect: thorns, stacks: 3}
      - apply: {effect: block, stacks: 10}
      - {attack: 5, by: enemy}
      - {expect: {hp: 17}, of: enemy}
      - {attack: 5, by: enemy}
      - {expect: {hp: 14}, of: enemy}
      - expect: {hp: 50}
      - {attack: 99, by: enemy}
      - {expect: {hp: 11}, of: enemy}
