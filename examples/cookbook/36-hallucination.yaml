# Things look like what they aren't, and do what they always did. After hallucination, in Angband.
# A disguise is the same mechanism, for one creature.
game: dungeon

effects:
  hallucination:
    turns: 10
    stacking: extend
    tags: [harmful]
    flags: [hallucinating]

  troll_disguise:
    turns: 10
    looks_like: troll

tests:
  - name: a rat shows as something else, and is still a rat
    class: barbarian
    creatures: &rat {rat: {monster: grey_rat}}
    steps:
      - apply: hallucination
      - {expect: {looks_like: not grey_rat, monster: grey_rat}, of: rat}
      - remove: hallucination
      - {expect: {looks_like: grey_rat}, of: rat}

  - name: a disguise changes only the look
    class: barbarian
    creatures: *rat
    steps:
      - {apply: troll_disguise, to: rat}
      - {expect: {looks_like: troll, max_hp: 5}, of: rat}
