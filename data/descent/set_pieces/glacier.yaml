# The set pieces of the glacier.
set_pieces:
  # Ice, ringed with spikes. Whoever is struck slides into them.
  skating_rink:
    tags: [glacier_piece]
    turn: true
    map: |2
       ..^.^.^..
      .^_______^.
      ..__m!m__..
      .^_______^.
       ..^.^.^..
    legend:
      "^": {terrain: spike_trap}
      "_": {terrain: ice}
      m: {monster: inhabitant}
      "!": {item: {from: supply}}

  # An icy bridge. The first blow decides who falls.
  crevasse_bridge:
    tags: [glacier_piece]
    turn: true
    mirror: true
    map: |
      ...:::::...
      ...:::::.m.
      ..._____.*.
      ...:::::.$.
      ...:::::...
    legend:
      ":": {terrain: chasm}
      "_": {terrain: ice}
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]
      "$": {item: gold, count: 15}

  # Icicles fall on the first to pass. Let that be a monster.
  icicle_cave:
    tags: [glacier_piece]
    turn: true
    mirror: true
    map: |2
        #######
       ##i.i.m##
      ..i.i.i.*#
       ##i.i.m##
        #######
    legend:
      i: {terrain: icicles}
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # Fire turns the lake to water, and frost then holds whoever is in it.
  frozen_lake:
    tags: [glacier_piece]
    turn: true
    mirror: true
    map: |2
         _____
       ____~____
      |__m_!_n__.
       ____~____
         _____
    legend:
      "_": {terrain: ice}
      "~": {terrain: water}
      "|": {terrain: torch}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}

  # Deep snow slows the first walker, and leaves a path for the next.
  snowdrift:
    tags: [glacier_piece]
    turn: true
    mirror: true
    map: |2
       yyyyyyyy
      yyyy#yymyy
      yy#yyy!yyy
      yyyyn#yyyy
       yyyyyyyy
    legend:
      y: {terrain: snow}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}

  # A lost party's stores, locked against the cold.
  hunters_hut:
    tags: [glacier_piece]
    turn: true
    mirror: true
    map: |2
       .......
      .#######.
      .#!.|.?#.
      .#$.*.h#.
      .###G###.
       ...n...
    legend:
      "|": {terrain: torch}
      h: {terrain: bloodwort}
      G: {terrain: locked_gate}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}
      "?": {item: {from: supply}, chance: 50}
      "$": {item: gold, count: 15}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # Ledges over a drop, with something on each.
  giants_steps:
    tags: [glacier_piece]
    turn: true
    mirror: true
    map: |
      ............
      .::.::::::..
      .:m..::!.:..
      .:::..m..:..
      .::::::::$..
      ............
    legend:
      ":": {terrain: chasm}
      m: {monster: inhabitant}
      "!": {item: {from: supply}}
      "$": {item: gold, count: 15}

  # A cellar behind a drift.
  ice_cellar:
    tags: [glacier_piece]
    turn: true
    mirror: true
    map: |
      yyyy#####
      yyyy#_*_#
      yyyyS___#
      ynyy#_$_#
      yyyy#####
    legend:
      y: {terrain: snow}
      "_": {terrain: ice}
      S: {tile: secret_door}
      n: {monster: inhabitant, chance: 50}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]
      "$": {item: gold, count: 15}

  # Warm water and herbs. It is a bad place to be chilled.
  hot_spring:
    tags: [glacier_piece]
    turn: true
    mirror: true
    map: |2
        yyyyy
       y.h~~.y
      y.~~v~~my
      y.m~~~h.y
       y..!..y
        yyyyy
    legend:
      y: {terrain: snow}
      h: {terrain: bloodwort}
      "~": {terrain: water}
      v: {terrain: vent}
      m: {monster: inhabitant}
      "!": {item: {from: supply}}

  # A long slide with icicles at the end.
  avalanche_chute:
    tags: [glacier_piece]
    turn: true
    mirror: true
    map: |
      #############
      +_________i.#
      #_###_###_#*#
      +____m____im#
      #############
    legend:
      "_": {terrain: ice}
      i: {terrain: icicles}
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]
