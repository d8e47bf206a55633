game: dungeon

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
