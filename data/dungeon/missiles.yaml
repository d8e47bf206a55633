game: dungeon

# Things to throw.
items:
  dart:
    glyph: "("
    colour: grey
    found: {1: 5, 2: 4, 3: 3}
    projectile: dart
    range: 7
    numbers: {harm: 4, wounds: 2}
    when: distance(other) > 1 and distance(other) <= 5 and other.hp > 15
    on_throw:
      - damage: {amount: harm, message: combat.pricked}
      - apply: {effect: bleed, stacks: wounds}

  fire_flask:
    <<: &flask {glyph: "!", range: 7, breaks: true}
    colour: red
    found: {1: 5, 2: 5, 3: 4}
    numbers: {rounds: 6}
    when: distance(other) > 1 and other.hp > 20 and not other.immune(fire)
    on_throw:
      - to: &splash {radius: 1, around: target, cells: true}
        do:
          - ground: {add: fire, amount: rounds}
          - apply: {effect: burn, turns: 4, power: 3}

  water_flask:
    <<: *flask
    colour: "#6ea0ff"
    found: {1: 3, 2: 3, 3: 3}
    when: distance(other) > 1 and (other.has(chill) or other.has(salamander))
    on_throw:
      - to: *splash
        do: [ground: {remove: fire, add: water}, apply: wet]

  oil_flask:
    <<: *flask
    colour: "#b48c3c"
    found: {1: 2, 2: 4, 3: 3}
    when: distance(other) > 1 and other.has(burn)
    on_throw:
      - to: *splash
        do: [ground: oil, apply: oiled, apply: mired]

  gas_flask:
    <<: *flask
    colour: "#96c83c"
    found: {1: 3, 2: 3, 3: 3}
    when: distance(other) > 3 and other.hp > 20 and not other.immune(poison)
    on_throw:
      - to: *splash
        do:
          - ground: {add: marsh_gas, amount: 14}
          - apply: {effect: poison, turns: 6, power: 2}

  frost_flask:
    <<: *flask
    colour: "#b4f0ff"
    found: {1: 2, 2: 3, 3: 3}
    when: distance(other) > 1 and other.hp > 25 and not other.immune(frozen)
    on_throw:
      - to: *splash
        do: [apply: frozen, ground: {remove: fire, add: rime, amount: 3}]

  blood_vial:
    <<: *flask
    colour: "#c83250"
    found: {1: 3, 2: 3, 3: 2}
    on_throw:
      - blood: 1
        to: *splash
