# Here, traits are a large part of the hero's power. Each one that a creature bears adds to its
# `potency`, and payloads grow with that as they do with depth. An elite has one trait, and the hero
# can have eight, so the same trait does more for her than it did for it.
stats:
  potency: 0

patch:
  effect_families:
    trait:
      effect:
        modifiers: {potency: 1}

  # A gaze passes over a foe that hasn't noticed its bearer, and so wakes and unmasks nobody.
  effect_triggers:
    gaze:
      effect:
        on_move: &stare
          - to: {radius: 4, side: enemies, in_sight: true, at_most: 1}
            if: not target.has(unaware)
            do:
              - set: {countdown: countdown - 1}
              - if: countdown == 0
                do: [set: {countdown: 4}, do: payload]
        on_attack: *stare
        on_cast: *stare

  # Oil, webs and dread cost a foe its turns, which is as good at any depth.
  effect_payloads:
    frost:
      do:
        - apply: {effect: chill, stacks: power}
        - damage: {amount: power * (2 + depth + potency) / 3, tags: [cold]}
    rain:
      do:
        - apply: wet
        - apply: {effect: weak, turns: 2 * power + 1, power: "max(1, (depth + potency) / 8)"}
    flame: {do: [apply: {effect: burn, turns: power + 1, power: "max(1, (depth + potency) * 4 / 9)"}]}
    venom: {do: [apply: {effect: poison, turns: 2 * power + 2, power: "max(1, (depth + potency) / 3)"}]}
    barb: {do: [apply: {effect: bleed, power: "max(1, (depth + potency) * 2 / 9)"}]}
    acid:
      do:
        - apply: corroded
        - damage: (2 + depth + potency) / 3
    storm:
      do:
        - if: target.has(wet)
          damage: {amount: power * (1 + depth + potency) * 8 / 9, tags: [shock]}
          else: [damage: {amount: power * (1 + depth + potency) * 4 / 9, tags: [shock]}]
    gale:
      do:
        - damage: power * (2 + depth + potency) / 3
        - {push: power + 1, chance: 25 + 25 * power}
    stone: {do: [apply: {effect: shield, turns: 2 * power + 1, power: 1 + (depth + potency) / 4}]}
    wrath: {do: [apply: {effect: rage, turns: 2 * power + 1, power: 2 + (depth + potency) / 2}]}
    life: {do: [apply: {effect: regen, turns: 2 * power - 1, power: "max(1, power * (depth + potency) / 9)"}]}

  effects:
    marsh_blood:
      on_turn:
        - {heal: "max(1, (depth + potency) / 4)", if: has(wet) and hp < max_hp / 2}
    ice_breaker:
      before_attack:
        - if: other.has(frozen)
          to: {around: other, radius: 1, side: enemies}
          damage: {amount: 1 + depth + potency, tags: [cold]}

  items:
    trait_vial:
      transfers: {item_room: "1 + min(max(floor(item.upgrade / 2), 0), 2)"}

tests:
  - name: each trait makes the others stronger
    creatures:
      hero: {effects: [storm_strike, wind_heart, life_heart, stone_heart]}
      orc: {hp: 30, effects: [storm_strike]}
    steps:
      - {attack: 1, by: orc}
      - expect: {hp: 18, potency: 4}
      - {attack: 1, to: orc}
      - {expect: {hp: 27, potency: 1}, of: orc}
