game: dungeon

# Those first met in the High Gallery: a goblin band, a wolf pack, and what lives in the grass.
monsters:
  goblin:
    glyph: g
    colour: green
    hp: 14
    stats: {strength: 5, agility: 3}
    equipment: [club]
    pack: goblins
    found: {1: 12, 2: 3}
    group: 2
    flees_below: 30
    experience: 4
    gold: 8
    drops: {club: 10, bandage: 10}

  goblin_archer:
    glyph: a
    colour: green
    hp: 9
    stats: {strength: 5, weapon: 3, agility: 4}
    abilities: [shoot_arrow]
    keeps_distance: 3
    pack: goblins
    found: {1: 6, 2: 4}
    experience: 4
    gold: 8
    drops: {dart: 40}

  goblin_shaman:
    glyph: h
    colour: pink
    hp: 10
    mana: 5
    stats: {strength: 3, weapon: 1, agility: 3}
    abilities: [mend, spur]
    keeps_distance: 3
    pack: goblins
    found: {1: 3, 2: 3, 3: 2}
    experience: 5
    gold: 12
    drops: {healing_potion: 20, mana_potion: 20}

  cave_bat:
    glyph: b
    colour: brown
    hp: 7
    stats: {strength: 4, weapon: 2, agility: 8, speed: 150}
    effects: [winged]
    abilities: [flit]
    found: {1: 5, 2: 3}
    experience: 3

  grey_rat:
    glyph: r
    colour: grey
    hp: 5
    stats: {strength: 3, weapon: 2, agility: 4}
    effects: [swarming]
    pack: rats
    found: {1: 4, 2: 2}
    group: 4
    experience: 2
    # It hangs back for a few turns while its fellows catch up, and the last one loses its nerve.
    brain: |
      if not foe.visible
        return
      elsif ally.has(grey_rat)
        had_company = 1
        if distance(foe) == 2 and distance(ally) > 2 and waited < 3
          waited = waited + wait
        end
      elsif had_company and not ally.visible and fright < 3
        if flee
          if not fright then say(monster.flees) end
          fright = fright + 1
        end
      end

  blood_wolf:
    glyph: w
    colour: red
    hp: 15
    stats: {strength: 6, defense: 1, agility: 6}
    equipment: [fangs]
    smell: 8
    pack: wolves
    found: {1: 4, 2: 4, 3: 3}
    group: 2
    flees_below: 30
    experience: 6

  alpha_wolf:
    glyph: L
    colour: red
    hp: 36
    stats: {strength: 9, defense: 1, agility: 7}
    equipment: [fangs]
    abilities: [rend, howl]
    smell: 5
    pack: wolves
    asleep: 100
    keeps_post: true
    experience: 15
    # After a deep wound it draws off while the foe bleeds, and lets its pack in. It howls when
    # it is hurt, or has lost them.
    brain: |
      if not foe.visible
        return
      end
      has_pack = ally.has(blood_wolf)
      had_pack = had_pack or has_pack

      if circling
        circling = 0
        if flee then say(monster.circles) end
      elsif (hp * 2 < max_hp or had_pack and not has_pack) and use(howl)
        had_pack = 0
      elsif distance(foe) == 1 and ready(rend) and chance(75) and use(rend)
        circling = foe.stacks_of(bleed) >= 3 and not foe.wounded
      end

  giant_leech:
    glyph: l
    colour: purple
    hp: 16
    stats: {strength: 4, agility: 1, speed: 75}
    equipment: [fangs]
    effects: [blood_feeder]
    smell: 12
    found: {1: 4, 2: 3}
    asleep: 0
    experience: 5
    drops: {blood_vial: 50}

  boar:
    glyph: B
    colour: brown
    hp: 26
    stats: {strength: 7, weapon: 3, defense: 1, agility: 2}
    abilities: [charge]
    found: {1: 4}
    asleep: 70
    experience: 7

  adder:
    glyph: n
    colour: yellow
    hp: 6
    stats: {strength: 2, agility: 7}
    immune: [poison]
    equipment: [venom_fangs]
    effects: [lurking]
    found: {1: 4}
    asleep: 0
    keeps_post: true
    experience: 4
    drops: {antidote: 25}

  bog_toad:
    glyph: t
    colour: cyan
    hp: 20
    stats: {strength: 6, weapon: 2, agility: 1, speed: 70}
    abilities: [tongue]
    found: {1: 4, 2: 2}
    keeps_post: true
    experience: 5
    drops: {water_flask: 30}

  puffball:
    glyph: p
    colour: green
    hp: 4
    stats: {strength: 2, weapon: 1, speed: 60}
    immune: [poison, bleed]
    effects: [winged, gas_filled]
    found: {1: 3, 2: 4}
    asleep: 0
    experience: 2

