game: dungeon

projectiles:
  boomerang:
    glyphs: "^^>>vv<<"
    colour: yellow
    directions: four_horizontal
    face_target: true
    hop: true
    by_distance: {cell_time: 35}

items:
  boomerang:
    glyph: "("
    colour: yellow
    found: {1: 3, 2: 3, 3: 2}
    projectile: boomerang
    range: 6
    numbers: {rounds: 2}
    on_throw:
      - attack: 0
      - move: {items: boomerang, delay: rounds}
