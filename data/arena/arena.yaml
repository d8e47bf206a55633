# Lengths are in units, angles in degrees and times in cycles, of which a second has 50.
game: arena

arenas:
  standard:
    size: 600
    cycles: 9000
    ship:
      hp: 5
      stats: {sight: 300}
      view: 180
      radius: 10
      top_speed: 5
      thrust: 0.02
      most_thrust: 0.1
      turn: 1.2
      most_turn: 6
      reload: 50
      on_rift:
        - apply: rift
        - apply: rift_wait
      keeps: [rift_wait]
    shot:
      projectile: pulse
      speed: 10
      range: 450
      damage: 1

projectiles:
  pulse: {glyphs: '*', colour: yellow, facing: false, path: straight}

effects:
  # The stat `speed` is the percentage of its own speed at which a ship moves.
  rift:
    turns: 30
    tags: [helpful]
    modifiers:
      speed: {multiply: "min(1.5 + age / 2, 2.5)"}

  rift_wait:
    turns: 150
    hidden: true
    flags: [cannot_attack, cannot_cast]
