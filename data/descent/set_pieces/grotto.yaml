# The set pieces of the grotto.
set_pieces:
  # The way to the island is wet, and the water is lived in.
  island_prize:
    tags: [grotto_piece]
    turn: true
    mirror: true
    map: |2
        ~~~~~
       ~~~~~~~
      .~~.*.~e~
      .~m...~~~
       ~~~~~~~
        ~~~~~
    legend:
      "~": {terrain: water}
      e: {monster: {from: [spark_eel, giant_leech, undine]}}
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # Dry stones keep a careful walker from being frozen or shocked.
  stepping_stones:
    tags: [grotto_piece]
    turn: true
    mirror: true
    map: |
      ..~~~~~~~..
      ...~.~~~.m.
      ..~.~.~.~!.
      ..~~~~.~~n.
      ..~~~~~~~..
    legend:
      "~": {terrain: water}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}

  # Mud slows everyone but the natives. One firm path crosses it.
  mud_wallow:
    tags: [grotto_piece]
    turn: true
    mirror: true
    map: |2
       uuuu.uuuu
      uumuu.uuuuu
      uuuu..uu!uu
      uuu.uuuumuu
       uu.uuuuuu
    legend:
      u: {terrain: mud}
      m: {monster: inhabitant}
      "!": {item: {from: supply}}

  # Gas traps beside a torch. Lead something through them.
  gas_pocket:
    tags: [grotto_piece]
    turn: true
    mirror: true
    map: |2
       #######
      ##g.m.g##
      ..g.*.g.#
      ##g.m.g##
       ###|###
    legend:
      g: {terrain: gas_trap}
      "|": {terrain: torch}
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # Mana for a caster who holds the middle.
  glowcap_ring:
    tags: [grotto_piece]
    turn: true
    mirror: true
    map: |2
        .....
       .c.c.c.
      .n.~~~.m.
      .c.~!~.c.
       .c.c.c.
        .....
    legend:
      c: {terrain: glowcap}
      "~": {terrain: water}
      n: {monster: inhabitant, chance: 50}
      m: {monster: inhabitant}
      "!": {item: {from: supply}}

  # A ledge between drops, and a tongue that pulls.
  toads_ledge:
    tags: [grotto_piece]
    turn: true
    mirror: true
    map: |
      ...........
      .:::::::::.
      .:*t.......
      .:::::::::.
      ...........
    legend:
      ":": {terrain: chasm}
      t: {monster: bog_toad}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # A locked cistern, whose keeper is soaked already.
  drowned_vault:
    tags: [grotto_piece]
    turn: true
    mirror: true
    map: |2
       #######
      ##~~~~~##
      G~~~m~~*#
      ##~~~~$##
       #######
    legend:
      "~": {terrain: water}
      G: {terrain: locked_gate}
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]
      "$": {item: gold, count: 15}

  # A cave behind the falls.
  waterfall_cave:
    tags: [grotto_piece]
    turn: true
    mirror: true
    map: |
      ~~~.......
      ~~~~###...
      ~~~~S!#.n.
      ~~~~#*#...
      ~~~.###...
    legend:
      "~": {terrain: water}
      S: {tile: secret_door}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # One burst sets off the others, and their neighbours breathe it.
  puffball_patch:
    tags: [grotto_piece]
    turn: true
    mirror: true
    map: |2
       ........
      ..p..m.p..
      ...p.!....
      ..n...p...
       ........
    legend:
      p: {monster: puffball, chance: 75}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}

  # A spiral round a hole. Whatever is pushed here is gone.
  sinkhole:
    tags: [grotto_piece]
    turn: true
    mirror: true
    map: |2
        .......
       ..:::::..
      ..::!m.:...
      ..::::.::..
       ..::..:..
        .......
    legend:
      ":": {terrain: chasm}
      m: {monster: inhabitant}
      "!": {item: {from: supply}}
