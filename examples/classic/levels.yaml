# Six levels of rooms and corridors. Each is like the first, but darker and more dangerous.
levels:
  first:
    depth: 1
    width: 56
    height: 20
    rooms: 7
    generator: {name: rooms, pillars: 0}
    loops: 2
    colour: brown
    monsters: 6
    items: 5
    gold: 40
    affixes: {items: 45}   # The chance that gear is cursed or blessed. See gear.yaml.
    terrain: {lit_floor: {rooms: 7}}
    always: [{item: ration}]
  second:
    like: first
    depth: 2
    monsters: 7
    secret_doors: 1
    terrain: {lit_floor: {rooms: 6}, dart_trap: {patches: 1}}
  third:
    like: second
    depth: 3
    gold: 80
    terrain: {lit_floor: {rooms: 5}, bear_trap: {patches: 2}}
    always: [{item: {from: [enchant_scroll, remove_curse_scroll]}}]
  fourth:
    like: third
    depth: 4
    colour: grey
    monsters: 8
    terrain: {lit_floor: {rooms: 4}, teleport_trap: {patches: 1}}
    always: [{item: ration}]
  fifth:
    like: fourth
    depth: 5
    gold: 120
    generator: [rooms, maze]
    terrain: {lit_floor: {rooms: 3}}
    always: [{item: enchant_scroll}]
  sixth:
    like: fourth
    depth: 6
    colour: red
    monsters: 6
    terrain: {lit_floor: {rooms: 2}}
    set_pieces: [lair]   # See amulet.yaml.

terrain:
  # A room is dark unless it has this floor.
  lit_floor: {glyph: ., colour: "#b4aa8c", max_amount: 1, light: {radius: 1, colour: "#50462d"}}

  dart_trap:
    glyph: ^
    colour: green
    hazard: true
    fools_monsters: true   # So the hero can lead them over it.
    on_enter: [damage: 1d4, apply: poison]
  bear_trap:
    like: dart_trap
    colour: grey
    on_enter: [apply: {effect: held, turns: 4}]
  teleport_trap:
    like: dart_trap
    colour: purple
    on_enter: [ground: {remove: teleport_trap}, teleport: 20]

items:
  gold: {glyph: "*", colour: yellow, tags: [money]}

# No level stays empty for long. A tag in `spawn` stands for any monster that has it, by the weights
# of `found` at this depth.
effects:
  wandering_monsters:
    hidden: true
    on_turn:
      - if: age % if(hero.carries(amulet), 40, 120) == 39
        to: hero
        spawn: {monster: wanderer, on_spawn: [teleport: 20]}

patch:
  roguelike:
    rules: {effects: [wandering_monsters]}

text:
  en:
    level.first: The First Level
    level.second: The Second Level
    level.third: The Third Level
    level.fourth: The Fourth Level
    level.fifth: The Fifth Level
    level.sixth: The Sixth Level
    item.gold: gold piece

tests:
  - name: in the dark she sees only what is beside her, or in a lit room
    class: adventurer
    creatures:
      kobold: {mind: asleep}
      snake: {mind: asleep}
      orc: {mind: asleep}
    map: |
      ############
      #k@..s...o,#
      ############
    legend: {",": lit_floor}
    steps:
      - expect: {sees: [kobold, orc]}
