# Times are in seconds, heights in rows, and widths in columns. See docs/playing/tower.md.
tower:
  rules:
    gravity: 22
    speed: 22
    leeway: 0.35
    effects: []
    fast_launch: 25
    fast_effects: [immune]
    ice: ice_ball
    ice_speed: 80
    reload: 0.3
    ledge: normal
    ledge_launch: soft
    ledge_width: 7
    slides: [8, 12, 18]
    points: 10

# What effects can change, beside `speed`. The last two are percentages.
stats:
  heat: 0
  bounce: 100
  fire_rate: 100

# The wear of a landing, the end in the flames, and the effects that a landing ends.
tags: [landing, fall, jump]

projectiles:
  ice_ball:
    glyphs: "*"
    colour: cyan
    path: straight
    facing: false
    on_creature:
      - apply: frozen

# A turn is a second.
effects:
  frozen:
    turns: forever
    tags: [harmful, cold]
    flags: [cannot_move]
    modifiers: {heat: {set: 0}}

  immune:
    turns: forever
    tags: [helpful, jump]
    immune: [fire]
