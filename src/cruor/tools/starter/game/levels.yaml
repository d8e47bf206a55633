# yaml-language-server: $schema=cruor.schema.json

# Levels follow each other by depth. Each run makes them anew.
levels:
  cellar:
    depth: 1
    width: 50
    height: 22
    monsters: 8                    # They are picked from those that are `found` at this depth,
    items: 3                       # and so are these.
    gold: 30

  caves:
    depth: 2
    width: 50
    height: 22
    generator: caves               # Or: rooms, grown, halls, maze.
    colour: brown
    monsters: 9
    items: 4
    gold: 50

  kings_hall:
    depth: 3
    width: 50
    height: 22
    monsters: 7
    items: 3
    set_pieces: [throne_room]

# A set piece is a room that you draw. `.` is floor, `#` a wall and `+` a door.
set_pieces:
  throne_room:
    map: |
      ###########
      #.#.#.#..$#
      +.......K.#
      #.#.#.#..$#
      ###########
    legend:
      K: {monster: goblin_king}
      $: {item: gold_piece, count: 50}

quests:
  rat_catcher:
    depth: 1                       # It begins when the hero comes to this depth.
    stages:
      cull: {trigger: on_kill, if: other.has(rat), times: 3}
    reward: {healing_potion: 1}
    always: [{monster: rat, count: 3}]   # So that there are enough.

text:
  en:
    level.cellar: The Cellar
    level.caves: The Caves
    level.kings_hall: The King's Hall
    quest.rat_catcher: Rat catcher
    quest.cull.rat_catcher: "kill rats ({n} left)"
