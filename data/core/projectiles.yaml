# How things fly. What a shot does belongs to whatever fires it: see docs/modding/projectiles.md.
projectiles:
  arrow:
    glyphs: '|/-\'
    colour: brown
    face_target: true
    hop: true
    by_distance: {cell_time: 25, increment: 2}

  dart:
    glyphs: '|/-\'
    colour: grey
    face_target: true
    hop: true
    arc: 20
    by_distance: {cell_time: 25, increment: 2}

  bolt:
    glyphs: '|/-\'
    colour: white
    face_target: true
    path: straight
    by_distance: {cell_time: 20, increment: 0}

  frost_bolt:
    colour: cyan
    face_target: true
    path: straight
    by_distance: {cell_time: 30, increment: 0}

  fire_bolt:
    colour: orange
    face_target: true
    path: straight
    by_distance: {cell_time: 30, increment: 0}

  flask: {glyphs: "!", colour: pink, facing: false, arc: 150, by_distance: {cell_time: 35}}

  web: {glyphs: "#", colour: white, facing: false, by_distance: {cell_time: 40}}

  stone: {glyphs: o, colour: grey, facing: false, arc: 100, by_distance: {cell_time: 30}}

  # An item that names no projectile flies like this, in its own glyph and colour.
  thrown: {facing: false, arc: 100, by_distance: {cell_time: 30}}
