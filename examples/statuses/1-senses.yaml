# Senses and revealing. `senses` shows creatures, and `reveal` puts cells on the map.
game: dungeon

tags: [mindless, cold_blooded]

effects:
  # Searching, from Brogue CE. A search finds the traps next to the hero; the fifth in a row finds
  # those within 6 cells. Each search is certain here, where the original rolls.
  searching:
    turns: 2
    stacking: stack
    max_stacks: 5
    on_apply: &search
      - ground: {remove: hidden_trap, add: spike_trap}
        to: {radius: "if(stacks == 5, 6, 1)", cells: true, in_sight: true}
        if: ground.has(hidden_trap)
      - remove: this
        if: stacks == 5
    on_repeat: *search

  # Telepathic, from Brogue CE. It shows every creature on the level that has a mind.
  telepathic:
    turns: 250
    tags: [helpful]
    senses: {radius: level, if: not other.has(mindless)}

  # Awareness, from Shattered Pixel Dungeon. It shows every item on the level.
  awareness:
    turns: 2
    tags: [helpful]
    on_apply: &show_items
      - reveal: true
        to: {radius: level, cells: true}
        if: ground.items
    on_turn: *show_items

  # Foresight, from Shattered Pixel Dungeon. Wherever the hero goes, the cells within 8 are mapped
  # and their traps are found. It shows no creature.
  foresight:
    turns: 400
    tags: [helpful]
    on_apply: &survey
      - to: {radius: 8, cells: true}
        do:
          - ground: {remove: hidden_trap, add: spike_trap}
            if: ground.has(hidden_trap)
          - reveal: true
    on_move: *survey

  # MagicalSight, from Shattered Pixel Dungeon. Walls hide nothing within 12 cells.
  magical_sight:
    turns: 50
    tags: [helpful]
    cancels: [blinded]
    immune: [blinded]
    senses: 12
    on_apply: &look_through
      - reveal: true
        to: {radius: 12, cells: true}
    on_turn: *look_through

  # MindVision, from Shattered Pixel Dungeon. It shows every creature on the level, and no floor.
  mind_vision:
    turns: 20
    tags: [helpful]
    senses: level

  # RevealedArea, from Shattered Pixel Dungeon. A patch of 3 by 3 cells stays in view from anywhere
  # on its level. A sense can't look at the map, so those in the patch are marked in each turn.
  revealed_area:
    turns: 5
    variables: {column: x, row: y}
    senses: {radius: level, if: other.has(in_revealed_area)}
    on_turn:
      - to: {x: column, y: row, radius: 1, cells: true}
        do: [reveal: true, apply: in_revealed_area]
    on_leave_level: [remove: this]
  in_revealed_area: {hidden: true}

  # See invisible, from Angband.
  see_invisible:
    turns: 24
    stacking: extend
    tags: [helpful]
    flags: [sees_unseen]

  # Infravision, from Angband. Warm bodies within 5 cells show in the dark, and when invisible, but
  # not through walls. The aura marks those in a line of sight.
  infravision:
    turns: 100
    stacking: extend
    tags: [helpful]
    aura: {effect: body_heat, radius: 5, in_sight: true, stacks: not target.has(cold_blooded)}
    senses: {radius: 5, if: other.has(body_heat)}
  body_heat: {hidden: true}

  # Telepathy, from Angband. It shows the minds within 20 cells.
  telepathy:
    turns: 24
    stacking: extend
    tags: [helpful]
    senses: {radius: 20, if: not other.has(mindless)}

terrain:
  # It looks like floor, until it is found or stepped on.
  hidden_trap:
    glyph: .
    colour: grey
    max_amount: 1
    on_enter:
      - ground: {remove: hidden_trap}
      - damage: {amount: 1d4 + 2 * depth, message: terrain.spikes}

abilities:
  search:
    on_use: [apply: searching]

  seer_shot:
    aim: cell
    range: 8
    cooldown: 20
    on_use:
      - {apply: revealed_area, to: bearer}
      - set: {value_of(revealed_area.column): ground.x, value_of(revealed_area.row): ground.y}

patch:
  classes:
    rogue: {abilities+: [search, seer_shot]}
  monsters:
    skeleton: {tags+: [mindless, cold_blooded]}
    adder: {tags+: [cold_blooded]}

text:
  en:
    terrain.hidden_trap: floor
