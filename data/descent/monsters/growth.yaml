# Any region can come at any depth. So every monster is written as it is at depth 1, where an
# ordinary one has about 15 HP and 6 strength, and these formulas add to that. Its abilities reckon
# their damage from its `strength`, and so grow with it. The growth is steep, since it must
# keep up with a hero who has traits. It starts gently, as she has few of them on the second level.
patch:
  # A heavy blow takes only a small share of a grown monster's HP, but is no scratch.
  rules:
    combat:
      verbs: {scratch: 0, hit: 3, cut: 25, crush: 45}
  roguelike:
    rules:
      monster_growth:
        stats:
          max_hp: max_hp * max(depth - 1.5, 0)
          strength: (strength + 6) * max(depth - 1.5, 0) * (depth + 45) / 200
          accuracy: depth - 1
          defense: defense * (depth - 1) / 9
        experience: experience * (depth - 1) / 4
