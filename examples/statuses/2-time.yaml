# The time that each kind of action takes. `move_time` and its kin are percentages of a turn, and
# `delay` adds or gives back time once. A timer counts its bearer's turns, however short they are.
game: dungeon

tags: [thrown]

effects:
  # Adrenaline, from Shattered Pixel Dungeon. Steps are twice as fast, and blows half as fast again.
  adrenaline:
    turns: 10
    tags: [helpful]
    modifiers:
      move_time: {multiply: 1 / 2}
      attack_time: {multiply: 2 / 3}

  # GreaterHaste, from Shattered Pixel Dungeon. The next few steps each take a twentieth of a turn.
  greater_haste:
    turns: forever
    stacks: 3
    tags: [helpful]
    label: stacks
    on_move:
      - if: not event.forced and not event.has(stairs)
        do:
          - delay: 5 - move_time
          - set: {stacks: stacks - 1}

  # Haste, from Shattered Pixel Dungeon. A step takes a third of a turn, and all else a whole one.
  haste:
    turns: 20
    tags: [helpful]
    modifiers:
      move_time: {multiply: 1 / 3}

  # Momentum, from Shattered Pixel Dungeon. It builds with each step, up to 10, and a third is lost
  # in each turn without one. Freerunning spends it, for two turns of quick steps a point.
  momentum:
    turns: forever
    variables: {built: 0, has_moved: 0}
    label: built
    abilities: [freerun]
    on_move:
      - set: {built: "min(built + 1, 10)", has_moved: 1}
        if: not (event.forced or has(freerunning) or cooldown(freerun))
    on_turn_end:
      - set: {built: "if(has_moved, built, floor(built * 2 / 3))", has_moved: 0}
    before_cast:
      - cancel: keep_turn
        if: event.has(freerun) and built == 0
  freerunning:
    tags: [helpful]
    modifiers:
      move_time: {multiply: 1 / 2}
      dodge: 15

  # MonkEnergy, from Shattered Pixel Dungeon. Each kill gives a point, up to 10. A flurry spends one
  # on two blows that take no time, and a focus spends two on a parry. The other three moves of the
  # original are left out.
  monk_energy:
    turns: forever
    variables: {points: 0}
    label: points
    abilities: [flurry, monk_focus]
    on_kill:
      - set: {points: "min(points + 1, 10)"}
    before_cast:
      - if: points < event.has(flurry) + 2 * event.has(monk_focus)
        cancel: keep_turn
        else:
          - set: {points: points - event.has(flurry) - 2 * event.has(monk_focus)}
  focused_parry:
    turns: 30
    tags: [helpful]
    before_attacked: [cancel: lose_turn, remove: this]

  # SnipersMark, from Shattered Pixel Dungeon. A thrown weapon marks whom it hits for 4 turns. The
  # sniper may follow it with one snapshot at that target, which takes no time.
  sniper:
    turns: forever
    hidden: true
    on_attack:
      - apply: {effect: snipers_mark, from: other}
        if: event.hit and event.has(thrown) and other.alive
  snipers_mark:
    turns: 5
    stacking: replace
    abilities: [snapshot]
    before_cast:
      - cancel: keep_turn
        if: event.has(snapshot) and not other.is(source)

  # Stamina, from Shattered Pixel Dungeon. Steps are half as fast again.
  stamina:
    turns: 100
    tags: [helpful]
    modifiers:
      move_time: {multiply: 2 / 3}

  # Fast casting, from Angband. A spell takes three quarters of a turn.
  fast_casting:
    turns: 20
    stacking: extend
    tags: [helpful]
    modifiers:
      cast_time: {multiply: 3 / 4}

abilities:
  freerun:
    cooldown: 30
    on_use:
      - apply: {effect: freerunning, turns: 2 * value_of(momentum.built) + 1}
      - set: {value_of(momentum.built): 0}

  flurry:
    range: 1
    cooldown: 2
    on_use:
      - {attack: 0, times: 2}
      - {delay: -cast_time, to: bearer}

  monk_focus:
    on_use: [apply: focused_parry]

  snapshot:
    range: 8
    on_use:
      - attack: {damage_bonus: -strength / 3}
      - to: bearer
        do: [remove: snipers_mark, delay: -cast_time]

items:
  throwing_knife:
    found: {3: 2}
    glyph: (
    colour: white
    on_throw:
      - attack: {tags: [thrown]}
