game: dungeon

# Elites, and how the hero takes their traits. The traits themselves are in traits.yaml.
stats:
  # How many more mutations than two she has room for.
  mutations: 0

tags: [never_elite]

effects:
  elite:
    turns: forever
    stacking: ignore
    background: "#6e1482"
    modifiers:
      max_hp: {multiply: 1.5}
      # It sleeps deeply, so the hero sees it first and can pass it by.
      sight: {cap: 2, if: has(asleep)}
    on_apply:
      - set: {hp: max_hp, experience: 2 * experience}
      - mind: asleep
    on_gain_effect:
      - if: that.has(trait)
        do:
          - give: trait_vial
          - apply: {effect: that, bearer: item}
            each_item: {with: [trait_vial, not trait], at_most: 1}

  # The price of a mutation. It isn't tagged harmful, so nothing cures it.
  thin_blood:
    turns: forever
    stacking: stack
    max_stacks: 7
    modifiers:
      max_hp: {multiply: 1 - stacks / 10}

items:
  trait_vial:
    glyph: "!"
    colour: "#e1289b"
    price: 60
    when: not has(thin_blood)
    fits: [weapon, armour]
    transfers:
      effects: trait
      item_room: if(item.upgrade >= 2, 2, 1)
      user_room: 2 + mutations
    on_use: [apply: thin_blood]

patch:
  roguelike:
    rules:
      elites: {count: 1, effect: elite, pool: trait, fits: not never_elite}
      tracked_tags+: [trait]
