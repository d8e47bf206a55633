game: descent
# Challenges: effects of the run that the player can choose and combine. Each should change how a
# fight or a level is played, and most give something that a clever player can turn to her use.
# Monsters' HP grows much faster than the hero's, so what she gains or loses is a share of her own.
effect_families:
  challenge: {effect: {turns: forever}}

effects:
  no_resting:
    tags: [challenge]
    aura: {effect: no_resting_hero, radius: level, side: allies, stacks: target.is(hero)}
    watch:
      who: {radius: level, side: enemies}
      on_death:
        - {heal: hero.max_hp / 10, to: hero, if: subject.experience > 0 and hero.distance(subject) <= 8}
  no_resting_hero: {hidden: true, flags: [no_recovery]}

  no_medicine:
    tags: [challenge]
    variables: {deepest: depth}
    on_enter_level:
      - if: depth > deepest
        do:
          - set: {deepest: depth}
          - {heal: hero.max_hp / 3, to: hero}
    watch:
      who: {radius: level, side: allies}
      before_use_item:
        - if: item.has(healing)
          do:
            - {say: challenge.no_medicine, to: subject}
            - cancel: keep_turn

  endless_night:
    tags: [challenge]
    aura: {effect: endless_night_hero, radius: level, side: allies, stacks: target.is(hero)}
  endless_night_hero:
    hidden: true
    modifiers:
      own_light: {cap: 3}
    senses: {radius: level, if: other.has(bleed)}

  exploding_foes:
    tags: [challenge]
    watch:
      - who: {radius: level, side: enemies}
        on_death:
          - ground: {add: embers, amount: 2}
            to: {around: subject, radius: 1, cells: true}
      # Fire doesn't grow with depth as she does. Without this, it would soon only help her.
      - &fire_hurts_more
        who: {radius: level, side: allies}
        before_take_damage:
          - set: {event.amount: event.amount + ceil(depth / 2)}
            if: event.has(fire) and subject.is(hero) and event.amount > 0

  rising_foes:
    tags: [challenge]
    watch:
      who: {radius: level, side: enemies}
      before_death:
        - if: not (subject.has(has_risen) or subject.has(boss) or subject.has(burn) or event.has(fall))
          do:
            - set: {subject.hp: ceil(subject.max_hp / 4)}
            - {apply: has_risen, to: subject}
  has_risen: {turns: forever}

  relentless_hunt:
    tags: [challenge]
    variables: {pause: 30}
    label: pause
    on_turn:
      - set: {pause: "max(pause - 1, 0)"}
      - if: pause == 0
        do:
          - to: {around: hero, radius: level, side: enemies, order: nearest}
            if: pause == 0 and not (target.mind(hunting) or target.has(boss))
            do: [apply: on_the_hunt, set: {pause: 30}]
          - set: {pause: 30}
  on_the_hunt:
    turns: forever
    # Otherwise the hunt would only bring her foes one at a time.
    modifiers: {speed: 20}
    on_turn:
      - {mind: hunting, if: not mind(fleeing)}

  burning_steps:
    tags: [challenge]
    watch:
      - who: {radius: level, side: allies}
        on_move:
          - if: subject.is(hero) and event.has(walk)
            do:
              - to: {around: hero, radius: 5, side: enemies}
                if: hero.sees(target) and not target.mind(asleep)
                do:
                  - ground: {remove: fire, add: fire, amount: 4}
                    to: {x: hero.x - event.dx, y: hero.y - event.dy, radius: 0, cells: true}
      - *fire_hurts_more

  shared_suffering:
    tags: [challenge]
    watch:
      who: {radius: level, side: enemies}
      on_gain_effect:
        - if: other.is(hero) and that.has(harmful) and not that.has(stun)
          apply: {effect: that, turns: "min(that.turns, 2)", stacks: 1, from: nobody}
          to: hero

  keep_moving:
    tags: [challenge]
    # An ability that strikes blows counts once.
    variables: {counted: 0}
    on_turn: [set: {counted: 0}]
    watch:
      who: {radius: level, side: allies}
      on_attack: &stand_still
        - if: subject.is(hero) and not counted
          do: [{apply: flat_footed, to: hero}, set: {counted: 1}]
      on_cast: *stand_still
  flat_footed:
    turns: forever
    stacking: stack
    max_stacks: 3
    label: stacks
    resist: {any: -10 * stacks}
    on_move:
      - remove: {effects: this, quietly: true}

