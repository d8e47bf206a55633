# The forge: constructs, imps and orcs.
patch:
  monsters:
    # These come from deep in the dungeon, so they are brought down to the strength of depth 1.
    ember_imp:
      <<: &dweller {tags+: [forge_dweller], found: }
      hp: 12
      stats: {strength: 4, defense: 0, agility: 7}
      experience: 5
    tar_ooze: {<<: *dweller, hp: 22, stats: {strength: 4}, experience: 3}
    orc_warcaller: {<<: *dweller, hp: 18, stats: {strength: 4, defense: 1}, experience: 6, gold: 15}
    shield_orc: {<<: *dweller, hp: 16, stats: {strength: 5, defense: 1}, experience: 6, gold: 10}
    salamander: {<<: *dweller, hp: 17, stats: {strength: 5, defense: 1}, experience: 6}

  abilities:
    spit_fire:
      on_use:
        - shoot:
            projectile: fire_bolt
            on_arrival: [apply: {effect: burn, turns: 3, power: 1 + strength / 4}]

  effects:
    # Only a large piece splits, so a deep ooze doesn't fill the room.
    splitting:
      on_take_damage:
        - if: event.has(edged) and hp * 3 >= max_hp
          spawn:
            monster: tar_ooze
            side: bearer
            on_spawn:
              - {say: monster.splits, to: bearer}
              - set: {hp: hp / 2, target.hp: hp, target.experience: 0}

monsters:
  clockwork_bomb:
    glyph: b
    colour: red
    hp: 12
    stats: {strength: 6, defense: 1}
    tags: [forge_dweller, never_elite]
    immune: &construct [bleed, poison, mind]
    effects: [harmless]
    abilities: [light_fuse]
    experience: 4

  iron_golem:
    glyph: I
    colour: grey
    hp: 22
    stats: {strength: 5, weapon: 2, defense: 3, speed: 90}
    tags: [forge_dweller]
    immune: *construct
    effects: [boiler]
    experience: 8

  flame_turret:
    glyph: t
    colour: "#ffb478"
    hp: 14
    stats: {strength: 6, defense: 1}
    tags: [forge_dweller, never_elite]
    immune: [bleed, poison, mind, fire]
    effects: [rooted, harmless]
    abilities: [flame_lines]
    asleep: 0
    experience: 4
    drops: {oil_flask: 40}

  orc_smith:
    glyph: k
    colour: white
    hp: 17
    stats: {strength: 5, weapon: 2, defense: 1, agility: 2}
    tags: [forge_dweller]
    abilities: [heat_metal]
    pack: garrison
    experience: 6
    gold: 15

  orc_reaver:
    glyph: o
    colour: green
    hp: 20
    stats: {strength: 6, weapon: 3, agility: 3}
    tags: [forge_dweller]
    effects: [wild_swings]
    pack: garrison
    experience: 6
    gold: 10

  orc_jailer:
    glyph: J
    colour: purple
    hp: 19
    stats: {strength: 5, weapon: 2, defense: 1, agility: 2, speed: 80}
    tags: [forge_dweller]
    abilities: [throw_shackle]
    pack: garrison
    experience: 6
    gold: 10

  firebird:
    glyph: f
    colour: pink
    hp: 10
    stats: {strength: 5, weapon: 2, agility: 6, speed: 120}
    tags: [forge_dweller]
    immune: [fire]
    effects: [winged, rekindling]
    experience: 6

  firebird_egg:
    glyph: e
    colour: "#ffc8c8"
    hp: 8
    immune: [fire, bleed, mind]
    effects: [rooted, harmless, hatching]

  # Bosses
  forge_master:
    <<: &boss {immune: [mind], asleep: 100, keeps_post: true, experience: 25, gold: 40}
    glyph: F
    colour: "#ffd700"
    hp: 68
    stats: {strength: 6, weapon: 3, defense: 2, agility: 2}
    tags: [boss, forge_boss]
    immune: [mind, fire]
    effects: [boiler]
    abilities: [strike_cross, heat_metal]
    # Like his golems, he overheats. Once he is hurt, he heats her weapon too.
    brain: |
      if not foe.visible then return end
      beat = beat % 5 + 1
      if beat == 2
        use(strike_cross)
      elsif beat == 3 and hp * 2 < max_hp
        use(heat_metal)
      end

  twin_drake:
    <<: *boss
    glyph: D
    colour: "#dc96ff"
    hp: 68
    stats: {strength: 6, weapon: 2, defense: 1, agility: 3}
    tags: [boss, forge_boss, glacier_boss, snow_born]
    immune: [mind, slipping]
    abilities: [fire_breath, frost_breath]
    # The heads take turns, and breathe more often once it is hurt.
    brain: |
      if not foe.visible then return end
      wait_for = wait_for - 1
      if wait_for > 0 then return end
      if has(fire_head)
        breathed = use(frost_breath)
      else
        breathed = use(fire_breath)
      end
      if breathed then wait_for = if(hp * 2 < max_hp, 3, 4) end

