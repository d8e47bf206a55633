# The whole level, and the stairs. These effects are borne by the level or by the run.
game: dungeon

effects:
  # GravityChaosTracker, from Shattered Pixel Dungeon. Every 1 to 3 turns, everyone on the level is
  # thrown 3 cells in one random direction. They go a cell at a time, so that a row moves together.
  gravity_chaos:
    turns: 100
    variables: {pause: 1, angle: 0}
    on_turn:
      - set: {pause: pause - 1}
      - if: pause == 0
        do:
          - set: {pause: 1d3, angle: 45 * 1d8}
          - push: {cells: 1, dx: round(cos(angle)), dy: round(sin(angle))}
            to: {radius: level}
            times: 3

  # AscensionChallenge, from Shattered Pixel Dungeon. On the way back up every enemy is stronger.
  # Each climb adds 2 to the curse, and each kill takes 1 off. From 2 it calls the enemies, from 4
  # it hastens them, from 6 it slows the hero, and from 8 it hurts her. The top level is victory.
  ascension:
    turns: forever
    variables: {curse: 0, highest: depth}
    label: curse
    aura: {effect: ascension_might, radius: level, side: enemies}
    on_enter_level:
      - set: {curse: curse + 2, highest: depth}
        if: depth < highest
      - {end_run: victory, if: depth == 1}
    watch:
      who: {radius: level, side: enemies}
      on_death:
        - set: {curse: "max(curse - 1, 0)"}
    on_turn:
      - to: {radius: level, side: enemies}
        do:
          - {mind: hunting, if: curse >= 2 and not target.mind(hunting)}
          - {apply: ascension_haste, if: curse >= 4}
      - to: hero
        do:
          - {apply: ascension_weight, if: curse >= 6}
          - {damage: (curse - 4) / 4, if: curse >= 8}
  ascension_might:
    modifiers:
      strength: {multiply: 1.5}
    resist: {any: 33}
  ascension_haste:
    turns: 3
    modifiers:
      move_time: {multiply: 1 / 2}
  ascension_weight:
    turns: 2
    tags: [harmful]
    modifiers:
      move_time: {multiply: 2}

  # LockedFloor, from Shattered Pixel Dungeon. Nobody leaves the level until its boss dies. A
  # monster with `locks_floor` gives the level the lock, and is its source.
  locks_floor:
    turns: forever
    hidden: true
    on_apply:
      - {apply: locked_floor, to: level}
  locked_floor:
    turns: forever
    one_per: source
    watch:
      - who: level
        before_move:
          - if: event.has(stairs) or event.has(fall)
            do:
              - {say: floor_is_locked, to: subject}
              - cancel: keep_turn
      - who: source
        on_death: [remove: this]

text:
  en: {floor_is_locked: "The way out is sealed."}
  es: {floor_is_locked: "La salida está sellada."}
  de: {floor_is_locked: "Der Ausgang ist versiegelt."}
  bg: {floor_is_locked: "Изходът е запечатан."}