tests:
  - name: with no rest, only a foe's death heals
    class: barbarian
    run_effects: [no_resting]
    creatures: {hero: {hp: 10, max_hp: 50}, orc: {monster: grey_rat, hp: 30, mind: asleep, effects: [frozen]}}
    steps:
      - {damage: 99, to: orc}
      - expect: {hp: 15}
      - wait: 12
      - expect: {hp: 15}
  - name: with no medicine, a potion is refused and a new depth heals
    class: barbarian
    run_effects: [no_medicine]
    creature: {hp: 10, max_hp: 50, inventory: [healing_potion]}
    map: "@>"
    steps:
      - use: healing_potion
      - expect: {result: refused, hp: 10, inventory: [healing_potion]}
      - move: east
      - stairs: down
      # One of these HP came with time.
      - expect: {hp: 27}
  - name: in endless night she senses only those that bleed
    class: barbarian
    run_effects: [endless_night]
    creatures: {hero: {}, orc: {monster: grey_rat, mind: waiting}, rat: {monster: grey_rat, mind: waiting}}
    map: "@.......or"
    steps:
      - {apply: bleed, to: orc}
      - wait: 1
      - expect: {sees: [], senses: [orc]}
  - name: a dying foe's embers spare whoever steps away
    run_effects: [exploding_foes]
    creatures: {hero: {}, orc: {}, rat: {hp: 40}}
    map: ".@or"
    steps:
      - {damage: 99, to: orc}
      - move: west
      - tick: 3
      - expect: {hp: 20}
      - {expect: {effects: [burn]}, of: rat}
  - name: with parting fire, fire hurts her more the deeper she is
    run_effects: [exploding_foes]
    depth: 7
    creatures: {hero: {}, orc: {}}
    steps:
      - damage: {amount: 2, tags: [fire]}
      - damage: 2
      - {damage: {amount: 2, tags: [fire]}, to: orc}
      - expect: {hp: 12}
      - {expect: {hp: 18}, of: orc}
  - name: a stubborn foe rises once, whatever killed it, unless it burns
    run_effects: [rising_foes]
    creatures: {hero: {}, orc: {hp: 32}, rat: {effects: [burn]}}
    steps:
      - {damage: 99, to: orc, by: hero}
      - {expect: {hp: 8}, of: orc}
      - {attack: 99, to: orc, by: hero}
      - {expect: {alive: false}, of: orc}
      - {damage: 99, to: rat}
      - {expect: {alive: false}, of: rat}
  - name: the hunt wakes the nearest foe first
    class: barbarian
    run_effects: [relentless_hunt]
    creatures: {hero: {}, orc: {monster: grey_rat, mind: asleep}, rat: {monster: grey_rat, mind: asleep}}
    map: "@#.o#.r"
    steps:
      - wait: 31
      - {expect: {mind: hunting, speed: 120, effects: [swarming, on_the_hunt]}, of: orc}
      - {expect: {mind: asleep}, of: rat}
  - name: her steps burn only near a foe
    run_effects: [burning_steps]
    creatures: {hero: {}, orc: {}}
    map: "@......o"
    steps:
      - move: east
      - {expect: {ground: {}}, cell: [0, 0]}
      - move: east
      - {expect: {ground: {fire: 4}}, cell: [1, 0]}
      - damage: {amount: 2, tags: [fire]}
      - expect: {hp: 17}
  - name: she shares a poison, but not a stun
    run_effects: [shared_suffering]
    creatures: {hero: {}, orc: {}}
    steps:
      - {apply: poison, to: orc, by: hero}
      - {apply: stun, to: orc, by: hero}
      - expect: {effects: {poison: {turns: 2}}}
  - name: blows from one cell expose her, until she steps
    run_effects: [keep_moving]
    creatures: {hero: {hp: 40}, orc: {}}
    map: ".@o"
    steps:
      - {attack: 1, to: orc, by: hero}
      - {attack: 1, to: orc, by: hero}
      - tick: 1
      - {attack: 1, to: orc, by: hero}
      - damage: 10
      - expect: {hp: 28}
      - move: west
      - expect: {effects: {}}
