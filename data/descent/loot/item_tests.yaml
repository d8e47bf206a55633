# Each test shows the rule of an item, most at upgrade level 1.
# With no `class` there is no experience level, so a wand deals only its own damage.
tests:
  - name: a whetstone upgrades an item, up to its limit
    creature: {equipment: {sword: {upgrade: 3}}, inventory: {whetstone: 2}}
    steps:
      - {use: whetstone, on_item: sword}
      - expect: {weapon: 14}
      - {use: whetstone, on_item: sword}
      - expect: {result: refused, inventory: [whetstone]}

  - name: reforging moves the upgrades and the runes, and nothing that the old piece came with
    creature:
      equipment: {spiked_mail: {upgrade: 2, effects: [rain_skin]}}
      inventory: {reforging_kit: 2, chain_mail: 2, sword: 1}
    creatures: {orc: {}}
    steps:
      - {use: reforging_kit, on_item: sword}
      - expect: {result: refused}
      - {use: reforging_kit, on_item: chain_mail}
      - expect:
          potency: 1
          equipment: {chain_mail: {upgrade: 2, effects: [rain_skin]}}
          inventory:
            {reforging_kit: 1, sword: 1, chain_mail: {upgrade: 0}, spiked_mail: {upgrade: 0, effects: [spiked_mail]}}
      - {attack: 1, by: orc}
      - {expect: {effects: [wet, weak]}, of: orc}

  - name: a ring of briars pricks an attacker
    creature: {equipment: {ring_of_briars: {upgrade: 1}}}
    creatures: {orc: {hp: 50}}
    steps:
      - {attack: 1, by: orc}
      - {expect: {hp: 46}, of: orc}

  - name: a ring of feasting heals at a kill
    class: barbarian
    creature: {equipment: {ring_of_feasting: {upgrade: 1}}, hp: 10, max_hp: 40}
    creatures: {grey_rat: {}}
    steps:
      - {damage: 99, to: grey_rat, by: hero}
      - expect: {hp: 14}

  - name: a ring of focus draws mana from a hit
    creature: {equipment: {ring_of_focus: {upgrade: 1}}, mana: 0, max_mana: 4}
    creatures: {orc: {hp: 50}}
    steps:
      - dice: {chances: [true]}
      - {attack: 1, to: orc}
      - expect: {mana: 1}

  - name: a ring of ambush strengthens only the first blow
    creature: {equipment: {ring_of_ambush: {upgrade: 1}}, strength: 2}
    creatures: {orc: {hp: 50}}
    steps:
      - dice: {chances: [true, false, true, false]}
      - {attack: {}, to: orc}
      - {attack: {}, to: orc}
      - {expect: {hp: 38}, of: orc}

  - name: a ring of warding shortens ailments
    creature: {equipment: {ring_of_warding: {upgrade: 1}}}
    steps:
      - apply: poison
      - apply: stun
      - expect: {effects: {poison: {turns: 3}, stun: {turns: 1}, ring_of_warding: {}}}

  - name: a ring of malice deepens her poison
    creature: {equipment: {ring_of_malice: {upgrade: 1}}}
    creatures: {orc: {hp: 50}}
    steps:
      - {apply: poison, to: orc, by: hero}
      - tick: 1
      - {expect: {hp: 47}, of: orc}

  - name: a ring of tides guards the wet
    creature: {equipment: {ring_of_tides: {upgrade: 1}}}
    steps:
      - expect: {defense: 0}
      - apply: wet
      - expect: {defense: 3, speed: 120}

  - name: a ring of resolve shields her as she falls below half
    creature: {equipment: {ring_of_resolve: {upgrade: 1}}}
    steps:
      - damage: 10
      - expect: {defense: 0}
      - damage: 1
      - expect: {defense: 7}
      - remove: shield
      - damage: 1
      - expect: {defense: 0}

  - name: a ring of echoes may skip a cooldown
    creature: {equipment: {ring_of_echoes: {upgrade: 1}}, mana: 2}
    steps:
      - dice: {chances: [true]}
      - cast: brace
      - expect: {mana: 1, cooldowns: {}}

  - name: a wand of flame ignites a foe and its cell
    creature: {inventory: {wand_of_flame: {upgrade: 1}}}
    creatures: {orc: {hp: 50}}
    steps:
      - {use: wand_of_flame, to: orc}
      - {expect: {hp: 42, effects: [burn], ground: {fire: 4}}, of: orc}

  - name: a wand of lightning leaps between the wet
    creature: {inventory: {wand_of_lightning: {upgrade: 1}}}
    creatures: {orc: {hp: 50}, elf: {hp: 50}}
    steps:
      - {apply: wet, to: orc, by: hero}
      - {apply: wet, to: elf, by: hero}
      - {use: wand_of_lightning, to: orc}
      - {expect: {hp: 36}, of: orc}
      - {expect: {hp: 43}, of: elf}

  - name: a wand of rain soaks and slows
    map: "@..o"
    creature: {inventory: {wand_of_rain: {upgrade: 1}}}
    creatures: {orc: {hp: 50}}
    steps:
      - {use: wand_of_rain, to: orc}
      - {expect: {effects: {wet: {}, mired: {turns: 6}}, ground: {water: 1}}, of: orc}

  - name: a wand of force stuns against a wall
    map: "@o.#"
    creature: {inventory: {wand_of_force: {upgrade: 1}}}
    creatures: {orc: {hp: 50}}
    steps:
      - {use: wand_of_force, to: orc}
      - {expect: {at: [2, 0], hp: 39, effects: [stun]}, of: orc}

  - name: a wand of banishing sends a foe away blind
    map: "@o##."
    creature: {inventory: {wand_of_banishing: {upgrade: 1}}}
    creatures: {orc: {hp: 50}}
    steps:
      - {use: wand_of_banishing, to: orc}
      - {expect: {at: [4, 0], effects: {blinded: {turns: 8}}}, of: orc}

  - name: a wand of charming wins an ally
    creature: {inventory: {wand_of_charming: {upgrade: 1}}}
    creatures: {orc: {hp: 50}}
    steps:
      - {use: wand_of_charming, to: orc}
      - {expect: {side: hero, effects: {beguiled: {turns: 14}}}, of: orc}

  - name: a wand of webs holds a group
    creature: {inventory: {wand_of_webs: {upgrade: 1}}}
    creatures: {orc: {hp: 50}, elf: {hp: 50}}
    steps:
      - {use: wand_of_webs, to: orc}
      - {expect: {effects: {webbed: {turns: 6}}}, of: elf}
      - expect: {effects: {}}

  - name: a wand of draining heals by what it takes
    creature: {inventory: {wand_of_draining: {upgrade: 1}}, hp: 5, max_hp: 20}
    creatures: {orc: {hp: 50}}
    steps:
      - {use: wand_of_draining, to: orc}
      - {expect: {hp: 43}, of: orc}
      - expect: {hp: 12}

  - name: a wand of ruin marks and corrodes
    creature: {inventory: {wand_of_ruin: {upgrade: 1}}}
    creatures: {orc: {hp: 50}}
    steps:
      - {use: wand_of_ruin, to: orc}
      - {expect: {effects: {marked: {turns: 8}, corroded: {stacks: 3}}}, of: orc}

  - name: a frost blade freezes the wet
    creature: {equipment: [frost_blade]}
    creatures: {orc: {hp: 50}}
    steps:
      - dice: {chances: [false]}
      - {apply: wet, to: orc, by: hero}
      - {attack: 1, to: orc}
      - {expect: {effects: [frozen]}, of: orc}

  - name: a scythe reaches the other foes beside her
    map: "e@o"
    creature: {equipment: [reapers_scythe]}
    creatures: {orc: {hp: 50}, elf: {hp: 50}}
    steps:
      - {attack: 10, to: orc}
      - {expect: {hp: 44}, of: elf}

  - name: a pike strikes from two cells away
    map: "@.o"
    creature: {equipment: [pike]}
    creatures: {orc: {hp: 50}}
    steps:
      - dice: {chances: [true, false], rolls: [5]}
      - {use: pike, to: orc}
      - {expect: {hp: 45}, of: orc}

  - name: a hooked chain drags a foe over a trap
    map: "@.^o"
    legend: {^: spike_trap}
    creature: {equipment: [hooked_chain]}
    creatures: {orc: {hp: 50}}
    steps:
      - {use: hooked_chain, to: orc}
      - {expect: {at: [1, 0], effects: [bleed]}, of: orc}

  - name: a bearskin answers a hit with one strong blow
    creature: {equipment: [bearskin]}
    creatures: {orc: {hp: 50}}
    steps:
      - {attack: 1, by: orc}
      - expect: {strength: 3}
      - {attack: 1, to: orc}
      - expect: {strength: 0}

  - name: nobody pushes a bastion
    creature: {equipment: [bastion_plate]}
    creatures: {orc: {hp: 50}}
    steps:
      - {push: west, by: orc}
      - expect: {at: [10, 10]}

  - name: a silk tunic guards her until her next turn
    creature: {equipment: [silk_tunic]}
    steps:
      - move: west
      - expect: {dodge: 25}
      - tick: 1
      - expect: {dodge: 0}

  - name: a scroll of renewal fills mana and wands
    creature: {mana: 0, max_mana: 5, inventory: {renewal_scroll: 1, wand_of_rain: {charges: 0}}}
    steps:
      - use: renewal_scroll
      - expect: {mana: 5, inventory: {wand_of_rain: {charges: 3}}}
