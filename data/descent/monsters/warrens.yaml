# The warrens: beasts, goblins and plants.
patch:
  monsters:
    goblin: &dweller {tags+: [warrens_dweller], found: }
    goblin_archer: *dweller
    goblin_shaman: *dweller
    grey_rat: *dweller
    blood_wolf: *dweller
    boar: {<<: *dweller, hp: 22, stats: {strength: 5}}
    adder: *dweller

  abilities:
    mend:
      on_use: [remove: bleed, heal: 4 + strength]

monsters:
  porcupine:
    glyph: q
    colour: white
    hp: 16
    stats: {strength: 4, weapon: 2, agility: 2, speed: 80}
    tags: [warrens_dweller]
    effects: [quilled]
    experience: 5
    drops: {dart: 60}

  bramble_creeper:
    glyph: v
    colour: "#b4c846"
    hp: 18
    mana: 3
    stats: {strength: 5, weapon: 2, speed: 70}
    tags: [warrens_dweller, plant]
    immune: [bleed, mind, brambles]
    resist: {fire: -100}
    abilities: [sow_brambles]
    keeps_post: true
    experience: 5

  goblin_trapper:
    glyph: k
    colour: orange
    hp: 16
    mana: 3
    stats: {strength: 5, weapon: 2, agility: 5}
    tags: [warrens_dweller]
    effects: [trap_laying]
    pack: goblins
    flees_below: 50
    experience: 5
    gold: 12

  wasp_nest:
    glyph: o
    colour: "#f0c878"
    hp: 18
    mana: 3
    tags: [warrens_dweller, never_elite]
    immune: [bleed, mind]
    resist: {fire: -100}
    effects: [buzzing]
    asleep: 100
    experience: 4
    drops: {healing_potion: 60}

  wasp:
    glyph: y
    colour: "#ffe650"
    hp: 2
    stats: {strength: 2, agility: 8, speed: 130}
    equipment: [venom_fangs]
    effects: [winged]

  den_bear:
    glyph: U
    colour: "#c8966e"
    hp: 26
    stats: {strength: 6, weapon: 3, agility: 1}
    tags: [warrens_dweller]
    effects: [protective]
    asleep: 80
    experience: 7

  # Bosses
  goblin_king:
    <<: &boss {immune: [mind], asleep: 100, keeps_post: true, experience: 25, gold: 40}
    glyph: K
    colour: "#ffd700"
    hp: 54
    mana: 3
    stats: {strength: 5, weapon: 3, defense: 1, agility: 4}
    tags: [boss, warrens_boss]
    effects: [escorted]
    abilities: [call_guard]

  royal_guard:
    glyph: f
    colour: "#78dcb4"
    hp: 8
    stats: {strength: 3, weapon: 2, agility: 3}

  briar_mother:
    <<: *boss
    glyph: M
    colour: "#f078b4"
    hp: 75
    mana: 4
    stats: {strength: 8, weapon: 2, defense: 2}
    tags: [boss, warrens_boss, plant]
    immune: [mind, brambles]
    resist: {fire: -50}
    abilities: [strike_ring, strike_near, sow_brambles]
    # She strikes far and then near, with two plain turns before each. Once she is hurt, she sows brambles in the way.
    brain: |
      if not foe.visible then return end
      beat = beat % 7 + 1
      if beat == 3
        use(strike_ring)
      elsif beat == 6
        use(strike_near)
      elsif beat == 7 and hp * 2 < max_hp
        use(sow_brambles)
      end

abilities:
  sow_brambles:
    mana: 1
    cooldown: 5
    range: 5
    on_use:
      - ground: brambles
        to: {around: other, radius: 1, cells: true, order: random, at_most: 6}
        if: not target.exists

  # One guard as the fight begins, and one for each third of his HP that he loses.
  call_guard:
    mana: 1
    when: other.exists and hp * 3 <= max_hp * mana
    on_use: [spawn: {monster: royal_guard, side: bearer}]

effects:
  quilled:
    turns: forever
    stacks: 2
    label: stacks
    tags: [helpful]
    on_take_damage:
      - {damage: strength, to: other, if: event.has(attack) and distance(other) == 1}
      - set: {stacks: stacks - 1}

  trap_laying:
    <<: &innate {hidden: true, turns: forever}
    on_move:
      - if: mind(fleeing) and mana and not event.forced
        do:
          - set: {mana: mana - 1}
          - ground: spike_trap
            to: {x: x - event.dx, y: y - event.dy, radius: 0, cells: true}

  buzzing:
    <<: *innate
    before_act: [mind: asleep, cancel: true]
    on_take_damage:
      - if: mana and not (has(fire) or has(cold) or has(poison))
        do:
          - set: {mana: mana - 1}
          - say: monster.buzzes
          - spawn: {monster: wasp, side: bearer}

  protective:
    <<: *innate
    watch:
      who: {radius: 5, side: allies, in_sight: true}
      on_death: [apply: {effect: rage, turns: 8, power: strength / 2}]

  escorted:
    <<: *innate
    variables: {guarded: 0}
    before_take_damage:
      # A shopkeeper is nobody's enemy, but no guard either.
      - set: {guarded: 0}
      - {set: {guarded: 1}, to: {radius: 1, side: allies}, if: not (target.side(neutral) or target.is(bearer))}
      - if: guarded
        do:
          - set: {event.amount: event.amount / 2}
          - {say: monster.covered, if: not event.has(damaging)}
