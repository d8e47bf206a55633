# The grotto: amphibians, eels and slimes.
patch:
  monsters:
    cave_bat: &dweller {tags+: [grotto_dweller], found: }
    puffball: *dweller
    giant_leech: &swimmer {tags+: [grotto_dweller, amphibious], found: }
    bog_toad: *swimmer
    # These come from deep in the dungeon, so they are brought down to the strength of depth 1.
    undine: {<<: *swimmer, hp: 15, stats: {strength: 5, weapon: 2, agility: 6}, experience: 6}
    acid_beetle: {<<: *dweller, hp: 11, stats: {strength: 5, defense: 3}, experience: 5}

  effects:
    water_born:
      on_turn: [{heal: max_hp / 8, if: stands_on(water)}]

monsters:
  spark_eel:
    glyph: e
    colour: yellow
    hp: 13
    stats: {strength: 5, weapon: 1, agility: 5}
    tags: [grotto_dweller, amphibious]
    immune: [shock]
    abilities: [eel_shock]
    keeps_post: true
    experience: 5

  bullfrog:
    glyph: f
    colour: "#a0dc64"
    hp: 16
    stats: {strength: 5, weapon: 2, agility: 3}
    tags: [grotto_dweller, amphibious]
    abilities: [pounce]
    group: 2
    experience: 5

  cave_crab:
    glyph: c
    colour: red
    hp: 13
    stats: {strength: 5, defense: 2, agility: 2}
    tags: [grotto_dweller, amphibious]
    equipment: [pincer]
    experience: 5

  balm_jelly:
    glyph: j
    colour: pink
    hp: 9
    stats: {strength: 4, weapon: 1, speed: 70}
    tags: [grotto_dweller]
    immune: [bleed, mind]
    effects: [winged, balm_filled]
    asleep: 0
    experience: 3

  snapping_turtle:
    glyph: T
    colour: "#8caa78"
    hp: 24
    stats: {strength: 11, weapon: 3, defense: 1, speed: 50}
    tags: [grotto_dweller, amphibious]
    experience: 7

  midge_swarm:
    glyph: y
    colour: grey
    hp: 12
    stats: {strength: 4, weapon: 1, speed: 120}
    tags: [grotto_dweller]
    immune: [bleed, web]
    effects: [winged, diffuse]
    asleep: 0
    experience: 4

  # Bosses
  storm_eel:
    <<: &boss {immune: [mind], asleep: 100, keeps_post: true, experience: 25, gold: 40}
    glyph: E
    colour: "#b4dcff"
    hp: 75
    stats: {strength: 8, weapon: 2, defense: 2, agility: 4}
    tags: [boss, grotto_boss, amphibious]
    immune: [mind, shock]
    abilities: [flood_floor, charge_water]
    brain: |
      if not foe.visible then return end
      beat = beat % if(hp * 2 < max_hp, 4, 6) + 1
      if beat == 1
        use(flood_floor)
      elsif beat == 2
        use(charge_water)
      end

  slime_mother:
    <<: *boss
    glyph: J
    colour: "#64f0b4"
    hp: 60
    mana: 3
    stats: {strength: 6, weapon: 2, speed: 80}
    tags: [boss, grotto_boss, amphibious]
    immune: [mind, web]
    effects: [shedding]

  slimelet:
    glyph: s
    colour: "#a0ffd2"
    hp: 7
    stats: {strength: 3, weapon: 1, speed: 80}
    tags: [amphibious]
    immune: [bleed, web]

items:
  pincer: {slot: weapon, stats: {weapon: 2}, on_hit: [apply: pinched]}

abilities:
  eel_shock:
    cooldown: 4
    when: distance(other) <= 4 and other.has(wet)
    on_use:
      - damage: {amount: strength + 1, tags: [shock], message: monster.shocked}
        to: {radius: 4, in_sight: true}
        if: target.has(wet)

  flood_floor:
    range: 7
    on_use:
      - ground: water
        to: {around: other, radius: 1, cells: true, order: random, at_most: 4}
      - ground: water

  # She has two moves to find dry ground.
  charge_water:
    on_use:
      - ground: {add: early_warning, amount: 2}
        to: {radius: 6, cells: true}
        if: ground.has(water)
      - apply: {effect: striking_hard, turns: 3, power: 2 * strength}

effects:
  pinched:
    turns: 3
    stacking: ignore
    tags: [harmful]
    flags: [cannot_move]
    on_deal_damage: [{remove: this, if: other.is(source)}]

  balm_filled:
    <<: &innate {hidden: true, turns: forever}
    on_death: [{heal: max_hp, to: {radius: 2, in_sight: true}}]

  diffuse:
    <<: *innate
    before_take_damage:
      - set: {event.amount: "min(event.amount, ceil(max_hp / 4))"}
        if: event.has(attack)
        else: [set: {event.amount: event.amount * 2}]

  # One slimelet for each quarter of her HP that she loses.
  shedding:
    <<: *innate
    on_take_damage:
      - if: mana and hp * 4 <= max_hp * mana
        do:
          - set: {mana: mana - 1}
          - say: monster.sheds
          - spawn: {monster: slimelet, side: bearer, effects: [rejoining]}

  rejoining:
    turns: 5
    on_expire:
      - {heal: 2 * hp, to: source}
      - vanish: true