abilities:
  light_fuse:
    when: distance(other) == 1 and not has(wet)
    on_use:
      - {ground: {add: early_warning, amount: 2}, to: {radius: 2, cells: true, in_sight: true}}
      - apply: lit_fuse

  flame_lines:
    cooldown: 3
    when: distance(other) <= 6 and (other.x == x or other.y == y)
    on_use:
      - ground: {add: warning, amount: 2}
        to: {radius: 6, cells: true, in_sight: true}
        if: ground.x == x or ground.y == y
      - apply: striking_fire

  heat_metal:
    cooldown: 10
    range: 3
    when: not other.has(wet)
    on_use: [apply: {effect: hot_grip, power: strength / 2}]

  throw_shackle:
    cooldown: 10
    range: 2
    on_use: [apply: {effect: shackled, power: strength / 2 + 1}]

  fire_breath:
    range: 6
    on_use:
      - ground: {add: warning, amount: 2}
        to: {around: other, radius: 3, cells: true}
        if: ground.y == other.y
      - {do: [apply: striking_fire, apply: fire_head], to: bearer}

  frost_breath:
    range: 6
    on_use:
      - ground: {add: warning, amount: 2}
        to: {around: other, radius: 3, cells: true}
        if: ground.x == other.x
      - {do: [apply: striking_frost, apply: frost_head], to: bearer}

effects:
  lit_fuse:
    like: striking
    turns: 3
    power: 2 * strength
    on_gain_effect: [{remove: this, if: event.has(wet) or event.has(cold)}]
    on_expire+: [ground: {add: fire, amount: 3}, kill: true]

  boiler:
    <<: &innate {hidden: true, turns: forever}
    on_attack: [apply: heating_up]

  heating_up:
    turns: 6
    stacking: stack
    max_stacks: 3
    modifiers: {strength: stacks}
    on_repeat:
      - if: stacks == 3
        do: [remove: {effects: this, quietly: true}, apply: overheated]

  overheated:
    turns: 3
    tags: [harmful]
    flags: [cannot_move, cannot_attack, cannot_cast]
    modifiers:
      defense: {set: 0}

  hot_grip:
    turns: 4
    power: 2
    tags: [harmful]
    on_attack: [damage: {amount: power, tags: [fire]}]
    on_gain_effect: [{remove: this, if: event.has(wet) or event.has(cold)}]

  shackled:
    turns: 6
    power: 3
    tags: [harmful]
    on_turn:
      - remove: this
        if: not source.alive
        else: [{damage: power, if: distance(source) > 2}]

  wild_swings:
    <<: *innate
    on_attack:
      - damage: {amount: strength, message: monster.swept}
        to: {radius: 1}
        if: not target.is(other)

  rekindling:
    <<: *innate
    before_death:
      - if: not (has(wet) or has(cold))
        do: [set: {hp: max_hp}, say: monster.leaves_egg, become: firebird_egg]

  hatching:
    turns: 5
    before_act: [cancel: true]
    on_expire: [say: monster.hatches, become: firebird]

  fire_head:
    turns: forever
    cancels: [frost_head]
    resist: {fire: 100, cold: -50}

  frost_head:
    turns: forever
    cancels: [fire_head]
    resist: {cold: 75, fire: -50, attack: -25}
