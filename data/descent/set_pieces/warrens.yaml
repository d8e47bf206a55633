# The set pieces of the warrens.
set_pieces:
  # Something waits in the grass, which would burn.
  grass_ambush:
    tags: [warrens_piece]
    turn: true
    mirror: true
    map: |2
        """"""
       ""m"""""
      |"""!""n"
       """"m"""
        """"""
    legend:
      '"': {terrain: grass}
      "|": {terrain: torch}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}

  # A prize in thorns. Cut a way in and bleed, or burn them and wake the sleeper.
  bramble_heart:
    tags: [warrens_piece]
    turn: true
    mirror: true
    map: |2
        bbbbb
       bbbbbbb
      .bbb*mbb.
      .bbbbbbb.
       ..bbb..
    legend:
      b: {terrain: brambles}
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # A camp round a torch, with its lamp oil too near.
  war_camp:
    tags: [warrens_piece]
    turn: true
    mirror: true
    map: |
      ...........
      .""m...m"".
      ."o..|..o".
      ."oo.!.n"".
      ...........
    legend:
      '"': {terrain: grass}
      o: {terrain: oil}
      "|": {terrain: torch}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}

  # A bear sleeps on its hoard. Dry bones lie on the short way to it.
  bears_larder:
    tags: [warrens_piece]
    turn: true
    mirror: true
    map: |2
        #######
      ###..B*$#
      #..#---.#
      #..#---##
      #.....-#
      ###.####
    legend:
      "-": {terrain: bones}
      B: {monster: den_bear}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]
      "$": {item: gold, count: 15}

  # Spores dizzy whoever blunders into them, monsters too.
  spore_field:
    tags: [warrens_piece]
    turn: true
    map: |2
       .......
      ..s.s.s..
      .s.m!m.s.
      ..s.s.s..
       .......
    legend:
      s: {terrain: spores}
      m: {monster: inhabitant}
      "!": {item: {from: supply}}

  # An archer covers the only plank over a drop.
  goblin_toll:
    tags: [warrens_piece]
    turn: true
    mirror: true
    map: |
      ...:::....
      ...:::.a$.
      .......m!.
      ...:::.$..
      ...:::....
    legend:
      ":": {terrain: chasm}
      a: {monster: goblin_archer}
      m: {monster: inhabitant}
      "$": {item: gold, count: 15}
      "!": {item: {from: supply}}

  # Healing for later, in a pen that a key opens.
  herb_garden:
    tags: [warrens_piece]
    turn: true
    mirror: true
    map: |
      #########
      #hh"h"hh#
      #""!"?""#
      ####G####
    legend:
      h: {terrain: bloodwort}
      '"': {terrain: grass}
      G: {terrain: locked_gate}
      "!": {item: {from: supply}}
      "?": {item: {from: supply}, chance: 50}

  # Many mouths to one nest. Those inside come out behind.
  rat_runs:
    tags: [warrens_piece]
    turn: true
    mirror: true
    map: |
      ###.###.###
      #...#.....#
      #.#...###.#
      ..#m!n#m...
      #.#####.#.#
      #.......#$#
      ####.######
    legend:
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}
      "$": {item: gold, count: 15}

  # A gauntlet of spikes that the owner has forgotten.
  trappers_yard:
    tags: [warrens_piece]
    turn: true
    mirror: true
    map: |
      ###########
      +..^...^.m#
      #.^..^...*#
      #...^..^.n#
      ###########
    legend:
      "^": {terrain: spike_trap}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # A cache behind the roots. Bloodwort marks it, but the way in is on the far side.
  hollow_root:
    tags: [warrens_piece]
    turn: true
    mirror: true
    map: |2
       .......
      ..##S##..
      ..#!$?#..
      ..#####..
       ...h...
    legend:
      S: {tile: secret_door}
      h: {terrain: bloodwort}
      "!": {item: {from: supply}}
      "$": {item: gold, count: 15}
      "?": {item: {from: supply}, chance: 50}
