# The catacombs: the undead, spiders and curses.
patch:
  monsters:
    # These come from deep in the dungeon, so they are brought down to the strength of depth 1.
    skeleton:
      <<: &dweller {tags+: [catacombs_dweller], found: }
      hp: 13
      stats: {strength: 4, defense: 1}
      experience: 5
    bone_caller: {<<: *dweller, hp: 12, mana: 2, stats: {strength: 3}, experience: 6, gold: 15}
    bone_hound: {hp: 6, stats: {strength: 3}}
    revenant: {<<: *dweller, hp: 15, stats: {strength: 6}, experience: 6}
    ghoul: {<<: *dweller, hp: 14, stats: {strength: 4, defense: 0}, experience: 5}
    cave_spider: {<<: *dweller, hp: 10, stats: {strength: 3, defense: 0}, experience: 4}
    grave_moth: {<<: *dweller, hp: 7, stats: {strength: 4, agility: 10}, experience: 3}

monsters:
  mummy:
    glyph: M
    colour: "#dcc896"
    hp: 22
    stats: {strength: 5, agility: 1, speed: 80}
    tags: [catacombs_dweller, undead]
    immune: [bleed, poison]
    resist: {fire: -100}
    equipment: [withering_hand]
    pack: dead
    experience: 6
    gold: 15
    drops: {bandage: 60}

  banshee:
    glyph: b
    colour: cyan
    hp: 12
    stats: {strength: 5, weapon: 1, agility: 6}
    tags: [catacombs_dweller, undead]
    immune: [bleed, web]
    effects: [winged]
    abilities: [keen_wail]
    experience: 5

  poltergeist:
    glyph: p
    colour: blue
    hp: 11
    stats: {strength: 4, weapon: 2, agility: 8}
    tags: [catacombs_dweller, undead]
    immune: [bleed, web]
    effects: [winged]
    abilities: [displace]
    experience: 4

  brood_spider:
    glyph: X
    colour: brown
    hp: 17
    stats: {strength: 5, weapon: 2, agility: 2, speed: 80}
    tags: [catacombs_dweller]
    immune: [web]
    effects: [brooding]
    pack: spiders
    experience: 7

  spiderling:
    glyph: y
    colour: "#c8a0dc"
    hp: 2
    stats: {strength: 3, weapon: 1, agility: 5}
    immune: [web]
    pack: spiders

  grave_hexer:
    glyph: h
    colour: green
    hp: 12
    stats: {strength: 4, weapon: 2, agility: 4}
    tags: [catacombs_dweller]
    abilities: [hex_steps]
    pack: dead
    experience: 5
    gold: 12

  crypt_knight:
    glyph: K
    colour: "#aab4dc"
    hp: 22
    stats: {strength: 5, weapon: 2, defense: 1, agility: 1}
    tags: [catacombs_dweller, undead]
    immune: [poison]
    effects: [bodyguard]
    pack: dead
    experience: 7
    gold: 10

  # Bosses
  spider_queen:
    <<: &boss {immune: [mind], asleep: 100, keeps_post: true, experience: 25, gold: 40}
    glyph: S
    colour: "#f050a0"
    hp: 62
    mana: 1
    stats: {strength: 6, weapon: 3, defense: 1, agility: 5}
    tags: [boss, catacombs_boss]
    immune: [mind, web]
    abilities: [hatch_brood, weave_webs, pounce]
    # She webs the floor and springs back, and then pounces: step to a cell with no web.
    brain: |
      if not foe.visible then return end
      if hp * 2 < max_hp and use(hatch_brood) then return end
      beat = beat % 6 + 1
      if beat == 3
        use(weave_webs)
      elsif beat == 4
        use(pounce)
      end

  lich:
    <<: *boss
    glyph: L
    colour: "#96f0c8"
    hp: 48
    mana: 2
    stats: {strength: 6, weapon: 2, agility: 3}
    tags: [boss, catacombs_boss, library_boss, undead]
    immune: [mind]
    abilities: [raise_urn, strike_chequer]
    # An urn as the fight begins, and another at half its HP.
    brain: |
      if not foe.visible then return end
      if hp * 2 <= max_hp * mana and use(raise_urn) then return end
      beat = beat % 4 + 1
      if beat == 3 then use(strike_chequer) end

  soul_urn:
    glyph: u
    colour: "#c8ffe6"
    hp: 10
    immune: [bleed, mind, striking]
    effects: [rooted, harmless]

items:
  withering_hand: {slot: weapon, stats: {weapon: 2}, on_hit: [apply: withered]}

abilities:
  keen_wail:
    cooldown: 8
    when: distance(other) <= 4
    on_use: [apply: wailing]

  displace:
    cooldown: 8
    range: 3
    on_use: [teleport: 3]

  hex_steps:
    cooldown: 9
    range: 5
    on_use: [apply: {effect: step_hex, power: strength / 2 + 1}]

  weave_webs:
    range: 7
    on_use:
      - ground: web
        to: {around: other, radius: 1, cells: true, order: random, at_most: 4}
        if: not target.exists
      - {push: {cells: 2, away_from: other}, to: bearer}

  hatch_brood:
    mana: 1
    on_use: [{spawn: {monster: spiderling, side: bearer}, times: 3}]

  raise_urn:
    mana: 1
    on_use:
      - spawn:
          monster: soul_urn
          side: bearer
          effects: [bound, soul_keeping]
          on_spawn: [teleport: 2]

effects:
  withered:
    turns: 5
    tags: [harmful]
    flags: [no_recovery]
    before_heal: [set: {event.amount: event.amount / 2}]

  wailing:
    turns: 4
    before_act: [cancel: true]
    on_take_damage: [{remove: this, if: not event.has(damaging)}]
    on_expire:
      - damage: {amount: 2 * strength, message: monster.wail_hits}
        to: {radius: 6, side: enemies, in_sight: true}

  step_hex:
    turns: 4
    power: 3
    tags: [harmful]
    on_move: [{damage: power, if: not event.forced}]

  brooding:
    <<: &innate {hidden: true, turns: forever}
    on_death:
      - if: not (event.has(fire) or event.has(cold) or event.has(poison))
        do:
          - say: monster.brood_scatters
          - {spawn: {monster: spiderling, side: bearer}, times: 3}

  bodyguard:
    <<: *innate
    watch:
      who: {radius: 1, side: allies}
      before_take_damage:
        - if: not (event.has(damaging) or subject.has(bodyguard) or cannot_act)
          do: [say: monster.steps_in, redirect: bearer]

  soul_keeping:
    <<: *innate
    watch:
      who: source
      before_take_damage:
        - set: {event.amount: event.amount / 2}
        - {say: monster.urn_glows, if: not event.has(damaging)}
