game: dungeon

levels:
  # Overgrown and open to the drop: grass to hide in or burn, and chasms to push things into.
  high_gallery:
    depth: 1
    exits: [next]
    generator: {name: grown, corridors: 60, doors: 60}
    width: 61
    height: 29
    rooms: 10
    colour: "#c8aa78"
    floor_colour: "#96a06e"
    monsters: 12
    items: 8
    gold: 40
    terrain:
      grass: {patches: 6, size: 14}
      water: {patches: 3, size: 9}
      chasm: {patches: 2, size: 4}
      torch: {patches: 4, size: 1}
      bloodwort: {patches: 3, size: 1}
      spike_trap: {patches: 3, size: 1}
    absent: {deal: 2, from: [cave_bat, grey_rat, giant_leech, boar, adder, bog_toad, puffball]}
    set_pieces:
      - {from: [goblin_camp, gallery_camp]}
      - pedlars_stall
      - {from: [broken_bridge, gallery_prize]}

  # Dry, cluttered and ready to burn.
  bone_vaults:
    depth: 2
    exits: [next]
    generator: [{name: rooms, share: 3}, {name: maze, chambers: 100, dead_ends: 0, winding: 25}]
    loops: 6
    width: 67
    height: 31
    rooms: 12
    colour: "#a5b4a0"
    floor_colour: "#968c82"
    monsters: 15
    items: 9
    gold: 80
    terrain:
      bones: {patches: 6, size: 6}
      web: {patches: 4, size: 4}
      oil: {patches: 3, size: 8}
      water: {patches: 2, size: 6}
      chasm: {patches: 1, size: 5}
      glowcap: {patches: 6, size: 1}
      gas_trap: {patches: 3, size: 1}
      fire_trap: {patches: 2, size: 1}
      spike_trap: {patches: 2, size: 1}
    absent: {deal: 3, from: [revenant, ghoul, cave_spider, ember_imp, tar_ooze, acid_beetle, grave_moth, ogre]}
    set_pieces:
      - {from: [ossuary, vaults_tomb]}
      - tinkers_stall
      - {from: [spider_nest, vaults_prize]}

  # Flooded and half frozen, and lit by the garrison's torches.
  guardians_hall:
    depth: 3
    exits: [next]
    generator: [{name: rooms, share: 2}, {name: halls, lakes: water, lake_size: 30}]
    width: 67
    height: 31
    rooms: 11
    colour: "#96a5d7"
    floor_colour: "#828caa"
    monsters: 21
    items: 8
    gold: 120
    terrain:
      water: {patches: 5, size: 12}
      ice: {patches: 4, size: 12}
      torch: {patches: 8, size: 1}
      glowcap: {patches: 2, size: 1}
      bloodwort: {patches: 2, size: 1}
      fire_trap: {patches: 3, size: 1}
    absent: {deal: 3, from: [orc_warcaller, blood_witch, watcher, frost_wight, undine, salamander, troll, shade]}
    set_pieces:
      - throne_room
      - relic_stall
      - {from: [frozen_shrine, hall_prize]}

quests:
  blood_trail:
    depth: 1
    quarry: alpha_wolf
    guards: [blood_wolf]
    experience: 10
    reward: {gold: 50, wolfskin_cloak: 1}