items:
  # What monsters are born with is never found or dropped.
  fangs: {slot: weapon, tags: [edged], stats: {weapon: 3}}

  venom_fangs:
    slot: weapon
    stats: {weapon: 2}
    on_hit:
      - apply: {effect: poison, turns: 5, power: 2}
        chance: 50

abilities:
  shoot_arrow:
    cooldown: 2
    range: 6
    when: distance(other) > 1
    on_use:
      - shoot:
          projectile: arrow
          on_arrival:
            - attack: 0

  mend:
    mana: 1
    cooldown: 3
    range: 6
    aim: ally
    when: other.hp < other.max_hp
    on_use:
      - remove: bleed
      - heal: 4 + 3 * depth

  spur:
    mana: 1
    cooldown: 10
    range: 6
    aim: ally
    when: not other.has(quickened)
    on_use:
      - apply: {effect: quickened, turns: 6}

  flit:
    cooldown: 8
    on_use:
      - apply: {effect: dodge, turns: 4}

  rend:
    cooldown: 3
    range: 1
    on_use:
      - attack: 0
      - apply: {effect: bleed, stacks: 2}
        if: result

  howl:
    cooldown: 20
    when: other.exists and hp * 2 < max_hp
    on_use:
      - apply: {effect: quickened, turns: 5}
        to: {radius: 8, side: own_side}
        if: target.has(blood_wolf) or target.has(alpha_wolf)

  charge:
    cooldown: 7
    range: 4
    when: distance(other) > 1 and not cannot_move
    on_use:
      - push: {cells: 1 - distance(other), away_from: other}
        to: bearer
      - do: [attack: 3, push: 2]
        if: distance(other) == 1
      - apply: {effect: exposed, turns: 3}
        to: bearer

  tongue:
    cooldown: 7
    range: 4
    when: distance(other) > 1
    on_use:
      - push: -3
      - apply: wet
      - apply: mired

effects:
  swarming:
    <<: &trait {hidden: true, turns: forever}
    before_attack:
      - set: {event.damage_bonus: event.damage_bonus + allies_within(2)}

  blood_feeder:
    <<: *trait
    on_turn:
      - to: {radius: 1, cells: true}
        if: ground.blood
        do:
          - clean: true
          - do: [apply: gorged, heal: 3]
            to: bearer
            if: result

  gorged:
    turns: 40
    stacking: stack
    max_stacks: 5
    tags: [helpful]
    modifiers: {strength: stacks, max_hp: 3 * stacks, speed: 5 * stacks}
    on_death:
      - blood: 1
        to: {radius: 1, cells: true, order: random, at_most: stacks}

  lurking:
    turns: forever
    tags: [helpful]
    flags: [unseen]
    on_attack: [remove: this]
    on_take_damage: [remove: this]

  gas_filled:
    <<: *trait
    on_death:
      - say: monster.bursts
      - ground: {add: marsh_gas, amount: 7}
        to: {radius: 1, cells: true}
      - ground: {add: fire, amount: 2}
        if: event.has(fire)
