# The library: casters, illusions and thieves.
patch:
  monsters:
    # These come from deep in the dungeon, so they are brought down to the strength of depth 1.
    blood_witch:
      <<: &dweller {tags+: [library_dweller], found: }
      hp: 13
      stats: {strength: 4, agility: 5}
      experience: 6
      gold: 15
    watcher: {<<: *dweller, hp: 11, stats: {strength: 4}, experience: 4}
    shade: {<<: *dweller, hp: 10, stats: {strength: 4, weapon: 2, agility: 7}, experience: 5}

  abilities:
    open_wounds: {cooldown: 10}
    blood_bolt:
      on_use:
        - damage: min(harm * (1 + blood_within(reach)), most, strength + 2)
        - {clean: true, to: {radius: reach, cells: true}}

monsters:
  biting_book:
    glyph: m
    colour: brown
    hp: 16
    stats: {strength: 6, weapon: 2, agility: 2}
    tags: [library_dweller, never_elite]
    immune: [bleed]
    resist: {fire: -100}
    effects: [shut_book]
    asleep: 0
    experience: 5
    drops: {blink_scroll: 50}

  potion_thief:
    glyph: t
    colour: green
    hp: 13
    stats: {strength: 4, weapon: 2, agility: 7}
    tags: [library_dweller]
    effects: [light_fingers]
    experience: 5
    gold: 20

  illusionist:
    glyph: i
    colour: pink
    hp: 13
    mana: 2
    stats: {strength: 5, weapon: 2, agility: 4}
    tags: [library_dweller]
    abilities: [cast_doubles]
    experience: 6
    gold: 15

  false_double:
    glyph: f
    colour: "#c8a0b4"
    hp: 1
    stats: {strength: 2, weapon: 1}
    immune: [bleed]
    effects: [seeming]

  mana_wisp:
    glyph: w
    colour: blue
    hp: 9
    stats: {strength: 4, weapon: 1, agility: 8, speed: 120}
    tags: [library_dweller]
    immune: [bleed]
    effects: [winged, mana_hoard]
    experience: 4

  bookworm:
    glyph: l
    colour: "#dcb496"
    hp: 20
    stats: {strength: 4, weapon: 2, agility: 1, speed: 90}
    tags: [library_dweller]
    effects: [studious]
    experience: 6

  usher:
    glyph: u
    colour: cyan
    hp: 11
    mana: 3
    stats: {strength: 4, weapon: 1, agility: 4}
    tags: [library_dweller]
    abilities: [show_in]
    keeps_distance: 3
    pack: garrison
    experience: 4
    gold: 12

  doom_scribe:
    glyph: s
    colour: grey
    hp: 15
    mana: 2
    stats: {strength: 5, weapon: 1, agility: 3}
    tags: [library_dweller]
    abilities: [write_doom]
    keeps_distance: 2
    experience: 6
    gold: 15

  paper_knight:
    glyph: K
    colour: "#f0e6c8"
    hp: 17
    stats: {strength: 5, weapon: 3, agility: 4}
    tags: [library_dweller]
    immune: [mind]
    resist: {fire: -100}
    effects: [refolding]
    experience: 6

  warding_lamp:
    glyph: o
    colour: yellow
    hp: 10
    tags: [library_dweller, never_elite]
    immune: [bleed, poison, mind]
    effects: [winged, harmless, lamplight]
    keeps_distance: 2
    pack: garrison
    experience: 3

  # Its fellow boss is the lich, in catacombs.yaml.
  archivist:
    glyph: A
    colour: "#ffaa50"
    hp: 60
    mana: 3
    stats: {strength: 7, weapon: 2, agility: 4}
    tags: [boss, library_boss]
    immune: [mind]
    abilities: [turn_page, strike_cross, scatter_pages]
    asleep: 100
    keeps_post: true
    experience: 25
    gold: 40
    # She slips away for each quarter of her HP that she loses, and leaves a bookworm at first.
    brain: |
      if not foe.visible then return end
      if hp * 4 <= max_hp * mana and use(turn_page) then return end
      beat = beat % 6 + 1
      if beat == 2
        use(scatter_pages)
      elsif beat == 5
        use(strike_cross)
      end

abilities:
  cast_doubles:
    mana: 1
    cooldown: 10
    when: distance(other) <= 4
    on_use:
      - teleport: 2
      - times: 2
        spawn: {monster: false_double, side: bearer, effects: [bound], on_spawn: [teleport: 1]}

  show_in:
    mana: 1
    cooldown: 5
    range: 7
    aim: ally
    when: mind(hunting) and sees(hero) and not ally_of(hero) and other.distance(hero) > 2
    on_use:
      - teleport: {around: hero}
      - mind: hunting
      - delay: 100

  write_doom:
    mana: 1
    cooldown: 12
    range: 6
    on_use: [apply: {effect: written_doom, power: 2 * strength}]

  turn_page:
    mana: 1
    on_use:
      - spawn: {monster: bookworm, side: bearer, effects: [bound], on_spawn: [set: {target.experience: 0}]}
        if: mana == 2
      - teleport: 4

  # The paper catches from the embers, a turn after they erupt.
  scatter_pages:
    range: 7
    on_use:
      - {ground: paper, to: {around: other, radius: 1, cells: true, order: random, at_most: 5}}
      - ground: {add: embers, amount: 2}

effects:
  shut_book:
    <<: &innate {hidden: true, turns: forever}
    looks_like: blink_scroll
    before_act:
      - cancel: true
      - {do: [remove: this, say: monster.snaps_open], if: enemies_within(1)}
    on_take_damage: [remove: this]

  # It steals once, and runs for a few turns. It drops what it carries when it dies.
  light_fingers:
    <<: *innate
    on_attack:
      - if: event.hit and (other.carries(healing_potion) or other.carries(mana_potion))
        do:
          - {take: {item: [healing_potion, mana_potion], count: 1, give_to: bearer}, to: other}
          - say: monster.steals
          - apply: {effect: scared, turns: 6, from: other}
          - remove: this

  seeming: {<<: *innate, looks_like: illusionist}

  mana_hoard:
    <<: *innate
    variables: {taken: 0}
    on_attack:
      - if: event.hit and other.mana
        do:
          - set: {other.mana: other.mana - 1, taken: taken + 1}
          - {say: monster.drains, to: other}
    on_death:
      - to: {radius: 2, side: enemies}
        if: taken
        do: [set: {target.mana: target.mana + taken}, say: monster.mana_returns]

  studious:
    <<: *innate
    watch:
      who: {radius: 6, side: enemies, in_sight: true}
      on_cast: [apply: well_read]

  well_read:
    turns: 12
    stacking: stack
    max_stacks: 4
    tags: [helpful]
    modifiers:
      strength: {multiply: 1 + stacks / 4}

  written_doom:
    turns: 7
    power: 12
    stacking: ignore
    tags: [harmful]
    on_turn: [{remove: this, if: not source.alive}]
    on_expire: [{damage: power, if: source.alive and source.sees(bearer)}]

  refolding:
    <<: *innate
    on_take_damage:
      - apply: folded_thick
        if: event.has(attack)
        else: [apply: folded_thin]

  folded_thick:
    turns: 4
    cancels: [folded_thin]
    resist: {attack: 50}

  folded_thin:
    turns: 4
    cancels: [folded_thick]
    resist: {attack: -50, cold: 50}

  lamplight:
    <<: *innate
    aura: {effect: lamp_ward, radius: 3, side: allies, in_sight: true, stacks: not target.has(lamplight)}

  lamp_ward:
    tags: [helpful]
    resist: {any: 50}
