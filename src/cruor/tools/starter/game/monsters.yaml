# yaml-language-server: $schema=cruor.schema.json

monsters:
  rat:
    glyph: r                       # Its letter on the map.
    colour: brown
    hp: 6
    stats: {strength: 2, weapon: 2}
    found: {1: 10, 2: 4}           # For each depth, how common it is there.
    group: 3                       # Up to three are found together.
    experience: 2

  goblin:
    glyph: g
    colour: green
    hp: 12
    stats: {strength: 4, weapon: 3, agility: 5}
    found: {1: 4, 2: 8, 3: 10}
    experience: 4
    gold: 10
    drops: {healing_potion: 10}    # A chance, in percent.

  spider:
    glyph: s
    colour: purple
    hp: 10
    stats: {strength: 3, weapon: 2, agility: 10}
    effects: [venomous]            # It is defined below.
    found: {2: 8, 3: 5}
    experience: 5

  goblin_king:
    like: goblin                   # A goblin, but for the keys below.
    glyph: K
    colour: yellow
    hp: 70
    stats: {strength: 9, defense: 1}
    found:                         # Never at random: levels.yaml gives him his place.
    keeps_post: true
    experience: 30
    wins_the_run: true             # His death is the player's victory.

effects:
  venomous:
    turns: forever
    on_attack:                     # A trigger: these actions run whenever its bearer attacks.
      - apply: {effect: poison, turns: 4}
        to: other                  # Whoever was attacked.
        if: event.hit

text:
  en:
    monster.about.spider: Its bite is poisonous.
    monster.about.goblin_king: He never leaves his hall.
    fx.venomous: venom
