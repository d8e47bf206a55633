# The glacier: cold things, pushers and ambushers. Snow doesn't slow the `snow_born`.
patch:
  monsters:
    # These come from deep in the dungeon, so they are brought down to the strength of depth 1.
    frost_wight:
      tags+: [glacier_dweller, snow_born]
      found:
      hp: 16
      stats: {strength: 4, defense: 1}
      resist: {cold: 25}
      experience: 6
      gold: 10
    troll:
      <<: &dweller {tags+: [glacier_dweller], found: }
      hp: 26
      stats: {strength: 6, weapon: 3, defense: 0}
      experience: 8
    ogre: {<<: *dweller, hp: 28, stats: {strength: 6, weapon: 3, defense: 2}, experience: 8, gold: 15}

  effects:
    regrowth:
      on_turn:
        - heal: max_hp / 13
          if: not (has(burn) or has(poison) or has(cold))

monsters:
  yeti:
    glyph: y
    colour: white
    hp: 22
    stats: {strength: 6, weapon: 2, agility: 2}
    tags: &native [glacier_dweller, snow_born]
    abilities: [hurl_boulder]
    experience: 7

  snow_lynx:
    glyph: f
    colour: "#dcc8a0"
    hp: 13
    stats: {strength: 5, weapon: 2, agility: 7, speed: 120}
    tags: *native
    immune: [slipping]
    abilities: [bite_and_bolt]
    experience: 5

  snow_owl:
    glyph: v
    colour: yellow
    hp: 10
    stats: {strength: 4, weapon: 2, agility: 7, speed: 120}
    tags: *native
    effects: [winged, preying]
    experience: 4

  musk_ox:
    glyph: U
    colour: brown
    hp: 24
    stats: {strength: 5, defense: 1, agility: 1}
    tags: *native
    immune: [slipping]
    equipment: [ox_horn]
    asleep: 70
    experience: 6

  frost_sprite:
    glyph: s
    colour: blue
    hp: 9
    mana: 3
    stats: {strength: 4, weapon: 2, agility: 8}
    tags: *native
    immune: [chill]
    effects: [winged]
    abilities: [wall_in]
    experience: 4
    drops: {frost_flask: 25}

  prism_beetle:
    glyph: A
    colour: pink
    hp: 14
    stats: {strength: 5, weapon: 2, defense: 1, speed: 90}
    tags: *native
    effects: [prismatic]
    experience: 5

  living_snowball:
    glyph: o
    colour: "#dcf0ff"
    hp: 13
    stats: {strength: 4, weapon: 2}
    tags: *native
    immune: [bleed, mind]
    resist: {fire: -100}
    effects: [rolling]
    group: 2
    experience: 4

  blizzard_spirit:
    glyph: z
    colour: grey
    hp: 14
    stats: {strength: 5, weapon: 1, agility: 5}
    tags: *native
    immune: [bleed, chill]
    effects: [winged, blizzard]
    experience: 5

  kobold_pikeman:
    glyph: k
    colour: red
    hp: 12
    stats: {strength: 4, weapon: 2, agility: 4}
    tags: *native
    abilities: [pike_thrust]
    keeps_distance: 2
    pack: kobolds
    group: 2
    experience: 4
    gold: 8

  # Its fellow boss is the twin drake, in forge.yaml.
  frost_giant:
    glyph: H
    colour: "#96c8ff"
    hp: 60
    mana: 2
    stats: {strength: 6, weapon: 3, agility: 1}
    tags: [boss, glacier_boss, snow_born]
    immune: [mind, slipping]
    abilities: [ice_over, hurl_boulder, strike_near]
    asleep: 100
    keeps_post: true
    experience: 25
    gold: 40
    # He ices over as the fight begins, and again at half his HP.
    brain: |
      if not foe.visible then return end
      if hp * 2 <= max_hp * mana and use(ice_over) then return end
      if distance(foe) > 2
        use(hurl_boulder)
      elsif distance(foe) == 1
        blows = blows % 4 + 1
        if blows == 4 then use(strike_near) end
      end

items:
  ox_horn:
    slot: weapon
    stats: {weapon: 2}
    on_hit:
      - push: 1
      - {damage: {amount: strength / 2 + 1, message: monster.pinned}, if: not result}

abilities:
  hurl_boulder:
    cooldown: 6
    range: 7
    when: distance(other) > 2
    on_use:
      - {ground: {add: early_warning, amount: 2}, to: {around: other, radius: 1, cells: true}}
      - {apply: {effect: striking, turns: 3, power: 2 * strength}, to: bearer}

  bite_and_bolt:
    cooldown: 4
    range: 1
    when: not (has(cold) or has(bleed) or cannot_move)
    on_use:
      - attack: 2
      - {do: [push: {cells: 3, away_from: other}, apply: vanished], to: bearer}

  # The blocks rise on the far side of its foe.
  wall_in:
    mana: 1
    cooldown: 8
    range: 4
    on_use:
      - ground: {add: ice_block, amount: 6}
        to: {around: other, radius: 1, cells: true}
        if: >-
          not target.exists
          and (ground.x - other.x) * (other.x - x) + (ground.y - other.y) * (other.y - y) > 0

  pike_thrust:
    range: 2
    when: distance(other) == 2
    on_use: [attack: 2]

  ice_over:
    mana: 1
    on_use:
      - apply: ice_plates
      - {attack: 0, to: {radius: 1, side: enemies, at_most: 1}}

effects:
  preying:
    <<: &innate {hidden: true, turns: forever}
    before_attack:
      - set: {event.damage_bonus: event.damage_bonus + strength / 2 + 1}
        if: other.hp * 2 < other.max_hp

  prismatic:
    <<: *innate
    on_take_damage:
      - damage: {amount: "min(event.amount / 2, strength)"}
        to: other
        if: distance(other) > 1 and not event.has(damaging)

  rolling:
    <<: *innate
    on_move: [{apply: gathered_snow, if: mind(hunting) and not event.forced}]

  gathered_snow:
    turns: 3
    stacking: stack
    max_stacks: 5
    tags: [helpful]
    modifiers:
      strength: {multiply: 1 + stacks / 4}
    on_attack: &crumble [remove: {effects: this, quietly: true}]
    on_take_damage: *crumble

  blizzard:
    <<: *innate
    aura: {effect: snow_blind, radius: 2, side: enemies, in_sight: true}

  snow_blind:
    tags: [harmful]
    modifiers:
      sight: {cap: 2}

  ice_plates:
    turns: forever
    stacks: 4
    stacking: replace
    label: stacks
    tags: [helpful]
    before_take_damage:
      - set: {event.amount: event.amount / 3}
      - set: {stacks: "stacks - if(event.has(fire) or event.has(blunt), 2, 1)"}
