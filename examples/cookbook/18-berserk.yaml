# It scales HP on the way in and out, and has after-effects. After Berserk, in Dungeon Crawl Stone
# Soup. Its bonuses to speed and damage are left out.
tags: [fear]

effects:
  berserk:
    turns: roll(10, 19)
    stacking: ignore
    tags: [helpful]
    cancels: [fear]
    variables: {toll: 0}
    modifiers:
      max_hp: {multiply: 1.5}
    on_apply:
      - set: {hp: hp * 1.5}
    on_end:
      - set:
          hp: max(1, event.hp * max_hp / event.max_hp)
          toll: 12 + 2d12
      - apply: {effect: sluggish, turns: 1.5 * toll}
      - apply: {effect: berserk_cooldown, turns: 2 * toll}

  sluggish:
    tags: [harmful]
    modifiers:
      speed: {multiply: 2 / 3}

  berserk_cooldown:
    immune: [berserk]

tests:
  - name: HP keeps its share, and the toll follows
    creature: {hp: 30, max_hp: 40}
    steps:
      - dice: {rolls: [10, 4, 4]}
      - apply: berserk
      - expect: {hp: 45, max_hp: 60}
      - attack: 15
      - tick: 10
      - apply: berserk
      - expect:
          hp: 20
          max_hp: 40
          effects: {sluggish: {turns: 30}, berserk_cooldown: {turns: 40}}

  - name: full HP stays full
    creature: {hp: 40, effects: [berserk]}
    steps:
      - remove: berserk
      - expect: {hp: 40}
