game: descent

# About twenty traits are on offer in a run, and the hero has room for four to eight.
patch:
  roguelike:
    rules:
      elites: {count: 2}

  # A rat that is an elite is still a fight.
  effects:
    elite:
      on_apply:
        - set:
            base(max_hp): max(1.5 * base(max_hp), 12 * depth)
            hp: max_hp
            experience: 2 * experience
        - mind: asleep
