# `cruor test data/descent` runs these.
tests:
  - name: by level 11 a barbarian has 40 more HP, and twice her strength
    class: barbarian
    creatures: {grey_rat: {experience: 1050}}
    steps:
      - {damage: 99, to: grey_rat, by: hero}
      - expect: {level: 11, max_hp: 88, strength: 10}

  - name: an onrush closes in and stuns
    map: "@..o"
    creature: {mana: 1}
    creatures: {orc: {hp: 50}}
    steps:
      - {cast: onrush, to: orc}
      - expect: {at: [2, 0]}
      - {expect: {effects: [stun]}, of: orc}

  - name: a rupture spends the wounds
    creature: {mana: 1, strength: 8}
    creatures: {orc: {hp: 50}}
    steps:
      - {apply: {effect: bleed, stacks: 4}, to: orc, by: hero}
      - {cast: rupture, to: orc}
      - {expect: {hp: 26, effects: {}}, of: orc}

  - name: two who retaliate stop after one answer
    creature: {strength: 5, effects: [retaliation, shield]}
    creatures: {orc: {hp: 50, effects: [retaliation, shield]}}
    steps:
      - dice: {chances: [true, false]}
      - {attack: 1, by: orc}
      - expect: {hp: 19}
      - {expect: {hp: 46}, of: orc}

  - name: a catalyst doubles what the poison had left
    creature: {mana: 1}
    creatures: {orc: {hp: 50}}
    steps:
      - {apply: {effect: poison, power: 2}, to: orc, by: hero}
      - {cast: catalyst, to: orc}
      - {expect: {hp: 30, effects: {}}, of: orc}

  - name: choking smoke poisons as she vanishes
    creature: {mana: 2, effects: [choking_smoke]}
    creatures: {orc: {hp: 50}}
    steps:
      - cast: smoke_bomb
      - {expect: {effects: [poison]}, of: orc}

  - name: a forked spark finds the wet
    creature: {mana: 2}
    creatures: {orc: {hp: 50}, elf: {hp: 50}}
    steps:
      - {apply: wet, to: elf, by: hero}
      - {cast: forked_spark, to: orc}
      - {expect: {hp: 45}, of: orc}
      - {expect: {hp: 45}, of: elf}

  - name: a cold touch draws mana from the chilled
    creature: {mana: 0, max_mana: 4, effects: [spellblade]}
    creatures: {orc: {hp: 50}}
    steps:
      - {attack: 1, to: orc}
      - {attack: 1, to: orc}
      - expect: {mana: 1}
