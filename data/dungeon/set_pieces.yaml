game: dungeon

# A level deals each of its pieces from a pool. Those of one pool are about as dangerous, and hold as much.
set_pieces:
  # The goblins have pitched their camp in dry grass, round a torch.
  goblin_camp:
    map: |
      ...........
      .""""."""".
      .""g...a"".
      ."...|...".
      .""..h.!"".
      .""""."""".
      ...........
    legend:
      '"': {terrain: grass}
      "|": {terrain: torch}
      g: {monster: goblin}
      a: {monster: goblin_archer}
      h: {monster: goblin_shaman}
      "!": {item: healing_potion}

  # The same band, behind a moat with two fords.
  goblin_ford:
    tags: [gallery_camp]
    turn: true
    map: |
      ...........
      .::::~::::.
      .:.a...h.:.
      .:..g|.!.:.
      .::::~::::.
      ...........
    legend: &band
      ":": {terrain: chasm}
      "~": {terrain: water}
      o: {terrain: oil}
      ^: {terrain: spike_trap}
      "|": {terrain: torch}
      g: {monster: goblin}
      a: {monster: goblin_archer}
      h: {monster: goblin_shaman}
      "!": {item: healing_potion}

  # They sleep among their stolen lamp oil, and have forgotten their own traps.
  goblin_store:
    tags: [gallery_camp]
    turn: true
    map: |
      #########
      #!ooo#.|#
      #ohoo^..+
      #oago#..#
      #ooo.^..+
      #########
    legend: *band

  # A prize at the end of a ledge, and a toad that pulls.
  broken_bridge:
    map: |
      .........
      .:::::::.
      .:!t.....
      .:::::::.
      .........
    legend:
      ":": {terrain: chasm}
      t: {monster: bog_toad}
      "!": {item: life_potion}

  # Something lies in the grass, beside the prize.
  snake_garden:
    tags: [gallery_prize]
    map: |2
        """""
       """s"""
      """"!""""
       """s"""
        """""
    legend:
      '"': {terrain: grass}
      s: {monster: adder}
      "!": {item: life_potion}

  # A boar at the end of a long run, with a drop for it to charge past.
  boar_run:
    tags: [gallery_prize]
    turn: true
    map: |
      .....:::::.
      ........b!.
      .....:::::.
    legend:
      ":": {terrain: chasm}
      b: {monster: boar}
      "!": {item: life_potion}

  pedlars_stall:
    map: &stall |
      .......
      .|###|.
      ...P...
      .......
      .......
    legend: {"|": {terrain: torch}, P: {monster: pedlar}}

  tinkers_stall:
    map: *stall
    legend: {"|": {terrain: torch}, P: {monster: tinker}}

  relic_stall:
    map: *stall
    legend: {"|": {terrain: torch}, P: {monster: relic_seller}}

  # Bones give a thief away, and the oil runs up to the dead.
  ossuary:
    map: |
      ...........
      .####-####.
      .#s-~~~-!#.
      .--~~N~~--.
      .#?-~~~-s#.
      .####-####.
      ...........
    legend:
      "-": {terrain: bones}
      "~": {terrain: oil}
      s: {monster: skeleton}
      N: {monster: bone_caller}
      "!": {item: life_potion}
      "?": {item: charm_scroll}

  # A narrow aisle, in which the caller's hounds come one at a time.
  crypt_aisle:
    tags: [vaults_tomb]
    turn: true
    map: |
      ###########
      ##s#!#s#--#
      +--------N+
      ##-#-#?#--#
      ###########
    legend: &tomb
      "-": {terrain: bones}
      ^: {terrain: fire_trap}
      s: {monster: skeleton}
      N: {monster: bone_caller}
      "!": {item: life_potion}
      "?": {item: charm_scroll}

  # The dead can't see the traps between their biers.
  trapped_tomb:
    tags: [vaults_tomb]
    turn: true
    map: |
      ...........
      .#^#.s.#^#.
      ..-.!N?.-..
      .#^#.s.#^#.
      ...........
    legend: *tomb

  spider_nest:
    map: |
      .........
      .;;#;#;;.
      .;x.[.x;.
      .;;#;#;;.
      .........
    legend:
      ";": {terrain: web}
      x: {monster: cave_spider}
      "[": {item: shadow_cloak}

  # Ooze in a store of oil. One flame clears it.
  tar_cellar:
    tags: [vaults_prize]
    turn: true
    map: |
      #######
      #~~j~[#
      +~~~~~#
      #~~~~~#
      #######
    legend:
      "~": {terrain: oil}
      j: {monster: tar_ooze}
      "[": {item: shadow_cloak}

  # Moths round a light, and gas traps round the moths.
  moth_lantern:
    tags: [vaults_prize]
    map: |
      .........
      ..^.m.^..
      ...}[}...
      ..^.m.^..
      .........
    legend:
      ^: {terrain: gas_trap}
      "}": {terrain: glowcap}
      m: {monster: grave_moth}
      "[": {item: shadow_cloak}

  # Pillars to break its line of sight, and pools for its second phase.
  throne_room:
    map: |
      .............
      .|..#...#..|.
      ..~~.....~~..
      ..~~.....~~..
      ......G......
      ..~~.....~~..
      ..~~.....~~..
      .|..#...#..|.
      .............
    legend:
      "|": {terrain: torch}
      "~": {terrain: water}
      G: {monster: guardian}

  frozen_shrine:
    map: |
      .........
      .#_____#.
      .__~~~__.
      .__W!u__.
      .__~~~__.
      .#_____#.
      .........
    legend:
      _: {terrain: ice}
      "~": {terrain: water}
      W: {monster: frost_wight}
      u: {monster: undine}
      "!": {item: life_potion}

  # A salamander and an imp between two troughs, which would put them out.
  smithy:
    tags: [hall_prize]
    turn: true
    map: |
      ####.####
      #~~...~~#
      #~..S..~#
      #|.i!..|#
      #########
    legend:
      "~": {terrain: water}
      "|": {terrain: torch}
      S: {monster: salamander}
      i: {monster: ember_imp}
      "!": {item: life_potion}

  # Two guards on an icy ledge. A blow sends either of them skidding, and the hero too.
  icy_guardpost:
    tags: [hall_prize]
    turn: true
    map: |
      ...........
      .^_______^.
      .___o!o___.
      .^_______^.
      ...........
    legend:
      _: {terrain: ice}
      ^: {terrain: spike_trap}
      o: {monster: {from: [shield_orc, orc_warcaller, frost_wight]}}
      "!": {item: life_potion}
