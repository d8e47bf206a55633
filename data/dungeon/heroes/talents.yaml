game: dungeon

# Talents that several classes are offered.
talents:
  tough: {tags: [common_talent], stats: {max_hp: 12}}
  deep_well: {tags: [common_talent], stats: {max_mana: 3}}
  keen_eye: {tags: [common_talent], stats: {critical: 20, accuracy: 10}}
  thick_skin: {tags: [common_talent], stats: {defense: 2}}
  fleet: {tags: [common_talent], stats: {speed: 20}}
  undying: {tags: [common_talent], effects: [undying], numbers: &undying {left: 20}}

effects:
  undying:
    turns: forever
    tags: [helpful]
    variables: *undying
    before_death:
      - set: {hp: left}
      - remove: [harmful, undying]
