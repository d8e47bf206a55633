# Any region can come at any depth. So every monster is written as it is at depth 1, where an
# ordinary one has about 15 HP and 6 strength, and these formulas add to that. Its abilities reckon
# their damage from its `strength`, and so grow with it.
patch:
  roguelike:
    rules:
      monster_growth:
        stats:
          max_hp: max_hp * (depth - 1) / 7
          strength: (strength + 3) * (depth - 1) / 9
          defense: defense * (depth - 1) / 9
        experience: experience * (depth - 1) / 4
