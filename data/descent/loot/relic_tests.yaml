# Each test shows the rule of a relic. `cruor test data/descent` runs them.
tests:
  - name: a cinder heart turns burning into strength
    creature: {equipment: [cinder_heart], strength: 10}
    creatures: {orc: {hp: 50}}
    steps:
      - apply: burn
      - tick: 1
      - {attack: 1, to: orc}
      - expect: {hp: 20, strength: 14}
      - {expect: {effects: [burn]}, of: orc}

  - name: a rain bell soaks friend and foe
    creature: {equipment: [rain_bell]}
    creatures: {orc: {hp: 50}}
    steps:
      - tick: 1
      - expect: {effects: [wet, rain_bell]}
      - {expect: {effects: [wet]}, of: orc}

  - name: a storm coil shocks all the wet, once
    creature: {equipment: [storm_coil]}
    creatures: {orc: {hp: 50}, elf: {hp: 50}}
    steps:
      - apply: wet
      - {apply: wet, to: orc, by: hero}
      - {apply: wet, to: elf, by: hero}
      - {attack: 10, to: orc}
      - expect: {hp: 15}
      - {expect: {hp: 35}, of: orc}
      - {expect: {hp: 45}, of: elf}

  - name: an eelskin coat makes a storm coil safe
    creature: {equipment: [storm_coil, eelskin_coat]}
    creatures: {orc: {hp: 50}}
    steps:
      - apply: wet
      - {apply: wet, to: orc, by: hero}
      - {attack: 10, to: orc}
      - expect: {hp: 20}

  - name: with a winter crown, three chills freeze the dry
    creature: {equipment: [winter_crown]}
    creatures: {orc: {hp: 50}}
    steps:
      - {apply: chill, to: orc, by: hero}
      - {apply: chill, to: orc, by: hero}
      - {expect: {effects: [chill]}, of: orc}
      - {apply: chill, to: orc, by: hero}
      - {expect: {effects: [frozen]}, of: orc}

  - name: a tar pot oils, and then ignites
    creature: {equipment: [tar_pot]}
    creatures: {orc: {hp: 50}}
    steps:
      - dice: {chances: [true]}
      - {attack: 1, to: orc}
      - {expect: {effects: [oiled]}, of: orc}
      - {attack: 1, to: orc}
      - {expect: {effects: [oiled, burn]}, of: orc}

  - name: a serpent idol adds poisons up, to a limit
    creature: {equipment: [serpent_idol]}
    creatures: {orc: {hp: 50}}
    steps:
      - {apply: {effect: poison, power: 3}, to: orc, by: hero}
      - {apply: {effect: poison, power: 3}, to: orc, by: hero}
      - {expect: {effects: {poison: {power: 6}}}, of: orc}
      - {apply: {effect: poison, power: 3}, to: orc, by: hero}
      - {expect: {effects: {poison: {power: 8}}}, of: orc}

  - name: a red thread keeps wounds open
    creature: {equipment: [red_thread]}
    creatures: {orc: {hp: 50}}
    steps:
      - {apply: bleed, to: orc, by: hero}
      - apply: bleed
      - {expect: {effects: {bleed: {turns: 9}}}, of: orc}
      - expect: {effects: {bleed: {turns: 5}, red_thread: {}}}

  - name: a blood chalice drinks a foe's blood once, and stays on
    creature: {equipment: [blood_chalice], hp: 10, max_hp: 100}
    creatures: {orc: {hp: 50}}
    steps:
      - {apply: {effect: bleed, turns: 1}, to: orc}
      - tick: 4
      - unequip: blood_chalice
      - expect: {hp: 14, result: refused, flags: [no_recovery]}

  - name: a plague mask passes ailments on at a kill
    creature: {equipment: [plague_mask]}
    creatures: {orc: {hp: 50}, elf: {hp: 50}}
    steps:
      - {apply: {effect: poison, power: 3}, to: orc, by: hero}
      - {attack: 50, to: orc}
      - {expect: {effects: {poison: {power: 3}}}, of: elf}
      - expect: {effects: [plague_mask]}

  - name: a witch's mirror passes on what the foe can catch, and the rest hurts more
    creature: {equipment: [witch_mirror]}
    creatures: {orc: {immune: [poison]}}
    steps:
      - {apply: weak, by: orc}
      - {apply: {effect: poison, power: 2}, by: orc}
      - {expect: {effects: {}}, of: orc}
      - {attack: 1, to: orc, by: hero}
      - {expect: {effects: [weak]}, of: orc}
      - tick: 1
      - expect: {effects: [poison, witch_mirror], hp: 17}

  - name: a witch's mirror works through an ability too
    creature: {equipment: [witch_mirror], mana: 5}
    creatures: {orc: {hp: 50}}
    steps:
      - {apply: weak, by: orc}
      - {cast: death_mark, to: orc}
      - expect: {effects: [witch_mirror]}
      - {expect: {effects: [marked, weak]}, of: orc}

  - name: two of one relic can't be worn
    creature: {equipment: [hourglass], inventory: [hourglass]}
    steps:
      - equip: hourglass
      - expect: {result: refused, equipment: [hourglass], said: [refused.wears_one]}

  - name: a penitent's chain feeds on her ailments
    creature: {equipment: [penitent_chain]}
    creatures: {orc: {hp: 50}}
    steps:
      - apply: poison
      - apply: mired
      - {attack: 10, to: orc}
      - {expect: {hp: 33}, of: orc}
      - expect: {effects: {poison: {turns: 5}, mired: {turns: 7}, penitent_chain: {}}}

  - name: a hex doll gives each neighbour one dose
    creature: {equipment: [hex_doll]}
    creatures: {orc: {hp: 50}, elf: {hp: 50}}
    steps:
      - {apply: bleed, to: orc, by: hero}
      - {expect: {effects: {bleed: {stacks: 1}}}, of: orc}
      - {expect: {effects: {bleed: {stacks: 1}}}, of: elf}

  - name: a glass heart trades HP for damage
    creature: {equipment: [glass_heart]}
    creatures: {orc: {hp: 50}}
    steps:
      - {attack: 10, to: orc}
      - {expect: {hp: 35}, of: orc}
      - expect: {max_hp: 12}

  - name: a loaded die favours critical hits
    creature: {equipment: [loaded_die]}
    creatures: {orc: {hp: 50}}
    steps:
      - {attack: 8, to: orc}
      - {expect: {hp: 44}, of: orc}
      - {attack: {damage: 8, tags: [critical]}, to: orc}
      - {expect: {hp: 28}, of: orc}

  - name: a stone idol rewards standing still
    creature: {equipment: [stone_idol]}
    steps:
      - tick: 5
      - expect: {defense: 3}
      - move: west
      - expect: {defense: 0}

  - name: a dancer's sash strikes after a step, but not after a push
    creature: {equipment: [dancers_sash], strength: 5}
    creatures: {orc: {hp: 50}}
    steps:
      - dice: {chances: [true, false]}
      - move: northeast
      - {expect: {hp: 45}, of: orc}
      - push: west
      - {expect: {hp: 45}, of: orc}

  - name: a far lens favours distant foes
    map: "@o..e"
    creature: {equipment: [far_lens]}
    creatures: {orc: {hp: 50}, elf: {hp: 50}}
    steps:
      - {damage: 10, to: elf, by: hero}
      - {damage: 10, to: orc, by: hero}
      - {expect: {hp: 34}, of: elf}
      - {expect: {hp: 43}, of: orc}

  - name: a shuttered lantern senses what it hides
    class: barbarian
    map: "@.....o"
    creature: {equipment: [shuttered_lantern]}
    creatures: {ogre: {hp: 50, mind: asleep}}
    steps:
      - expect: {senses: [ogre], sees: []}
      - {damage: 5, to: ogre, by: hero}
      - {expect: {hp: 40}, of: ogre}

  - name: an hourglass gives turns for a kill
    class: barbarian
    creature: {equipment: [hourglass]}
    creatures: {grey_rat: {}}
    steps:
      - {damage: 99, to: grey_rat, by: hero}
      - wait: 1
      - wait: 1
      - expect: {turns: 2, rounds: 0}

  - name: a crimson seal pays with HP, but never the last
    creature: {equipment: [crimson_seal], hp: 5, mana: 4}
    steps:
      - cast: rage
      - expect: {hp: 1, mana: 4, cooldowns: {rage: 9}}
      - cast: brace
      - expect: {hp: 1, mana: 3}

  - name: a book of debts puts damage off, at interest
    creature: {equipment: [debt_book], hp: 40}
    creatures: {orc: {hp: 50}}
    steps:
      - {attack: 20, by: orc}
      - expect: {hp: 30}
      - tick: 6
      - expect: {hp: 17, effects: [debt_book]}

  - name: a kill clears the debt
    class: barbarian
    creature: {equipment: [debt_book], hp: 40}
    creatures: {grey_rat: {}}
    steps:
      - damage: 20
      - {damage: 99, to: grey_rat, by: hero}
      - wait: 1
      - expect: {hp: 30}

  - name: a golden balance pays while the gold lasts
    creature: {equipment: [golden_scales], gold: 12}
    creatures: {orc: {hp: 50}}
    steps:
      - {attack: 10, by: orc}
      - expect: {hp: 15, gold: 2}
      - {attack: 10, by: orc}
      - expect: {hp: 5, gold: 2}

  - name: a pilgrim's shell blesses each depth once
    class: barbarian
    map: "@>"
    creature: {equipment: [pilgrim_shell], hp: 10, max_hp: 50}
    steps:
      - move: east
      - stairs: down
      - expect: {hp: 56, max_hp: 56}
      - unequip: pilgrim_shell
      - expect: {result: refused}

  - name: a bone whistle raises a servant for a time
    class: barbarian
    creature: {equipment: [bone_whistle]}
    creatures: {grey_rat: {}}
    steps:
      - dice: {chances: [true]}
      - {damage: 99, to: grey_rat, by: hero}
      - {expect: {side: hero}, of: bone_servant}
      - wait: 31
      - {expect: {gone: true}, of: bone_servant}

  - name: a lodestone charges wands by kills, but not by summons
    class: barbarian
    creature: {equipment: [lodestone], inventory: {wand_of_flame: {charges: 0}}}
    creatures: {grey_rat: {}, cave_bat: {}, bone_servant: {}}
    steps:
      - {damage: 99, to: bone_servant, by: hero}
      - {damage: 99, to: grey_rat, by: hero}
      - expect: {inventory: {wand_of_flame: {charges: 0}}}
      - {damage: 99, to: cave_bat, by: hero}
      - expect: {inventory: {wand_of_flame: {charges: 1}}}

  - name: a smith's mark improves a weapon, and halves healing
    creature: {equipment: [smiths_mark, sword], hp: 5, max_hp: 20}
    steps:
      - heal: 10
      - expect: {hp: 10, weapon: 10}

  - name: an alembic may replace a supply
    creature: {equipment: [alembic], inventory: [antidote]}
    steps:
      - dice: {chances: [true], rolls: [1]}
      - use: antidote
      - expect: {inventory: [boomerang]}

  - name: a chimera's tooth makes room for a third mutation, and gains from each
    creature:
      equipment: [chimera_tooth]
      inventory:
        trait_vial: [{effects: [oil_skin]}, {effects: [web_gaze]}, {effects: [life_feast]}]
    creatures: {orc: {hp: 50}}
    steps:
      - use: trait_vial
      - use: trait_vial
      - use: trait_vial
      - {attack: 26, to: orc}
      - {expect: {hp: 22}, of: orc}
