# yaml-language-server: $schema=cruor.schema.json

# `cruor test` runs these. Each sets a scene, takes steps, and expects things.
tests:
  - name: a healing potion heals 20 HP
    creature: {hp: 5, max_hp: 40}
    steps:
      - use: healing_potion
      - expect: {hp: 25}

  - name: a spider's bite is poisonous
    creature: {hp: 30}
    creatures:
      spider: {monster: spider}
    steps:
      - attack: 3                  # A blow that hits for exactly 3.
        by: spider
      - expect: {hp: 27, effects: [poison]}

  - name: the king's death wins the game
    class: knight                  # With a class, a test is a real run, in which monsters act.
    creatures:
      goblin_king: {hp: 1}
    steps:
      - cast: shield_bash
        to: goblin_king
      - expect: {outcome: victory}
