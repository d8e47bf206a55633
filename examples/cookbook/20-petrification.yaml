# Two stages, each a harm with a benefit. After Petrifying and Petrified, in Dungeon Crawl Stone
# Soup. Turns are whole here, so the second stage lasts 6 to 9.
effects:
  petrifying:
    turns: 3
    stacking: ignore
    tags: [harmful]
    modifiers:
      speed: {multiply: 2 / 3}
      dodge: {multiply: 0.5}
    resist: {any: 100 / 3}
    on_expire:
      - apply: petrified

  petrified:
    turns: roll(6, 9)
    stacking: ignore
    tags: [harmful]
    flags: [cannot_act]
    immune: [petrifying]
    resist: {any: 50}

tests:
  - name: slow and tough, then still and tougher
    creature: {hp: 50, dodge: 10}
    steps:
      - dice: {rolls: 6}
      - apply: petrifying
      - tick: 1
      - attack: 9
      - expect: {hp: 44, speed: 66, dodge: 5}
      - tick: 2
      - apply: petrifying
      - expect: {effects: [petrified]}
      - tick: 1
      - attack: 9
      - expect: {hp: 40, acted: false}
      - tick: 5
      - expect: {acted: false, effects: {}}
      - tick: 1
      - expect: {acted: true}
