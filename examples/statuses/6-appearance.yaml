# Changed appearance. Only what is drawn and named changes, and never what a thing does.
game: dungeon

effects:
  # Hallucinating, from Brogue CE. Monsters and items show as random others. A second dose starts
  # the timer again.
  hallucinating:
    turns: 300
    stacking: replace
    tags: [harmful]
    flags: [hallucinating]

  # HeroDisguise, from Shattered Pixel Dungeon. The hero looks like someone else, and fools nobody.
  # There she looks like another class; every class is an @ here, so she looks like a goblin.
  hero_disguise:
    turns: 1000
    looks_like: goblin

  # Hallucination, from Angband. Doses add up, and resistance to chaos keeps it off.
  hallucination:
    turns: 10 + 1d10
    stacking: extend
    tags: [harmful, chaos]
    only_if: resistance(chaos) <= 0
    flags: [hallucinating]
