# Hunger is an effect that never ends. Its variable `food` falls each turn, and its grades are the
# stages of hunger. Resting heals, but costs food, so the hero has to keep moving.
stats:
  appetite: 100   # The percentage of the usual food that a turn costs. Rings change it.

effects:
  hunger:
    turns: forever
    variables: {food: 900}
    label: food
    grades:
      by: food
      up_to: {starving: 0, faint: 100, hungry: 250, fed: 1500}
    modifiers:
      strength: {add: -2, if: food <= 100}
    flags:
      no_recovery: food <= 0
    on_turn:
      - set: {food: "max(food - appetite / 100, 0)"}
      - if: food <= 0
        chance: 25
        damage: 1
    before_act:
      - if: food <= 100
        chance: 5
        do: [say: faints, cancel: true]
    # Each warning is said once, in the turn that passes its mark.
    on_turn_end:
      - {say: gets_hungry, if: food <= 250 and food + appetite / 100 > 250}
      - {say: gets_faint, if: food <= 100 and food + appetite / 100 > 100}

items:
  ration:
    glyph: "%"
    colour: brown
    numbers: {meal: 700}
    when: value_of(hunger.food) <= 250
    on_use: &eat
      - set: {value_of(hunger.food): "min(value_of(hunger.food) + meal, 1500)"}
  mushroom:
    glyph: "%"
    colour: orange
    found: {1: 4, 2: 4, 3: 4, 4: 4, 5: 4, 6: 4}
    numbers: {meal: 250}
    when: value_of(hunger.food) <= 250
    on_use: *eat

text:
  en:
    fx.about.hunger: Each turn costs food. At 100 you grow weak and may faint, and at 0 you starve.
    fx.on.hunger: "{name} has eaten well."
    fx.tick.hunger: "{name} is starving ({n})."
    gets_hungry: "{name} is getting hungry."
    gets_faint: "{name} is weak with hunger."
    faints: "{name} faints from lack of food."
    item.about.ration: "Food for {meal} turns."
    item.about.mushroom: "Food for {meal} turns."
    use.item.ration: "{name} eats {item:a_object}."
    use.item.mushroom: "{name} eats {item:a_object}."

tests:
  - name: hunger warns, weakens and at last hurts
    creature: {hp: 20, strength: 5}
    steps:
      - apply: {effect: hunger, variables: {food: 252}}
      - tick: 2
      - expect: {labels: ["hungry:250"], said: [gets_hungry], strength: 5}
      - tick: 150
      - expect: {said: [gets_faint], not_said: [gets_hungry], strength: 3, hp: 20}
      - dice: {chances: [true]}
      - tick: 101
      - expect: {hp: 18, flags: [no_recovery]}

  - name: a stomach holds only so much
    creature: {effects: [hunger]}
    steps:
      - use: mushroom
      - expect: {labels: ["fed:1150"]}
      - use: ration
      - expect: {labels: ["fed:1500"]}
