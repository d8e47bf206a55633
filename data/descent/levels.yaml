# The regions, their levels and the route. A region is three levels: the first deals its inhabitants,
# the second has a relic's altar, and the third a shop and the boss. Only the last has a choice of stairs.
# A mod adds a region by tagging its first level `region`, and giving its last the exit `next`.
remove:
  levels: all
  quests: all
  set_pieces: all

patch:
  roguelike:
    rules:
      route:
        - {from: gentle_region}
        - {deal: 2, from: region}
        - {deal: 2, from: region}
        - {from: finale}

anchors:
  - &level {width: 55, height: 25, loops: 5, secret_doors: 1, monsters: 8, items: 3, gold: 50}
  - &whetstone {item: whetstone}
  - &shopkeeper {monster: {from: shopkeeper}}
  - &any_piece {from: any_region}
  - &altar {from: altar}
  - &first
    quests: {from: side_quest}
  - &second
    tags: []
    inhabitants: [previous]
    quests: {from: side_quest, chance: 35}
    effects: {from: condition, chance: 80}
  - &third
    tags: []
    exits: [next]
    lair: 45
    inhabitants: [previous]
    quests: []
    effects: {from: condition, chance: 30}

levels:
  # Burrows under a wood: cover everywhere, and all of it burns.
  warrens_1: &warrens
    <<: [*level, *first]
    tags: [region, gentle_region]
    exits: [warrens_2]
    generator: {name: grown, shapes: [cavern, round, corner, cross], corridors: 35, doors: 20}
    colour: "#b4965a"
    floor_colour: "#78a050"
    terrain:
      grass: {patches: 6, size: 14}
      brambles: {patches: 4, size: 4}
      water: {patches: 2, size: 7}
      bloodwort: {patches: 3}
      spores: {patches: 4}
      torch: {patches: 2}
    inhabitants: {deal: 6, from: warrens_dweller}
    set_pieces: [&warrens_piece {from: warrens_piece}, *any_piece]
    always: [*whetstone, &warrens_loot {item: {from: [fire_flask, seed_pouch, antidote, blood_vial]}}]
  warrens_2:
    <<: [*second, *warrens]
    exits: [warrens_3]
    set_pieces: [*altar, *warrens_piece]
  warrens_3:
    <<: [*third, *warrens]
    generator: {name: grown, shapes: [round, cavern, box], corridors: 20, doors: 30}
    set_pieces: [*warrens_piece]
    always: [*warrens_loot, *shopkeeper]
    boss: {from: warrens_boss}

  # Wet caves, where whatever shocks or chills reaches far.
  grotto_1: &grotto
    <<: [*level, *first]
    tags: [region, gentle_region]
    exits: [grotto_2]
    generator: {name: caves, openness: 40}
    colour: "#5aa0a0"
    floor_colour: "#5a8296"
    terrain:
      water: {patches: 7, size: 18}
      mud: {patches: 5, size: 8}
      glowcap: {patches: 6}
      gas_trap: {patches: 3}
      grass: {patches: 2, size: 6}
    inhabitants: {deal: 6, from: grotto_dweller}
    set_pieces: [&grotto_piece {from: grotto_piece}, *any_piece]
    always: [*whetstone, &grotto_loot {item: {from: [frost_flask, storm_flask, gas_flask, mana_potion]}}]
  grotto_2:
    <<: [*second, *grotto]
    exits: [grotto_3]
    set_pieces: [*altar, *grotto_piece]
  grotto_3:
    <<: [*third, *grotto]
    generator: {name: caves, openness: 60}
    set_pieces: [*grotto_piece]
    always: [*grotto_loot, *shopkeeper]
    boss: {from: grotto_boss}

  # Narrow ways: foes come one at a time, but from both ends.
  catacombs_1: &catacombs
    <<: [*level, *first]
    tags: [region, gentle_region]
    exits: [catacombs_2]
    generator: {name: maze, chambers: 100, dead_ends: 0, winding: 25}
    width: 47
    height: 23
    loops: 12
    colour: "#bebea5"
    floor_colour: "#8c8278"
    terrain:
      bones: {patches: 5, size: 5}
      dust: {patches: 4, size: 5}
      web: {patches: 3, size: 3}
      spike_trap: {patches: 3}
      fire_trap: {patches: 1}
      torch: {patches: 2}
      water: {patches: 1, size: 5}
    inhabitants: {deal: 6, from: catacombs_dweller}
    set_pieces: [&catacombs_piece {from: catacombs_piece}, *any_piece]
    always: [*whetstone, &catacombs_loot {item: {from: [fire_flask, oil_flask, purity_potion, blink_scroll]}}]
  catacombs_2:
    <<: [*second, *catacombs]
    exits: [catacombs_3]
    set_pieces: [*altar, *catacombs_piece]
  catacombs_3:
    <<: [*third, *catacombs]
    generator: [{name: maze, chambers: 100, dead_ends: 0, winding: 25}, {name: halls, pillars: 100}]
    width: 55
    set_pieces: [*catacombs_piece]
    always: [*catacombs_loot, *shopkeeper]
    boss: {from: catacombs_boss}

  # Open halls cut by lava. The bridges are the places to fight.
  forge_1: &forge
    <<: [*level, *first]
    tags: [region]
    exits: [forge_2]
    generator: {name: halls, rivers: lava, lakes: lava, lake_size: 20, bridge: bridge}
    colour: "#d2785a"
    floor_colour: "#96786e"
    terrain:
      oil: {patches: 3, size: 7}
      black_powder: {patches: 2, size: 6}
      vent: {patches: 5}
      water: {patches: 2, size: 4}
      fire_trap: {patches: 2}
    inhabitants: {deal: 6, from: forge_dweller}
    set_pieces: [&forge_piece {from: forge_piece}, *any_piece]
    always: [*whetstone, &forge_loot {item: {from: [water_flask, fireproof_potion, frost_flask, gale_scroll]}}]
  forge_2:
    <<: [*second, *forge]
    exits: [forge_3]
    set_pieces: [*altar, *forge_piece]
  forge_3:
    <<: [*third, *forge]
    generator: {name: halls, rivers: lava, bridge: bridge}
    set_pieces: [*forge_piece]
    always: [*forge_loot, *shopkeeper]
    boss: {from: forge_boss}

  # Ice beside drops: every blow moves someone.
  glacier_1: &glacier
    <<: [*level, *first]
    tags: [region]
    exits: [glacier_2]
    generator: [{name: caves, openness: 45}, {name: halls, rivers: chasm, pillars: 30, bridge: bridge}]
    colour: "#a0d2f0"
    floor_colour: "#8ca5be"
    terrain:
      ice: {patches: 5, size: 14}
      snow: {patches: 5, size: 9}
      icicles: {patches: 5}
      water: {patches: 2, size: 6}
      glowcap: {patches: 2}
    inhabitants: {deal: 6, from: glacier_dweller}
    set_pieces: [&glacier_piece {from: glacier_piece}, *any_piece]
    always: [*whetstone, &glacier_loot {item: {from: [fire_flask, feather_potion, gale_scroll, oil_flask]}}]
  glacier_2:
    <<: [*second, *glacier]
    exits: [glacier_3]
    set_pieces: [*altar, *glacier_piece]
  glacier_3:
    <<: [*third, *glacier]
    generator: [{name: caves, openness: 60}, {name: halls, lakes: water, lake_size: 25, pillars: 40}]
    set_pieces: [*glacier_piece]
    always: [*glacier_loot, *shopkeeper]
    boss: {from: glacier_boss}

  # Dark rooms full of paper. A fire lights them, and then takes them.
  library_1: &library
    <<: [*level, *first]
    tags: [region]
    exits: [library_2]
    generator: {name: rooms, room_width: 11, doors: 80, pillars: 20}
    colour: "#b48cd2"
    floor_colour: "#a08c78"
    terrain:
      lamp: {patches: 9}
      paper: {patches: 6, size: 10}
      bookshelf: {patches: 7, size: 3}
      blink_glyph: {patches: 2}
      silence_glyph: {patches: 2}
      haste_glyph: {patches: 2}
    inhabitants: {deal: 6, from: library_dweller}
    set_pieces: [&library_piece {from: library_piece}, *any_piece]
    always: [*whetstone, &library_loot {item: {from: [blink_scroll, fear_scroll, charm_scroll, renewal_scroll]}}]
    effects: [dim_light]
  library_2:
    <<: [*second, *library]
    exits: [library_3]
    set_pieces: [*altar, *library_piece]
    effects: [dim_light, {from: condition, chance: 60}]
  library_3:
    <<: [*third, *library]
    generator: {name: rooms, room_width: 15, room_height: 9, doors: 70}
    set_pieces: [*library_piece]
    always: [*library_loot, *shopkeeper]
    boss: {from: library_boss}

  # The last level: what is left of every region, and then the final boss.
  deep_throne: &finale
    <<: *level
    tags: [finale]
    exits: []
    generator: {name: halls, lakes: water, lake_size: 25, pillars: 100}
    colour: "#dc5064"
    floor_colour: "#a0787d"
    lair: 60
    gold: 0
    secret_doors: 0
    terrain:
      torch: {patches: 6}
      bones: {patches: 3, size: 5}
      oil: {patches: 2, size: 6}
      ice: {patches: 2, size: 8}
      bloodwort: {patches: 3}
    inhabitants:
      deal: 4
      from: [warrens_dweller, grotto_dweller, catacombs_dweller, forge_dweller, glacier_dweller, library_dweller]
    set_pieces: [*any_piece]
    always: [{item: whetstone, at: start}, {item: healing_potion}]
    boss: {from: final_boss}

  red_hollow:
    <<: *finale
    generator: {name: caves, openness: 70}
    terrain:
      water: {patches: 4, size: 10}
      grass: {patches: 3, size: 8}
      glowcap: {patches: 6}
      spike_trap: {patches: 3}
      bloodwort: {patches: 3}

terrain:
  lamp: {glyph: "'", colour: yellow, max_amount: 1, light: {radius: 4, colour: "#ffdc96"}}
