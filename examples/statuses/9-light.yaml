# Light that affects sight. Beyond its `own_light`, a creature sees only the cells that terrain lights.
game: dungeon

effects:
  # Darkness, from Brogue CE. The hero's own light shrinks to 2 cells, and returns as the timer runs
  # down. Lit places show from far off, as they always do in the original.
  darkness:
    turns: 400
    stacking: replace
    tags: [harmful]
    variables: {length: turns}
    modifiers:
      own_light: {cap: 2 + (base(sight) - 2) * (1 - turns / length)}
      sight: {floor: 20}
