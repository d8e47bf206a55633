# The set pieces of the catacombs.
set_pieces:
  # Some niches hold goods, and some their owners.
  burial_niches:
    tags: [catacombs_piece]
    turn: true
    mirror: true
    map: |
      ###########
      #n#?#n#$#m#
      +---------+
      #$#m#!#n#-#
      ###########
    legend:
      "-": {terrain: bones}
      n: {monster: inhabitant, chance: 50}
      m: {monster: inhabitant}
      "?": {item: {from: supply}, chance: 50}
      "$": {item: gold, count: 15}
      "!": {item: {from: supply}}

  # A locked tomb with two keepers, and the best that they owned.
  sealed_tomb:
    tags: [catacombs_piece]
    turn: true
    map: |2
        #####
       ##m.m##
      ##..*..##
       ##.$.##
        ##G##
    legend:
      G: {terrain: locked_gate}
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]
      "$": {item: gold, count: 15}

  # Webs hold the hero and the dead alike, but they burn.
  web_larder:
    tags: [catacombs_piece]
    turn: true
    mirror: true
    map: |2
       ;;;#;;;
      ;;x;;;;;;
      |;;;*;;;.
      ;;;;;;x;;
       ;;;#;;;
    legend:
      ";": {terrain: web}
      "|": {terrain: torch}
      x: {monster: cave_spider}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # Running through the dust raises a screen against the far end.
  dusty_chapel:
    tags: [catacombs_piece]
    turn: true
    mirror: true
    map: |
      ###########
      #d#d#d#d..#
      +dddddddm!#
      +dddddddm$#
      #d#d#d#d..#
      ###########
    legend:
      d: {terrain: dust}
      m: {monster: inhabitant}
      "!": {item: {from: supply}}
      "$": {item: gold, count: 15}

  # A tomb with a second chamber.
  false_wall:
    tags: [catacombs_piece]
    turn: true
    mirror: true
    map: |
      ###########
      +..-.$#!..#
      #.m.-.S..*#
      ###########
    legend:
      "-": {terrain: bones}
      S: {tile: secret_door}
      m: {monster: inhabitant}
      "$": {item: gold, count: 15}
      "!": {item: {from: supply}}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # The dead lie in oil, with a fire trap at the door.
  pyre:
    tags: [catacombs_piece]
    turn: true
    mirror: true
    map: |
      #########
      #oomooo!#
      +foooomo#
      #oonooo$#
      #########
    legend:
      o: {terrain: oil}
      f: {terrain: fire_trap}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}
      "$": {item: gold, count: 15}

  # The lever opens the treasure, and the cells beside it.
  lever_crypt:
    tags: [catacombs_piece]
    turn: true
    mirror: true
    map: |
      ###########
      #m#.*.$.#m#
      #X###X###X#
      #.........#
      +....L....+
      ###########
    legend:
      X: {terrain: portcullis}
      L: {terrain: lever}
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]
      "$": {item: gold, count: 15}

  # A prize past sleepers on dry bones. The way round is quiet, but its corners are trapped.
  bone_carpet:
    tags: [catacombs_piece]
    turn: true
    mirror: true
    map: |
      ...........
      .^#######^.
      .-----m--!.
      .----m---$.
      .^#######^.
      ...........
    legend:
      "^": {terrain: spike_trap}
      "-": {terrain: bones}
      m: {monster: inhabitant}
      "!": {item: {from: supply}}
      "$": {item: gold, count: 15}

  # Four ways meet, so nothing guards a back.
  crossroads_shrine:
    tags: [catacombs_piece]
    turn: true
    map: |2
         #.#
       ###.###
      ##-.n.-##
      ...|!|...
      ##-.m.-##
       ###.###
         #.#
    legend:
      "-": {terrain: bones}
      "|": {terrain: torch}
      n: {monster: inhabitant, chance: 50}
      m: {monster: inhabitant}
      "!": {item: {from: supply}}

  # Three gifts for the dead. Only one can be taken.
  grave_goods:
    tags: [catacombs_piece]
    turn: true
    map: |
      #########
      #O#.O.#O#
      #^..m..^#
      ####+####
    legend:
      "^": {terrain: spike_trap}
      m: {monster: inhabitant}
      O: {item: {from: [ring, wand]}, offer: true}
