# Creatures are shown through walls, and the floor round them isn't. After MindVision, in Shattered
# Pixel Dungeon.
game: dungeon

effects:
  mind_vision:
    turns: 20
    tags: [helpful]
    senses: level

tests:
  - name: a rat 30 cells off, behind two walls, is shown until it ends
    class: barbarian
    creatures: {rat: {monster: grey_rat, mind: asleep}}
    map: |
      #################################
      #@.#..#........................r#
      #################################
    steps:
      - apply: mind_vision
      - wait: 19
      - expect: {sees: [], senses: [rat]}
      - {expect: {view: unknown}, of: rat}
      - wait: 1
      - expect: {senses: []}
