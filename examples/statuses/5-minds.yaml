# A monster's mind: the action `mind`, the formula `mind()`, and turns that an effect takes over.
game: dungeon

effects:
  # Enraged, from Brogue CE. A pack monster won't follow its foe into a corridor. A blow enrages it
  # for 4 turns, and if it is down to half its HP it then comes in.
  enraged: {turns: 4}
  avoids_corridors:
    turns: forever
    hidden: true
    # A corridor has a wall on both sides. These count the walls in line with a cell.
    variables: {in_row: 0, in_column: 0, is_inside: 0}
    on_attacked: [apply: enraged]
    before_move:
      - if: mind(hunting) and not event.forced and not (has(enraged) and hp * 2 <= max_hp)
        do:
          - set: {in_row: 0, in_column: 0}
          - to: {radius: 1, cells: true}
            if: ground.wall
            set: {in_row: in_row + (ground.y == y), in_column: in_column + (ground.x == x)}
          - set: {is_inside: in_row == 2 or in_column == 2, in_row: 0, in_column: 0}
          - to: {x: x + event.dx, y: y + event.dy, radius: 1, cells: true}
            if: ground.wall
            set:
              in_row: in_row + (ground.y == y + event.dy)
              in_column: in_column + (ground.x == x + event.dx)
          - cancel: lose_turn
            if: (in_row == 2 or in_column == 2) and not is_inside

  # The giant champion, from Shattered Pixel Dungeon. It takes a fifth of any damage and strikes
  # from two cells away, but is too big for a corridor.
  giant:
    turns: forever
    affix: {fits: monster, found: {2: 5, 3: 5}}
    resist: {any: 80}
    variables: {in_row: 0, in_column: 0}
    before_act:
      - to: {radius: 2, side: enemies, in_sight: true, order: nearest, at_most: 1}
        if: mind(hunting) and distance(target) == 2 and sees(target) and not fleeing
        do: [attack: 0, cancel: true]
    before_move:
      - set: {in_row: 0, in_column: 0}
      - to: {x: x + event.dx, y: y + event.dy, radius: 1, cells: true}
        if: ground.wall
        set:
          in_row: in_row + (ground.y == y + event.dy)
          in_column: in_column + (ground.x == x + event.dx)
      - cancel: lose_turn
        if: in_row == 2 or in_column == 2

  # MagicalSleep, from Shattered Pixel Dungeon. A monster stops hunting, and sleeps until it is
  # hurt. The hero's side heals as it sleeps, and wakes when it is whole.
  magical_sleep:
    turns: forever
    tags: [mind]
    on_apply: &sleep
      - {mind: asleep, if: has(magical_sleep)}
    on_attacked: *sleep
    before_act:
      - mind: asleep
      - cancel: true
      - if: side(hero)
        do:
          - heal: {amount: 1, message: none}
          - {remove: this, if: hp == max_hp}
    on_take_damage: [remove: this]

  # Cover tracks, from Angband. A monster that can't see the hero loses her at once, she leaves no
  # trail, and nothing can be aimed at her from afar. It ends when she hurts anything.
  cover_tracks:
    turns: 20
    tags: [helpful]
    watch:
      who: {radius: level, side: enemies}
      before_act:
        - mind: wandering
          to: subject
          if: subject.mind(hunting) and not subject.sees(bearer)
    on_move:
      - clean: true
        to: {x: x - event.dx, y: y - event.dy, radius: 0, cells: true}
    before_targeted:
      - {cancel: keep_turn, if: distance(other) > 2}
    on_deal_damage:
      - {remove: this, if: not other.is(bearer)}

  # Command, from Angband. The monster does nothing by itself. Each step that its master tries is
  # taken by the monster instead, which strikes whoever is in the way. The master can only try a
  # step that is open to her too, and can't make it cast.
  command:
    turns: 10
    tags: [harmful, mind]
    before_act: [cancel: true]
    watch:
      who: source
      before_move:
        - if: not event.forced and not event.has(stairs)
          do:
            - cancel: lose_turn
            - attack: 0
              to: {x: x + event.dx, y: y + event.dy, radius: 0}
            - push: {cells: 1, dx: event.dx, dy: event.dy}

text:
  en: {affix.giant: giant}
  es: {affix.giant: gigante}
  de: {affix.giant: riesig}
  bg: {affix.giant: огромен}
