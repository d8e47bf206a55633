# A level for each generator, each with all that could cut a way off.
game: dungeon

items:
  iron_key: {glyph: k}
  relic: {glyph: "*"}
  red_gem: {glyph: "*", tags: [gem]}
  blue_gem: {glyph: "*", tags: [gem]}
  green_gem: {glyph: "*", tags: [gem]}
  white_gem: {glyph: "*", tags: [gem]}

terrain:
  iron_door: {glyph: "=", blocks_movement: true, blocks_sight: true, opened_by: iron_key}
  gate: {glyph: "=", blocks_movement: true, opened_by: lever}
  lever: {glyph: \}
  shrine: {glyph: "%"}
  planks: {glyph: "-"}

monsters:
  warden: {hp: 9, glyph: W}
  runaway: {hp: 9, glyph: R}
  hermit: {hp: 9, glyph: H}

set_pieces:
  vault:
    turn: true
    mirror: true
    map: |2
       #####
      ##...##
      #!.!.!D
      ##...##
       #####
    legend:
      "!": {item: {from: gem}, offer: true}
      D: {terrain: iron_door}
  strongroom:
    turn: true
    map: |
      ####GG#
      #.....#
      #.###D###
      #.S!#..>#
      #########
    legend:
      G: {terrain: gate}
      D: {terrain: iron_door}
      S: {tile: secret_door}
      "!": {item: iron_key}
  pit:
    mirror: true
    map: |
      xxxxx
      xx?xxxx
      xxxxxxx
    legend:
      x: [{terrain: chasm}, {terrain: spike_trap, chance: 60}]
      "?": {item: bandage}

levels:
  of_rooms: &level
    depth: 2
    set_pieces: [vault, strongroom, pit]
    secret_doors: 4
    terrain: {chasm: {patches: 6, size: 12, rooms: 1}, spike_trap: 8}
    boss: warden
    monsters: 10
    items: 6
    exits: [next, guardians_hall]
    always:
      - {item: relic, count: 2, at: far}
      - {monster: hermit}
      - {terrain: shrine, at: start}
      - {terrain: fire_trap, count: 3}
    quests: [{from: chase}]
  of_caves: {<<: *level, generator: caves}
  of_grown: {<<: *level, generator: grown}
  of_halls:
    <<: *level
    generator: {name: halls, rivers: [chasm], lakes: [water, chasm], bridge: planks}
  of_maze: {<<: *level, generator: maze}
  mixed: {<<: *level, generator: [{name: caves, share: 2}, maze, {name: halls, lakes: chasm}]}
  small: {<<: *level, width: 40, height: 20, rooms: 3, generator: [caves, grown]}
  drawn:
    <<: *level
    set_pieces: []
    turn: true
    mirror: true
    map: |
      ###############################
      #.......#.........xx..........#
      #.......+.........xx....###D###
      #.......#...??....xx....#.....#
      ####+####...??....xx....#..>..#
         #.#  #.........xx....#######
      ####+#######+#####xx..........#
      #...............#.xx....###G###
      #...............+.xx....#..!..#
      ###############################
    legend:
      x: {terrain: chasm, chance: 90}
      "?": [{tile: wall}, {terrain: water}]
      D: {terrain: iron_door}
      G: {terrain: gate}
      "!": {item: iron_key}

quests:
  chase_1: &chase {tags: [chase], quarry: runaway, guards: [grey_rat], always: {item: relic}}
  chase_2: *chase
  chase_3: *chase
  chase_4: *chase
  chase_5: *chase
  chase_6: *chase
  chase_7: *chase
  chase_8: *chase
