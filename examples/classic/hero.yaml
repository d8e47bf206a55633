# There is one class, with no abilities and no talents: what she can do depends on what she finds.
classes:
  adventurer:
    name: Robin
    hp: 24
    # With a light of 1 she sees only the next cells, unless a room is lit.
    stats: {strength: 3, agility: 8, sight: 16, own_light: 1}
    equipment: [mace, leather_armour]
    pack: {ration: 1, dart: 6}
    effects: [hunger]
    hp_every: 4
    experience: [10, 35, 90, 180, 320, 520]
    each_level: {max_hp: 4, strength: 1}

text:
  en:
    class.about.adventurer: A mace, some darts and one meal.
