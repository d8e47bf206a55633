# The effects that the benchmarks time as YAML alone.
effects:
  scald:
    tags: [harmful]
    on_turn:
      - damage: stacks * power
  blight:
    tags: [harmful]
    on_turn:
      - damage: stacks * power
  wither:
    tags: [harmful]
    on_turn:
      - damage: stacks * power

  bark:
    modifiers:
      defense: power
  scales:
    modifiers:
      defense: 2 * stacks
  rust:
    modifiers:
      defense: -1

  timed_banner:
    aura: {effect: shield, radius: 8, side: allies}
    watch:
      who: {radius: 3, side: allies}
      on_move: [heal: 1]

  timed_stealth:
    flags: [unseen]
