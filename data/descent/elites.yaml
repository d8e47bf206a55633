game: descent

# About twenty traits are on offer in a run, and the hero has room for four to six.
patch:
  roguelike:
    rules:
      elites: {count: 2}
