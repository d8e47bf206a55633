# The level conditions. `cruor test` runs these.
tests:
  - name: in fog the hero and the monsters see three cells
    class: barbarian
    level_effects: [thick_fog]
    creatures: {hero: {}, rat: {monster: grey_rat, mind: waiting}}
    map: "@....r"
    steps:
      - expect: {sight: 3, sees: []}
      - {expect: {sight: 3}, of: rat}

  - name: fog covers allies too, and stays on its level
    class: barbarian
    level_effects: [thick_fog]
    creatures: {hero: {}, rat: {monster: grey_rat, side: hero}}
    map: "r@>"
    steps:
      - move: east
      - {expect: {sight: 3}, of: rat}
      - stairs: down
      - expect: {sight: 8}
      - {expect: {sight: 8}, of: rat}

  - name: a downpour soaks both sides
    level_effects: [downpour]
    creatures: {hero: {}, orc: {}}
    steps:
      - tick: 2
      - expect: {effects: {}}
      - tick: 1
      - expect: {effects: [wet]}
      - {expect: {effects: [wet]}, of: orc}

  - name: a gust pushes both sides east
    level_effects: [gusts]
    creatures: {hero: {}, orc: {}}
    map: "@..o..."
    steps:
      - tick: 3
      - expect: {map: "..@..o."}

  - name: no gust blows with no foe near
    level_effects: [gusts]
    map: "@..."
    steps:
      - tick: 20
      - expect: {at: [0, 0]}

  - name: hot ground burns whoever stays put
    level_effects: [hot_ground]
    creatures: {hero: {}, orc: {hp: 40}}
    map: ".@o"
    steps:
      - tick: 3
      - move: west
      - tick: 3
      - expect: {hp: 20}
      - {expect: {effects: [burn]}, of: orc}

  - name: in slumber a wound wakes those near, and no others
    class: barbarian
    level_effects: [slumber]
    creatures: {hero: {}, orc: {monster: boar}, near: {monster: boar}, far: {monster: boar}}
    map: "@.o.n.....f"
    steps:
      - {expect: {mind: asleep}, of: near}
      - {damage: 1, to: orc}
      - {expect: {mind: hunting}, of: near}
      - {expect: {mind: asleep}, of: far}

  - name: on high alert a sleeper is awake, and worth more
    class: barbarian
    level_effects: [high_alert]
    creatures: {hero: {}, orc: {monster: boar, mind: asleep, experience: 10}}
    map: "@#o"
    steps:
      - {expect: {mind: wandering, experience: 15}, of: orc}

  - name: keen edges make a blow bleed
    level_effects: [keen_edges]
    creatures: {hero: {}, orc: {}}
    steps:
      - {attack: 2, to: orc, by: hero}
      - {expect: {effects: [bleed]}, of: orc}

  - name: wild magic moves its caster
    class: barbarian
    level_effects: [wild_magic]
    creature: {abilities: [slam]}
    map: "@#."
    steps:
      - cast: slam
      - expect: {at: [2, 0]}

  - name: only the first strike is doubled
    level_effects: [opening_strike]
    steps:
      - damage: 3
      - damage: 3
      - expect: {hp: 11}

  - name: a herb and grass grow where a foe dies
    class: barbarian
    level_effects: [overgrowth]
    creatures: {hero: {}, orc: {monster: boar}}
    map: "@.o."
    steps:
      - {damage: 99, to: orc}
      - {expect: {ground: {bloodwort: 1}}, cell: [2, 0]}
      - {expect: {ground: {grass: 1}}, cell: [3, 0]}

  - name: a kill quickens the killer and the fallen's friends
    level_effects: [vengeance]
    creatures: {hero: {}, orc: {}, rat: {}}
    steps:
      - {attack: 99, to: orc, by: hero}
      - expect: {effects: {quickened: {turns: 2}}}
      - {expect: {effects: {quickened: {turns: 4}}}, of: rat}

  - name: in bitter cold a death freezes the wet beside it
    level_effects: [bitter_cold]
    creatures: {hero: {}, orc: {}, rat: {effects: [wet]}}
    map: "@.or"
    steps:
      - {damage: 99, to: orc}
      - {expect: {effects: [frozen]}, of: rat}
      - expect: {effects: {}}
