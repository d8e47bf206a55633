game: dungeon

# Those of the Guardian's Hall: its garrison, and creatures of frost, water and fire.
monsters:
  orc_warcaller:
    glyph: O
    colour: yellow
    hp: 52
    stats: {strength: 15, defense: 2, agility: 5}
    equipment: [sword]
    effects: [war_drum]
    abilities: [shout]
    pack: garrison
    found: {3: 6}
    asleep: 30
    experience: 15
    gold: 25
    drops: {sword: 20, healing_potion: 15}

  shield_orc:
    glyph: K
    colour: cyan
    hp: 50
    stats: {strength: 17, weapon: 3, defense: 3, agility: 3}
    abilities: [raise_guard]
    pack: garrison
    found: {3: 6}
    group: 2
    experience: 15
    gold: 20
    drops: {chain_mail: 20}

  blood_witch:
    glyph: V
    colour: red
    hp: 40
    stats: {strength: 13, weapon: 2, agility: 7}
    abilities: [blood_bolt, open_wounds]
    keeps_distance: 3
    pack: garrison
    found: {3: 5}
    experience: 16
    gold: 30
    drops: {blood_scroll: 30, thirsty_blade: 15}

  watcher:
    glyph: e
    colour: white
    hp: 30
    stats: {strength: 10, agility: 2, sight: 10, speed: 80}
    effects: [winged]
    abilities: [stare]
    keeps_distance: 4
    pack: garrison
    found: {3: 4}
    asleep: 0
    keeps_post: true
    experience: 10

  frost_wight:
    glyph: W
    colour: cyan
    hp: 52
    stats: {strength: 15, defense: 3, agility: 4}
    tags: [undead]
    immune: [chill, frozen, slipping, poison]
    resist: {fire: -50, cold: 40}
    equipment: [frozen_hand]
    effects: [rime_trail]
    found: {3: 5}
    experience: 15
    gold: 20
    drops: {frost_flask: 30}

  undine:
    glyph: u
    colour: blue
    hp: 40
    stats: {strength: 14, weapon: 3, agility: 8, speed: 110}
    immune: [bleed, burn]
    effects: [water_born]
    abilities: [water_jet]
    found: {3: 5}
    experience: 13
    drops: {water_flask: 40}

  salamander:
    glyph: S
    colour: orange
    hp: 48
    stats: {strength: 17, weapon: 3, defense: 2, agility: 5}
    immune: [fire]
    effects: [fire_trail]
    found: {3: 5}
    asleep: 80
    keeps_post: true
    experience: 15
    drops: {fireproof_potion: 40}

  troll:
    glyph: T
    colour: green
    hp: 80
    stats: {strength: 18, weapon: 4, defense: 1, agility: 2}
    effects: [regrowth]
    smell: 6
    found: {3: 4}
    experience: 20
    drops: {troll_potion: 50}
    # Twice it will break off to mend. If it can't mend, it has nothing to run for.
    brain: |
      can_mend = has(regrowth) and not (has(burn) or has(poison) or has(cold))
      if foe.visible and can_mend and hp < max_hp / 4 and not mending and retreats < 2
        say(monster.withdraws)
        retreats = retreats + 1
        mending = 4
      end
      if mending and can_mend
        mending = mending - 1
        if not flee and distance(foe) > 1 then wait end
      elsif mending
        say(monster.turns_at_bay)
        mending = 0
      end

  shade:
    glyph: d
    colour: purple
    hp: 28
    stats: {strength: 17, weapon: 3, agility: 9, speed: 120}
    tags: [undead]
    immune: [bleed, poison, web]
    effects: [winged, flickering]
    abilities: [darken]
    found: {3: 4}
    group: 2
    experience: 13
    drops: {vanishing_potion: 30}

items:
  frozen_hand: {slot: weapon, stats: {weapon: 4}, on_hit: [apply: chill]}

abilities:
  shout:
    cooldown: 10
    range: 5
    on_use:
      - apply: weak

  raise_guard:
    cooldown: 7
    when: distance(other) <= 2
    on_use:
      - apply: parrying

  open_wounds:
    cooldown: 6
    range: 5
    when: not other.immune(bleed)
    on_use:
      - apply: {effect: bleed, stacks: 2}

  blood_bolt:
    cooldown: 3
    range: 5
    numbers: {reach: 5, harm: 3, most: 15}
    when: blood_within(reach) > 0
    on_use:
      - damage: min(harm * (1 + blood_within(reach)), most)
      - clean: true
        to: {radius: reach, cells: true}

  stare:
    cooldown: 6
    range: 7
    on_use:
      - apply: marked
      - apply: silenced

  water_jet:
    cooldown: 6
    range: 4
    on_use:
      - shoot:
          projectile: bolt
          on_arrival:
            - damage: 4
            - push: 2
            - ground: water
            - apply: wet

  darken:
    cooldown: 10
    range: 3
    on_use:
      - apply: blinded

effects:
  war_drum:
    <<: &trait {hidden: true, turns: forever}
    aura: {effect: rallied, radius: 3, side: allies, in_sight: true}

  rallied:
    tags: [helpful]
    modifiers: {strength: 2, accuracy: 10}
    immune: [scared]

  parrying:
    turns: 3
    tags: [helpful]
    modifiers:
      defense: {add: 6, if: not cannot_act}
    # It doesn't answer a riposte, or the two could answer each other without end.
    on_attacked:
      - attack: 0
        to: other
        if: distance(other) == 1 and not (cannot_act or event.has(retaliation))
        chance: 70

  rime_trail:
    <<: *trait
    on_move: [ground: {add: rime, amount: 5}]

  water_born:
    <<: *trait
    on_turn:
      - heal: 4
        if: stands_on(water)

  fire_trail:
    <<: *trait
    on_turn:
      - damage: {amount: 5, message: monster.hisses}
        if: has(wet)
    on_move:
      - ground: {add: fire, amount: 3}
        if: not has(wet)
    on_attack:
      - apply: {effect: burn, turns: 2, power: 2}
        to: other
        if: event.hit and not has(wet)

  regrowth:
    turns: forever
    tags: [helpful]
    on_turn:
      - heal: 4
        if: not (has(burn) or has(poison) or has(cold))

  flickering:
    <<: *trait
    on_take_damage:
      - teleport: 3
        if: event.has(attack) and not has(cold)
