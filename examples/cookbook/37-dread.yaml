# A monster leaves the dungeon without dying. After Dread, in Shattered Pixel Dungeon. It runs at
# its usual pace here, and damage doesn't shorten it.
game: dungeon

effects:
  dread:
    turns: 20
    tags: [harmful, mind]
    flags: [fleeing]
    on_turn:
      - if: distance(hero) >= 6 and not hero.sees(bearer)
        do:
          - vanish: true
          - set: {hero.experience: hero.experience + experience / 2}
            if: result

tests:
  - name: out of sight it leaves, for half its experience and no loot
    class: barbarian
    creatures: {goblin: {inventory: [sword]}}
    map: |
      ############
      #@g........#
      ############
    steps:
      - {apply: dread, to: goblin, by: hero}
      - wait: 7
      - expect: {sees: [goblin], experience: 0}
      - wait: 2
      - {expect: {gone: true}, of: goblin}
      - expect: {experience: 2}
      - {expect: {lying: []}, cell: [10, 1]}
