# One kind of action takes less time. After Haste, in Shattered Pixel Dungeon. Its timer counts the
# bearer's turns here, so each quick step uses up one.
game: dungeon

effects:
  quick_steps:
    turns: 20
    tags: [helpful]
    modifiers:
      move_time: {multiply: 1 / 3}

tests:
  - name: a step takes a third of a turn, and a blow a whole one
    class: barbarian
    creatures: {troll: {hp: 200}}
    map: |
      ########
      #@....t#
      ########
    steps:
      - apply: quick_steps
      - apply: {effect: stun, turns: 20}
        to: troll
      - move: east
      - expect: {rounds: 1}
      - move: east
      - move: east
      - expect: {rounds: 1, turns: 3}
      - move: east
      - {attack: {}, to: troll}
      - {attack: {}, to: troll}
      - expect: {rounds: 4, turns: 6}
