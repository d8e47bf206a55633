projectiles:
  bullet: {glyphs: '|/-\', colour: white, path: straight}
  pellet: {glyphs: '|/-\', colour: orange, path: straight}
  enemy_shot: {glyphs: "*", colour: pink, path: straight, facing: false}

weapons:
  pistol: {projectile: bullet, reload: 0.35, damage: 10, speed: 70, range: 34, spread: 1, fan: 7}
  machine_gun: {projectile: bullet, reload: 0.1, damage: 4, speed: 60, range: 30, spread: 11, fan: 9}
  shotgun: {projectile: pellet, reload: 1.1, damage: 14, speed: 55, range: 22, spread: 2, shots: 5, fan: 9}

  # The enemies'. A damage of 10 is the player's toughness, so each shot halves.
  spit: {<<: &hostile {projectile: enemy_shot, damage: 10, range: 44}, reload: 5, speed: 10}
  sling: {<<: *hostile, reload: 3.5, speed: 13}
  fork: {<<: *hostile, reload: 3.5, speed: 15, shots: 3, fan: 28}
  ring: {<<: *hostile, reload: 3.2, speed: 17, shots: 9, fan: 40}
  storm: {<<: *hostile, reload: 2.4, speed: 20, shots: 5, fan: 15, spread: 4}
