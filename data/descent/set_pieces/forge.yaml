# The set pieces of the forge.
set_pieces:
  # One bridge, and a keeper who can be pushed off it.
  lava_moat:
    tags: [forge_piece]
    turn: true
    mirror: true
    map: |
      ...........
      ..lllllll..
      ..l.*.$.l..
      ..l..m..l..
      ..lllBlll..
      ...........
    legend:
      l: {terrain: lava}
      B: {terrain: bridge}
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]
      "$": {item: gold, count: 15}

  # A fuse runs from the door to the guards.
  powder_store:
    tags: [forge_piece]
    turn: true
    mirror: true
    map: |
      ###########
      #|.#kkmkk!#
      +.kkkkkkkk#
      #..#kkkmk$#
      ###########
    legend:
      "|": {terrain: torch}
      k: {terrain: black_powder}
      m: {monster: inhabitant}
      "!": {item: {from: supply}}
      "$": {item: gold, count: 15}

  # Troughs for whoever burns, and vents to hide in.
  quenching_hall:
    tags: [forge_piece]
    turn: true
    map: |
      ...........
      .~~.v.v.~~.
      ...m.!.m...
      .~~.v.v.~~.
      ...........
    legend:
      "~": {terrain: water}
      v: {terrain: vent}
      m: {monster: inhabitant}
      "!": {item: {from: supply}}

  # The smiths' best work. Only one piece comes off the rack.
  armoury:
    tags: [forge_piece]
    turn: true
    map: |
      #########
      #R.#R#.R#
      #...m...#
      ####G####
    legend:
      G: {terrain: locked_gate}
      m: {monster: inhabitant}
      R: {item: {from: gear}, offer: true}

  # A turret covers the hall. Pillars and steam give cover.
  turret_gallery:
    tags: [forge_piece]
    turn: true
    mirror: true
    map: |
      #############
      +..#..v..#..#
      #..........T#
      +.v...#...#*#
      #############
    legend:
      v: {terrain: vent}
      T: {monster: flame_turret}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # Narrow walks between channels, where one foe fights at a time.
  slag_channels:
    tags: [forge_piece]
    turn: true
    mirror: true
    map: |
      ...........
      .lllll.lll.
      .m.!.l...n.
      .lll.lllll.
      ...........
    legend:
      l: {terrain: lava}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}

  # Two guards in a vat. A fire trap is set at its lip.
  oil_press:
    tags: [forge_piece]
    turn: true
    map: |2
        #####
       #ooooo#
      #oomomoo#
      #ooo*ooo#
       #ooooo#
        ##f##
    legend:
      o: {terrain: oil}
      f: {terrain: fire_trap}
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # The lever frees whatever is in the pens, and their wages.
  slave_pens:
    tags: [forge_piece]
    turn: true
    mirror: true
    map: |
      #########
      #m$#!#m$#
      #XX#X#XX#
      +...L...+
      #########
    legend:
      X: {terrain: portcullis}
      L: {terrain: lever}
      m: {monster: inhabitant}
      "$": {item: gold, count: 15}
      "!": {item: {from: supply}}

  # Lava guards this alone. Water or frost would make a path.
  cooling_crust:
    tags: [forge_piece]
    turn: true
    map: |2
       .......
      ..lllll..
      ..ll*ll..
      ..lllll..
       ...w...
    legend:
      l: {terrain: lava}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]
      w: {item: {from: [water_flask, frost_flask]}}

  # A hidden flue, where somebody keeps his takings.
  flue:
    tags: [forge_piece]
    turn: true
    mirror: true
    map: |
      ..........
      .v######..
      ..S$$!.#m.
      .v######..
      ..........
    legend:
      v: {terrain: vent}
      S: {tile: secret_door}
      m: {monster: inhabitant}
      "$": {item: gold, count: 15}
      "!": {item: {from: supply}}
