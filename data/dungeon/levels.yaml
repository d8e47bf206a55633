game: dungeon

levels:
  # Overgrown and open to the drop: grass to hide in or burn, and chasms to push things into.
  high_gallery:
    depth: 1
    exits: [next]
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
    set_pieces: [goblin_camp, pedlars_stall, broken_bridge]

  # Dry, cluttered and ready to burn.
  bone_vaults:
    depth: 2
    exits: [next]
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
    set_pieces: [ossuary, tinkers_stall, spider_nest]

  # Flooded and half frozen, and lit by the garrison's torches.
  guardians_hall:
    depth: 3
    exits: [next]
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
    set_pieces: [throne_room, relic_stall, frozen_shrine]

quests:
  blood_trail:
    depth: 1
    quarry: alpha_wolf
    guards: [blood_wolf]
    experience: 10
    reward: {gold: 50, wolfskin_cloak: 1}
