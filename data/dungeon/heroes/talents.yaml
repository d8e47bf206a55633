game: dungeon

# Talents that several classes are offered.
talents:
  tough: {stats: {max_hp: 12}}
  deep_well: {stats: {max_mana: 3}}
  keen_eye: {stats: {critical: 20, accuracy: 10}}
  thick_skin: {stats: {defense: 2}}
  fleet: {stats: {speed: 20}}
  undying: {effects: [undying], numbers: &undying {left: 20}}

effects:
  undying:
    turns: forever
    tags: [helpful]
    variables: *undying
    before_death:
      - set: {hp: left}
      - remove: [harmful, undying]
