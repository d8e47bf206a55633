game: dungeon

# Effects that the ground, items and monsters share. The combinations live here and in terrain.yaml.
effects:
  wet:
    turns: 6
    cancels: [burn, oiled]
    converts: {chill: frozen}
    resist: {fire: 50}
    on_apply:
      - apply: frozen
        if: has(chill)
    before_gain_effect:
      - if: event.has(burn)
        do:
          - cancel: true
          - ground: {add: steam, amount: 3}
          - remove: this

  frozen:
    turns: 2
    stacking: ignore
    tags: [harmful, stun, cold]
    background: "#bef0ff"
    flags: [cannot_act]
    cancels: [burn]
    on_apply:
      - remove: {effects: [wet, chill], quietly: true}
      - ground: {remove: water, add: ice}
        if: stands_on(water)
    before_take_damage:
      - set:
          event.amount: event.amount * if(event.has(blunt), 2, 1.5)
        if: event.has(attack)
    on_take_damage:
      - remove: this
        if: event.has(attack) or event.has(fire)

  oiled:
    turns: 15
    tags: [harmful]
    resist: {fire: -100}
    cancels: [webbed]
    immune: [webbed]

  webbed:
    turns: 3
    stacking: ignore
    tags: [harmful, web]
    flags: [cannot_move]
    modifiers:
      agility: {multiply: 0.5}
    on_take_damage:
      - remove: this
        if: event.has(fire)

  slipping:
    turns: 2
    tags: [harmful, ice]
    modifiers: {agility: -3}
    on_move:
      - if: not stands_on(ice)
        remove: {effects: this, quietly: true}
        else:
          - push: {cells: 1, dx: event.dx, dy: event.dy}
            if: not event.forced
            chance: 50
    on_attacked:
      - push: {cells: 2, away_from: other}
        if: event.hit

  covered:
    turns: 2
    tags: [helpful]
    flags: [unseen]
    on_move:
      - remove: {effects: this, quietly: true}
        if: not stands_on(grass)
    on_attack: &trample
      - ground: {remove: grass}
      - remove: this
    on_cast: *trample

  vanished:
    turns: 6
    tags: [helpful]
    flags: [unseen]
    modifiers: {dodge: 25}
    on_attack: [remove: this]

  noisy:
    turns: 4
    tags: [harmful]
    modifiers:
      stealth: {set: 0}
    cancels: [vanished]

  quickened:
    turns: 8
    tags: [helpful]
    modifiers: {speed: 50}
    cancels: [mired]

  mired:
    turns: 4
    tags: [harmful]
    modifiers: {speed: -35}
    cancels: [quickened]

  floating:
    turns: 30
    tags: [helpful]
    flags: [flying]

  fireproof:
    turns: 30
    tags: [helpful]
    immune: [fire]
    cancels: [burn]

  scared:
    turns: 5
    tags: [harmful, mind]
    flags: [fleeing]

  beguiled:
    turns: 15
    tags: [harmful, mind]
    side: source

  dizzy:
    turns: 4
    tags: [harmful, mind]
    modifiers: {accuracy: -15}
    before_move:
      - if: not event.forced
        chance: 40
        set:
          event.dx: roll(-1, 1)
          event.dy: roll(-1, 1)

  blinded:
    turns: 4
    tags: [harmful]
    modifiers:
      sight: {cap: 1}
      accuracy: -25
    on_gain_effect:
      - remove: this
        if: event.has(wet)

  silenced:
    turns: 3
    tags: [harmful]
    flags: [cannot_cast]

  marked:
    turns: 8
    tags: [harmful]
    resist: {attack: -30}
    cancels: [vanished, covered]
    immune: [vanished, covered]

  corroded:
    turns: 12
    stacking: stack
    max_stacks: 4
    tags: [harmful]
    modifiers: {defense: -stacks, weapon: -stacks}
    on_gain_effect:
      - remove: this
        if: event.has(wet)

  exposed:
    turns: 4
    tags: [harmful]
    modifiers:
      defense: {set: 0}
      agility: {set: 0}

  # The slam takes the bearer's next turn, so whoever is beside it has one move to get clear.
  winding_up:
    turns: 2
    power: 14
    on_apply:
      - ground: {add: tremor, amount: 3}
        to: {radius: 1, cells: true}
    before_act:
      - cancel: true
      - say: monster.slams
      - to: {radius: 1}
        do:
          - damage: {amount: power, tags: [blunt], message: monster.slammed}
          - push: 2
      - remove: {effects: this, quietly: true}
      - apply: exposed
    on_gain_effect:
      - remove: this
        if: event.has(stun)
    on_end:
      - ground: {remove: tremor}
        to: {radius: 3, cells: true}

  winged: {hidden: true, turns: forever, flags: [flying]}
