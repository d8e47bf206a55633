# Set pieces for any region. An `inhabitant` is one of the kinds that the level was dealt.
set_pieces:
  # Two doors, so the guards can be led out of one and robbed through the other.
  guard_room:
    tags: [any_region]
    turn: true
    map: |
      #########
      +..m.m..+
      #...!...#
      ###.$.###
        #####
    legend:
      m: {monster: inhabitant}
      "!": {item: {from: supply}}
      "$": {item: gold, count: 15}

  # Broken pillars, never the same twice.
  pillared_court:
    tags: [any_region]
    turn: true
    mirror: true
    map: |
      ...........
      .%.%.%.%.%.
      ....m!n....
      .%.%.%.%.%.
      ...........
    legend:
      "%": {tile: wall, chance: 60}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}

  # A plain locked vault.
  treasury:
    tags: [any_region]
    turn: true
    map: |
      #######
      #$.*.$#
      ###G###
    legend:
      G: {terrain: locked_gate}
      "$": {item: gold, count: 15}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # A passage with a hollow wall.
  secret_closet:
    tags: [any_region]
    turn: true
    mirror: true
    map: |2
       #####
       #!$?#
      ###S###
      .......
      #######
    legend:
      S: {tile: secret_door}
      "!": {item: {from: supply}}
      "$": {item: gold, count: 15}
      "?": {item: {from: supply}, chance: 50}

  # Three sleepers round a relic. They can be left alone.
  lions_den:
    tags: [any_region]
    turn: true
    map: |2
        #####
       ##m.m##
      ##..r..##
      ##.....##
       ##.m.##
        ##+##
    legend:
      m: {monster: inhabitant}
      r: {item: {from: relic}}

  # The lever frees two prisoners, and the relic that they guard.
  caged_champion:
    tags: [any_region]
    turn: true
    map: |
      #########
      #.m.r.m.#
      ###XXX###
      #.......#
      +...L...+
      #########
    legend:
      X: {terrain: portcullis}
      L: {terrain: lever}
      m: {monster: inhabitant}
      r: {item: {from: relic}}

  # A short cut full of traps, to lead pursuers through.
  trap_corridor:
    tags: [any_region]
    turn: true
    map: |
      ###########
      ..T.T.T.T..
      #.T.T!T.T.#
      ###########
    legend:
      T: [{terrain: spike_trap, chance: 75}, {terrain: fire_trap, chance: 50}, {terrain: gas_trap, chance: 50}]
      "!": {item: {from: supply}}

  # It takes wings, a blink or a hook to get this.
  chasm_island:
    tags: [any_region]
    turn: true
    map: |
      .........
      ..:::::..
      ..::*::..
      ..:::::..
      .........
    legend:
      ":": {terrain: chasm}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # Guards behind a ditch. Shots cross it at once, and feet go round.
  murder_hole:
    tags: [any_region]
    turn: true
    mirror: true
    map: |
      ...........
      .:::::::::.
      ..m..!..m:.
      .:::::::::.
      ...........
    legend:
      ":": {terrain: chasm}
      m: {monster: inhabitant}
      "!": {item: {from: supply}}

  # One draught of three, free.
  three_potions:
    tags: [any_region]
    turn: true
    map: |2
       .....
      .P.P.P.
       ..|..
    legend:
      "|": {terrain: torch}
      P: {item: {from: supply}, offer: true}

  # One of a ring, a wand and a piece of gear, behind two guards.
  three_treasures:
    tags: [any_region]
    turn: true
    mirror: true
    map: |
      #########
      #.1.2.3.#
      #.......#
      ##m...m##
       ###+###
    legend:
      m: {monster: inhabitant}
      "1": {item: {from: ring}, offer: true}
      "2": {item: {from: wand}, offer: true}
      "3": {item: {from: gear}, offer: true}

  # The first vault holds the key to the second, and its keeper.
  two_keys:
    tags: [any_region]
    turn: true
    mirror: true
    map: |
      ###########
      G.Y.m.G.*$#
      ###########
    legend:
      G: {terrain: locked_gate}
      m: {monster: inhabitant}
      Y: {item: iron_key}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]
      "$": {item: gold, count: 15}

  # Water in the middle, for whoever can use it.
  fountain_court:
    tags: [any_region]
    turn: true
    mirror: true
    map: |2
        .....
       ..~~~..
      .m~~!~~n.
       ..~~~..
        .....
    legend:
      "~": {terrain: water}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}

  # A torch stands at the edge of the spill.
  oil_cellar:
    tags: [any_region]
    turn: true
    mirror: true
    map: |
      #########
      #ooomoo!#
      +|oooooo#
      #oonooo$#
      #########
    legend:
      o: {terrain: oil}
      "|": {terrain: torch}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}
      "$": {item: gold, count: 15}

  # Many sleepers in many cells. Quiet feet can rob them one by one.
  barracks:
    tags: [any_region]
    turn: true
    mirror: true
    map: |
      ###########
      #m$#n.#m!.#
      ##+##+##+##
      +.........+
      ###########
    legend:
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "$": {item: gold, count: 15}
      "!": {item: {from: supply}}

  # Cover that burns, with a hunter in it.
  hedge_maze:
    tags: [any_region]
    turn: true
    mirror: true
    map: |
      """""""""""
      ".""".""".m
      ".".."."...
      "."!"".""".
      "..."...n..
    legend:
      '"': {terrain: grass}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}

  # A long way in, and the same way out with something behind.
  serpentine:
    tags: [any_region]
    turn: true
    mirror: true
    map: |
      ###########
      +.........#
      #########.#
      #*m.......#
      ###########
    legend:
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # An empty post with one door and a trap before it: a place to make a stand.
  strongpoint:
    tags: [any_region]
    turn: true
    map: |
      .........
      ..#####..
      ..#h.h#..
      ..#.?.#..
      ..##.##..
      ....^....
      .........
    legend:
      h: {terrain: bloodwort}
      "^": {terrain: spike_trap}
      "?": {item: {from: supply}, chance: 50}

  # Missiles to hand, and targets across a pit.
  shooting_gallery:
    tags: [any_region]
    turn: true
    mirror: true
    map: |
      .....:::...
      .D...:::.m.
      .....:::.$.
      .D...:::.n.
      ...........
    legend:
      ":": {terrain: chasm}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      D: {item: {from: flask}}
      "$": {item: gold, count: 15}

  # Rubble and holes, which differ each time.
  collapsed_hall:
    tags: [any_region]
    turn: true
    mirror: true
    map: |2
       ..........
      ..%.Q.%.Q...
      .Q..m...%.!.
      ..%.Q.n..Q..
       ..........
    legend:
      "%": {tile: wall, chance: 60}
      Q: {terrain: chasm, chance: 60}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}

  # Coins among traps.
  misers_floor:
    tags: [any_region]
    turn: true
    map: |
      .........
      .T$T.T$T.
      ..T.n.T..
      .T$T.T$T.
      .........
    legend:
      T: [{terrain: spike_trap, chance: 75}, {terrain: fire_trap, chance: 50}, {terrain: gas_trap, chance: 50}]
      n: {monster: inhabitant, chance: 50}
      "$": {item: gold, count: 15}

  # Whoever finds one hidden room may look for a second.
  double_secret:
    tags: [any_region]
    turn: true
    mirror: true
    map: |
      #########
      S.$.#.*.#
      #...S.m.#
      #########
    legend:
      S: {tile: secret_door}
      m: {monster: inhabitant}
      "$": {item: gold, count: 15}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # A room within a room.
  inner_keep:
    tags: [any_region]
    turn: true
    map: |
      ...........
      .#########.
      .#m..*..m#.
      .####+####.
      ...........
    legend:
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # A prize in the middle of one kind of ground or another.
  elemental_pool:
    tags: [any_region]
    turn: true
    map: |2
        EEEEE
       EEEmEEE
      EEEE!EEEE
       EEEnEEE
        EEEEE
    legend:
      E: [{terrain: ice}, {terrain: oil}, {terrain: mud}, {terrain: grass}, {terrain: snow}]
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}

  # A glyph of haste at the door, and guards to outrun.
  sprinters_prize:
    tags: [any_region]
    turn: true
    mirror: true
    map: |
      #############
      +H..........+
      #..m#.*.#m..#
      #############
    legend:
      H: {terrain: haste_glyph}
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # A trader in the open, by torchlight.
  market_stall:
    tags: [any_region, shop]
    turn: true
    map: |
      .......
      .|###|.
      ...K...
      .......
      .......
    legend:
      "|": {terrain: torch}
      K: {monster: {from: shopkeeper}}

  # A trader behind a hidden door. The coins are the sign.
  black_market:
    tags: [any_region, shop]
    turn: true
    map: |
      #######
      #.....#
      #..K..#
      #.....#
      ###S###
      ...$...
    legend:
      S: {tile: secret_door}
      K: {monster: {from: shopkeeper}}
      "$": {item: gold, count: 15}

  # A trader whose customers have been scared off.
  besieged_shop:
    tags: [any_region, shop]
    turn: true
    mirror: true
    map: |
      #########
      #...#.m.#
      #.K.+...+
      #...#.m.#
      #########
    legend:
      m: {monster: inhabitant}
      K: {monster: {from: shopkeeper}}
