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
      # It sleeps deeply, so the hero sees it first and can pass it by.
      sight: {cap: 2, if: has(asleep)}
    on_apply:
      - set: {base(max_hp): 1.5 * base(max_hp), hp: max_hp, experience: 2 * experience}
      - mind: asleep
    on_gain_effect:
      - if: that.has(trait)
        do:
          - give: trait_vial
          - apply: {effect: that, bearer: item}
            each_item: {with: [trait_vial, not trait], at_most: 1}

  # It counts her drinks. Their price comes off her base HP, so nothing cures that.
  thin_blood: {turns: forever, stacking: stack, max_stacks: 9}

items:
  trait_vial:
    glyph: "!"
    colour: "#e1289b"
    price: 60
    when: max_hp >= 40
    fits: [weapon, armour]
    transfers:
      effects: trait
      item_room: if(item.upgrade >= 2, 2, 1)
      user_room: 2 + mutations
    on_use:
      - apply: thin_blood
      - say: {message: trait.price, numbers: {n: ceil(max_hp / 10)}}
      - set: {base(max_hp): base(max_hp) - ceil(max_hp / 10)}

patch:
  roguelike:
    rules:
      elites: {count: 1, effect: elite, pool: trait, fits: not never_elite}
      tracked_tags+: [trait]
