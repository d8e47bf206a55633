game: descent
# What the record at the end of a run counts, besides traits and combinations.
patch:
  roguelike:
    rules:
      tracked_tags+: [relic, boss]
