# An effect on the level, which watches everyone there. After LockedFloor, in Shattered Pixel
# Dungeon. To use it, list it under the `effects` of a level that has an ogre.
game: dungeon

effects:
  locked_floor:
    turns: forever
    watch:
      who: level
      before_move:
        - cancel: keep_turn
          if: event.has(stairs) or event.has(fall)
      on_death:
        - remove: this
          if: subject.has(ogre)

tests:
  - name: she walks freely, but can't leave until the boss dies
    class: barbarian
    level_effects: [locked_floor]
    creatures: {ogre: {mind: asleep}}
    map: |
      ######
      #@>#o#
      ######
    steps:
      - move: east
      - stairs: down
      - expect: {result: refused, at: [2, 1], depth: 1}
      - {damage: 999, to: ogre}
      - stairs: down
      - expect: {depth: 2}
