game: dungeon

# Each trigger and each payload of traits.yaml in play, and how a trait is taken.
tests:
  - name: an elite sleeps until she is close, and leaves a vial with its trait
    class: barbarian
    creatures: {hero: {inventory: []}, goblin: {effects: [elite, rain_skin]}}
    map: "@...g"
    steps:
      - wait: 30
      - {expect: {mind: asleep, hp: 21, experience: 8, called: rain-skin goblin}, of: goblin}
      - dice: {chances: [false], rolls: [0]}
      - {damage: 99, to: goblin, by: hero}
      - {expect: {lying: {trait_vial: {called: rain-skin vial}}}, cell: [4, 0]}

  - name: with soaking armour and a frost blade, whoever hits her freezes
    creatures:
      hero:
        equipment: [maul, robe]
        inventory: {trait_vial: [{effects: [rain_skin]}, {effects: [frost_strike]}]}
      orc: {hp: 30}
    steps:
      - dice: {chances: [false]}
      - {use: trait_vial, on_item: robe}
      - {use: trait_vial, on_item: maul}
      - {attack: 1, by: orc}
      - {attack: 1, to: orc}
      - {expect: {effects: [frozen]}, of: orc}
      - expect: {inventory: [], max_hp: 20}

  - name: a piece holds one rune, or two from +2
    creature:
      equipment: {sword: {effects: [oil_strike]}, robe: {upgrade: 2, effects: [oil_skin]}}
      inventory: {trait_vial: {effects: [flame_skin]}}
    steps:
      - {use: trait_vial, on_item: sword}
      - expect: {result: refused}
      - {use: trait_vial, on_item: robe}
      - {attack: 1}
      - expect: {equipment: {sword: {effects: [oil_strike]}, robe: {called: oil-skin flame-skin robe +2}}}

  - name: each drink costs a tenth of her HP, and a third mutation replaces one
    creature:
      hp: 50
      inventory:
        trait_vial: [{effects: [oil_skin]}, {effects: [web_gaze]}, {effects: [life_feast]}]
    steps:
      - use: trait_vial
      - use: trait_vial
      - use: trait_vial
      - expect: {result: refused, max_hp: 40}
      - {use: trait_vial, replacing: oil_skin}
      - expect: {max_hp: 36, effects: [thin_blood, web_gaze, life_feast]}

  - name: a strike works through a ranged ability, and grows with depth
    depth: 6
    creatures: {hero: {effects: [venom_strike], mana: 3, abilities: [ice_lance]}, orc: {hp: 50}}
    map: "@..o"
    steps:
      - {cast: ice_lance, to: orc}
      - {expect: {effects: {poison: {turns: 4, power: 2}}}, of: orc}

  - name: skins answer a hit, and oil feeds flame
    creatures: {hero: {effects: [oil_skin, flame_skin, acid_skin, barb_skin]}, orc: {hp: 30}}
    steps:
      - {attack: 1, by: orc}
      - {expect: {effects: [oiled, mired, burn, corroded, bleed]}, of: orc}
      - tick: 1
      - {expect: {hp: 27}, of: orc}

  - name: a shock is triple on the wet
    creatures: {hero: {effects: [storm_skin]}, orc: {hp: 30}}
    steps:
      - {attack: 1, by: orc}
      - {apply: wet, to: orc}
      - {attack: 1, by: orc}
      - {expect: {hp: 26}, of: orc}

  - name: a gaze counts down only while a foe is in range
    creatures: {hero: {effects: [web_gaze]}, orc: {}}
    map: "@.....o"
    steps:
      - move: east
      - move: east
      - move: east
      - {attack: 1, to: orc}
      - {expect: {effects: []}, of: orc}
      - move: east
      - {expect: {effects: [webbed]}, of: orc}

  - name: a burst comes once, at half HP
    creatures: {hero: {effects: [gale_burst]}, orc: {}}
    map: "@o......"
    steps:
      - damage: 9
      - {expect: {at: [1, 0]}, of: orc}
      - damage: 1
      - {expect: {at: [5, 0]}, of: orc}
      - {teleport: [1, 0], to: orc}
      - damage: 1
      - {expect: {at: [1, 0]}, of: orc}

  - name: a knell sounds at its bearer's kill, and at its death
    creatures: {hero: {effects: [dread_knell]}, orc: {effects: [frost_knell]}, rat: {}}
    map: "@o.r"
    steps:
      - {damage: 99, to: orc, by: hero}
      - {expect: {effects: [scared]}, of: rat}
      - expect: {effects: {dread_knell: {}, chill: {stacks: 3}}}

  - name: a trail is laid only near a foe
    creatures: {hero: {effects: [tar_trail, smoke_trail, cinder_trail]}, orc: {}}
    map: "@.......o"
    steps:
      - move: east
      - move: east
      - {expect: {ground: {}}, cell: [0, 0]}
      - {expect: {ground: {oil: 1, smoke: 4, fire: 3}}, cell: [1, 0]}

  - name: whoever follows over water and rime freezes
    creatures: {hero: {effects: [tide_trail, sleet_trail]}, orc: {}}
    map: ".@o"
    steps:
      - move: west
      - {move: west, by: orc}
      - {expect: {effects: [frozen]}, of: orc}

  - name: a feast follows damage to a foe at half HP
    creatures: {hero: {effects: [life_feast]}, orc: {}}
    steps:
      - {attack: 9, to: orc}
      - expect: {effects: [life_feast]}
      - {attack: 1, to: orc}
      - expect: {effects: [life_feast, regen]}

  - name: a dance follows a miss, and not a hit
    creatures: {hero: {effects: [wind_dance, wrath_dance]}, orc: {}}
    steps:
      - {attack: 1, by: orc}
      - expect: {speed: 100}
      - dice: {chances: [false]}
      - {attack: {}, by: orc}
      - expect: {speed: 150, strength: 3}

  - name: a heart acts at half HP
    creature: {effects: [stone_heart, shadow_heart]}
    steps:
      - damage: 10
      - expect: {defense: 2, flags: [unseen]}

  - name: marsh blood thrives in water, and fire hunger on the burning
    creatures: {hero: {hp: 4, max_hp: 20, effects: [marsh_blood, fire_hunger, wet]}, orc: {effects: [burn]}}
    steps:
      - {tick: 1, by: hero}
      - {attack: 6, to: orc}
      - expect: {hp: 7, speed: 130}

  - name: blood thirst adds half against the bleeding, and ice breaker hits round the frozen
    creatures: {hero: {effects: [blood_thirst, ice_breaker]}, orc: {hp: 30, effects: [bleed]}, rat: {}}
    steps:
      - {attack: 4, to: orc}
      - {expect: {hp: 24}, of: orc}
      - {apply: frozen, to: orc}
      - {attack: 0, to: orc}
      - {expect: {hp: 16}, of: rat}

  - name: a mirror skin returns a harm, but not to another mirror
    creatures: {hero: {effects: [mirror_skin]}, orc: {}, rat: {effects: [mirror_skin]}}
    steps:
      - {apply: poison, by: orc}
      - {apply: burn, by: rat}
      - {expect: {effects: [poison]}, of: orc}
      - {expect: {effects: [mirror_skin]}, of: rat}
