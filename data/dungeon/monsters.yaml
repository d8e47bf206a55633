game: dungeon

monsters:
  goblin:
    glyph: g
    colour: green
    hp: 12
    stats: {strength: 4, agility: 3}
    equipment: [club]
    found: {1: 12, 2: 6}
    group: 2
    flees_below: 30
    experience: 4
    gold: 8
    drops: {club: 10, bandage: 10}

  cave_bat:
    glyph: b
    colour: brown
    hp: 7
    stats: {strength: 3, weapon: 2, agility: 8, speed: 150}
    abilities: [flit]
    found: {1: 5, 2: 3}
    experience: 3

  blood_wolf:
    glyph: w
    colour: red
    hp: 15
    stats: {strength: 5, defense: 1, agility: 6}
    equipment: [fangs]
    found: {1: 4, 2: 6, 3: 3}
    flees_below: 30
    experience: 6

  alpha_wolf:
    glyph: L
    colour: red
    hp: 36
    stats: {strength: 6, defense: 1, agility: 7}
    equipment: [fangs]
    abilities: [rend]
    asleep: 100
    keeps_post: true
    experience: 15

  skeleton:
    glyph: s
    colour: white
    hp: 22
    stats: {strength: 6, defense: 3, agility: 2}
    tags: [undead]
    immune: [bleed, poison]
    equipment: [hand_axe]
    found: {1: 2, 2: 9, 3: 6}
    experience: 9
    gold: 10

  cave_spider:
    glyph: x
    colour: purple
    hp: 14
    stats: {strength: 5, defense: 1, agility: 8}
    immune: [poison]
    equipment: [venom_fangs]
    found: {1: 2, 2: 9, 3: 4}
    group: 2
    asleep: 70
    experience: 7

  ember_imp:
    glyph: i
    colour: orange
    hp: 18
    stats: {strength: 6, weapon: 2, defense: 1, agility: 9}
    immune: [fire]
    abilities: [spit_fire]
    found: {2: 6, 3: 8}
    flees_below: 40
    experience: 10
    gold: 14

  frost_wight:
    glyph: W
    colour: cyan
    hp: 32
    stats: {strength: 9, defense: 3, agility: 4}
    tags: [undead]
    immune: [cold, poison]
    equipment: [frozen_hand]
    found: {2: 2, 3: 9}
    experience: 15
    gold: 20

  orc_warcaller:
    glyph: O
    colour: yellow
    hp: 30
    stats: {strength: 8, defense: 2, agility: 5}
    equipment: [sword]
    abilities: [shout]
    found: {2: 3, 3: 9}
    asleep: 30
    experience: 15
    gold: 25
    drops: {sword: 20, healing_potion: 15}

  guardian:
    glyph: G
    colour: pink
    hp: 130
    stats: {strength: 10, weapon: 5, defense: 4, agility: 4}
    effects: [last_stand]
    abilities: [stone_skin]
    asleep: 100
    keeps_post: true
    experience: 100
    wins_the_run: true

abilities:
  rend:
    cooldown: 4
    range: 1
    on_use:
      - attack: 0
      - apply: {effect: bleed, stacks: 2}
        if: result

  flit:
    cooldown: 8
    on_use:
      - apply: {effect: dodge, turns: 4}

  spit_fire:
    cooldown: 5
    range: 4
    on_use:
      - apply: {effect: burn, turns: 3, power: 3}

  shout:
    cooldown: 10
    range: 5
    on_use:
      - apply: weak

  stone_skin:
    cooldown: 12
    on_use:
      - apply: {effect: shield, turns: 4, power: 6}

effects:
  # The Guardian's first phase, which ends at half its HP.
  last_stand:
    hidden: true
    turns: forever
    on_take_damage:
      - do:
          - say: monster.second_phase
          - apply: fury
          - remove: this
        if: hp * 2 <= max_hp
