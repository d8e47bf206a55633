# The inventory, and rewards: `each_item`, `take`, `give`, `activate` and `experience`.
game: dungeon

effects:
  # Burning, from Shattered Pixel Dungeon. From its fourth turn it may reach the inventory, where it
  # burns a scroll or cooks a piece of meat. It is sure to by the sixth.
  burning:
    turns: 8
    tags: [harmful, fire]
    variables: {heat: 0}
    on_turn:
      - damage: roll(1, 3 + floor(depth / 4))
      - set: {heat: heat + 1}
      - chance: (heat - 3) * 100 / 3
        do:
          - set: {heat: 0}
          - each_item: {with: [scroll, raw_meat], order: random, at_most: 1}
            do:
              - take: item
              - {give: cooked_meat, if: item.has(raw_meat)}
    on_move:
      - {remove: this, if: stands_on(water) and not flying}

  # Frost, from Shattered Pixel Dungeon. As its bearer freezes, one potion shatters on that cell.
  frost:
    turns: 10
    tags: [stun, harmful, cold]
    flags: [cannot_act]
    cancels: [fire, chill]
    on_apply:
      - each_item: {with: potion, order: random, at_most: 1}
        do: [take: item, activate: on_throw]
    on_take_damage:
      - {remove: this, if: event.has(attack)}

  # Corruption, from Shattered Pixel Dungeon. A monster is healed, joins the hero for good and
  # wastes away. It pays its experience and what it carries at once, and no experience when it
  # dies. Its `drops` are still rolled at its death.
  corruption:
    turns: forever
    stacking: ignore
    only_if: not is(hero)
    side: hero
    variables: {owed: 0}
    on_apply:
      - set: {hp: max_hp, hero.experience: hero.experience + experience, experience: 0}
      - take: {item: item, count: item.count, give_to: ground}
        each_item: {with: any, where: carried}
    on_turn:
      - set: {owed: owed + max_hp / 100}
      - damage: {amount: floor(owed), message: none}
      - set: {owed: owed % 1}

  # LostInventory, from Shattered Pixel Dungeon. Everything that the hero has is out of reach until
  # she picks up her backpack, which lies where she lost it. Meanwhile the run holds her things.
  lost_inventory:
    turns: forever
    stacking: ignore
    tags: [harmful]
    variables: {column: x, row: y}
    on_apply:
      - take: {item: item, count: item.count, give_to: run}
        each_item: any
      - teleport: 20
      - give: lost_backpack
        to: {x: column, y: row, radius: 0, cells: true}
    on_turn_end:
      - if: carries(lost_backpack)
        do:
          - take: lost_backpack
          - take: {item: item, count: item.count, give_to: bearer}
            to: run
            each_item: any
          - remove: this

  # PinCushion, from Shattered Pixel Dungeon. A javelin stays in whom it hits, until that one dies.
  # A monster drops its inventory when it dies, so the effect only has to count them.
  pin_cushion:
    turns: forever
    label: carries(javelin)

  # Black breath, from Angband. In each turn, each of health, strength and experience has an even
  # chance of being drained. The hero keeps the levels that she has gained.
  black_breath:
    turns: 10
    stacking: extend
    tags: [harmful]
    on_turn:
      - set: {base(max_hp): "max(base(max_hp) - 1, 1)"}
        chance: 50
      - set: {base(strength): "max(base(strength) - 1, 0)"}
        chance: 50
      - set: {experience: experience - 2 - floor(experience / 50)}
        chance: 50

items:
  raw_meat: {found: {3: 2}, glyph: "%", colour: red, on_use: [heal: 1]}
  cooked_meat: {glyph: "%", colour: brown, on_use: [heal: 5]}
  lost_backpack: {glyph: "&", colour: brown}

  javelin:
    found: {3: 2}
    glyph: (
    colour: brown
    on_throw:
      - attack: 3
      - if: result and target.alive
        do:
          - take: {item: item, give_to: target}
            each_item: {with: javelin, where: ground, at_most: 1}
          - apply: pin_cushion

patch:
  items:
    healing_potion: &potion {tags+: [potion]}
    antidote: *potion
    mana_potion: *potion
    haste_potion: *potion
    gas_flask: *potion
    fire_flask: *potion
    blink_scroll: &scroll {tags+: [scroll]}
    fear_scroll: *scroll
    charm_scroll: *scroll
    gale_scroll: *scroll
    blood_scroll: *scroll
