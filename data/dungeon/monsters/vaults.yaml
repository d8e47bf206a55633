game: dungeon

# Those first met in the Bone Vaults: the dead, and what crawls among them.
monsters:
  skeleton:
    glyph: s
    colour: white
    hp: 24
    stats: {strength: 9, defense: 3, agility: 2}
    tags: [undead]
    immune: [bleed, poison]
    resist: {blunt: -50}
    equipment: [hand_axe]
    effects: [bony]
    pack: dead
    found: {2: 4, 3: 2}
    experience: 9
    gold: 10
    drops: {hand_axe: 10}

  bone_caller:
    glyph: N
    colour: purple
    hp: 24
    mana: 3
    stats: {strength: 7, weapon: 2, agility: 4}
    abilities: [raise_bones]
    keeps_distance: 4
    pack: dead
    found: {2: 3, 3: 2}
    asleep: 30
    experience: 12
    gold: 25
    drops: {fear_scroll: 30, blood_scroll: 30}

  bone_hound:
    glyph: c
    colour: white
    hp: 12
    stats: {strength: 8, weapon: 2, agility: 5, speed: 130}
    tags: [undead]
    immune: [bleed, poison]
    effects: [bound]
    pack: dead

  revenant:
    glyph: Z
    colour: grey
    hp: 32
    stats: {strength: 14, weapon: 3, agility: 1, speed: 80}
    tags: [undead]
    immune: [poison, mind]
    effects: [restless]
    pack: dead
    found: {2: 5, 3: 3}
    experience: 11
    gold: 12

  ghoul:
    glyph: z
    colour: red
    hp: 29
    stats: {strength: 10, defense: 1, agility: 6}
    tags: [undead]
    equipment: [fangs]
    effects: [blood_scent]
    smell: 14
    found: {2: 4, 3: 3}
    group: 2
    asleep: 20
    flees_below: 25
    experience: 10

  cave_spider:
    glyph: x
    colour: purple
    hp: 20
    stats: {strength: 7, defense: 1, agility: 8}
    immune: [poison, web]
    equipment: [venom_fangs]
    abilities: [spin_web]
    pack: spiders
    found: {2: 5, 3: 2}
    group: 2
    asleep: 70
    experience: 7

  ember_imp:
    glyph: i
    colour: orange
    hp: 28
    stats: {strength: 10, weapon: 2, defense: 1, agility: 9}
    immune: [fire]
    resist: {cold: -50}
    abilities: [spit_fire]
    found: {2: 5, 3: 5}
    flees_below: 40
    experience: 10
    gold: 14
    drops: {fire_flask: 30}

  tar_ooze:
    glyph: j
    colour: brown
    hp: 36
    stats: {strength: 10, speed: 80}
    immune: [bleed, mind, web]
    resist: {fire: -100}
    equipment: [tar_touch]
    effects: [splitting]
    found: {2: 4}
    experience: 4
    drops: {oil_flask: 20}

  acid_beetle:
    glyph: A
    colour: green
    hp: 22
    stats: {strength: 10, defense: 5, agility: 1}
    equipment: [acid_jaws]
    found: {2: 4, 3: 2}
    experience: 8

  grave_moth:
    glyph: m
    colour: pink
    hp: 14
    stats: {strength: 9, weapon: 2, agility: 12}
    resist: {fire: -100}
    effects: [winged]
    abilities: [wing_dust]
    found: {2: 4, 3: 2}
    group: 2
    experience: 6

  ogre:
    glyph: Y
    colour: orange
    hp: 64
    stats: {strength: 14, weapon: 4, defense: 3, agility: 1}
    abilities: [slam]
    found: {2: 3, 3: 3}
    asleep: 80
    experience: 16
    gold: 30
    drops: {maul: 30}

items:
  tar_touch: {slot: weapon, stats: {weapon: 2}, on_hit: [apply: oiled]}
  acid_jaws: {slot: weapon, stats: {weapon: 3}, on_hit: [apply: corroded]}

abilities:
  raise_bones:
    mana: 1
    cooldown: 5
    when: distance(other) <= 8
    on_use:
      - spawn: {monster: bone_hound, side: bearer, effects: [bound]}

  spin_web:
    cooldown: 12
    range: 4
    when: distance(other) > 1 and not other.has(webbed)
    on_use:
      - shoot:
          projectile: web
          on_arrival:
            - apply: webbed

  spit_fire:
    cooldown: 5
    range: 4
    on_use:
      - shoot:
          projectile: fire_bolt
          on_arrival:
            - apply: {effect: burn, turns: 3, power: 3}

  wing_dust:
    cooldown: 8
    range: 2
    on_use:
      - apply: dizzy

  slam:
    cooldown: 5
    when: distance(other) == 1
    on_use:
      - apply: {effect: winding_up, power: 2 * strength}

effects:
  bony:
    <<: &trait {hidden: true, turns: forever}
    on_death: [ground: bones]

  bound:
    <<: *trait
    stacking: replace
    on_turn:
      - kill: true
        if: source.exists and not source.alive

  restless:
    turns: forever
    tags: [helpful]
    before_death:
      - if: not (event.has(fire) or has(fire) or has(cold))
        do:
          - set: {hp: max_hp * 2 / 3}
          - remove: this
          - apply: exposed

  blood_scent:
    <<: *trait
    on_turn:
      - apply: frenzied
        if: blood_within(1)

  frenzied:
    turns: 2
    tags: [helpful]
    modifiers: {speed: 50, defense: -1}

  splitting:
    <<: *trait
    on_take_damage:
      - if: event.has(edged) and hp >= 10
        spawn:
          monster: tar_ooze
          side: bearer
          on_spawn:
            - say: monster.splits
              to: bearer
            - set: {hp: hp / 2, target.hp: hp}
    on_death: [ground: oil]
