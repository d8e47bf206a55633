# Level conditions. Each changes how a level is played, and most can be turned on the monsters.
# None looks at every cell in each round, so that long simulations stay quick.
# A condition's `fx.on` text announces it.
effect_families:
  condition: {effect: {turns: forever}}

effects:
  thick_fog:
    tags: [condition]
    aura: {effect: groping, radius: level}
  groping: {hidden: true, modifiers: {sight: {cap: 3}}}

  # The library's own. It is in no pool.
  dim_light:
    turns: forever
    on_enter_level: [{apply: peering, to: hero}]
    on_leave_level: [{remove: peering, to: hero}]
  peering: {hidden: true, turns: forever, modifiers: {own_light: {cap: 4}}}

  # These three count down only while a foe is near, so they never interrupt a walk.
  downpour:
    <<: &countdown {tags: [condition], variables: {left: 3}, label: left}
    on_turn:
      - &count_down {set: {left: left - 1}, if: hero.enemies_within(3) > 0}
      - if: left == 0
        do:
          - set: {left: 10}
          - {apply: wet, to: {around: hero, radius: 6, side: everyone}}

  gusts:
    <<: *countdown
    on_turn:
      - *count_down
      - if: left == 0
        do:
          - set: {left: 6}
          - {say: condition.gust, to: hero}
          - push: {cells: 2, dx: 1, dy: 0}
            to: {around: hero, radius: 6, side: everyone}
            if: not (target.side(neutral) or target.cannot_move or target.has(asleep))

  hot_ground:
    <<: *countdown
    on_turn:
      - *count_down
      - if: left == 0
        do:
          - set: {left: 6}
          - ground: {add: embers, amount: 2}
            to: {around: hero, radius: 3, side: everyone}
            if: not target.side(neutral)

  slumber:
    tags: [condition]
    on_apply:
      - to: {radius: level, side: enemies}
        do: [mind: asleep, apply: fast_asleep]
    watch:
      who: {radius: level, side: enemies}
      on_take_damage:
        - {mind: hunting, to: {around: subject, radius: 5, side: enemies}, if: target.mind(asleep)}
  fast_asleep:
    hidden: true
    turns: forever
    modifiers:
      sight: {cap: 1, if: has(asleep)}

  high_alert:
    tags: [condition]
    on_apply:
      - to: {radius: level, side: enemies}
        if: not (target.has(boss) or target.has(elite))
        do:
          - mind: wandering
          - set: {target.experience: ceil(1.5 * target.experience)}

  keen_edges:
    tags: [condition]
    watch:
      who: level
      on_attacked:
        - {apply: {effect: bleed, from: other}, to: subject, if: event.damage > 0}

  wild_magic:
    tags: [condition]
    watch:
      who: level
      before_cast:
        - {set: {event.cooldown: event.cooldown / 2}, if: subject.is(hero)}
      on_cast:
        - {teleport: 3, to: subject, if: not subject.cannot_move}

  opening_strike:
    tags: [condition]
    watch:
      who: level
      before_take_damage:
        - {set: {event.amount: 2 * event.amount}, if: subject.hp == subject.max_hp}

  overgrowth:
    tags: [condition]
    watch:
      who: {radius: level, side: enemies}
      on_death:
        - ground: grass
          to: {around: subject, radius: 1, cells: true}
          if: not ground.has(any)
        - {ground: {remove: grass, add: bloodwort}, to: subject, if: subject.experience > 0}

  vengeance:
    tags: [condition]
    watch:
      who: {radius: level, side: enemies}
      on_death:
        - {apply: {effect: quickened, turns: 4}, to: {around: subject, radius: 4, side: enemies}}
        - {apply: {effect: quickened, turns: 2}, to: hero, if: other.is(hero)}

  bitter_cold:
    tags: [condition]
    watch:
      who: level
      on_death:
        - ground: {add: rime, amount: 4}
          to: {around: subject, radius: 1, cells: true}
        - {apply: chill, to: {around: subject, radius: 1, side: everyone}}
