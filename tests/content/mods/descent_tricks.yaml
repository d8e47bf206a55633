# Each of the Descent's monsters does its trick, and each answer that its description hints at works.
game: descent

tests:
  - name: a strike hits whoever stays on the marks, and misses whoever steps off
    creatures: {hero: {hp: 40}, lich: {monster: lich}, rat: {hp: 40}}
    map: |
      ..r..
      .@l..
    steps:
      - {cast: strike_chequer, by: lich, to: hero}
      - move: west
      - {tick: 1, by: hero}
      - {ground: {warning: 1}, to: rat}
      - {tick: 1, by: lich}
      - expect: {hp: 40}
      - {expect: {hp: 31}, of: rat}

  - name: a boulder gives two moves, and a stun stops it
    class: barbarian
    creature: {hp: 50}
    creatures: {yeti: {}}
    map: "....@....y"
    steps:
      - dice: {chances: [true]}
      - wait: 1
      - expect: {ground: {early_warning: 1}}
      - wait: 1
      - expect: {hp: 50, ground: {warning: 1}}
      - {apply: stun, to: yeti}
      - wait: 1
      - expect: {hp: 50, ground: {}}

  - name: a porcupine's quills hurt only from close by, and run out
    creatures: {hero: {}, porcupine: {monster: porcupine}}
    steps:
      - {damage: 1, to: porcupine, by: hero}
      - {attack: 1, to: porcupine}
      - {attack: 1, to: porcupine}
      - expect: {hp: 16}

  - name: a fleeing trapper leaves spikes
    class: barbarian
    creatures: {goblin_trapper: {}}
    map: "@g....."
    steps:
      - {damage: 9, to: goblin_trapper}
      - wait: 1
      - {expect: {ground: {spike_trap: 1}}, cell: [1, 0]}

  - name: a wasp nest lets out a wasp, unless it is chilled
    creatures: {hero: {}, nest: {monster: wasp_nest}}
    steps:
      - {attack: 1, to: nest}
      - expect: {said: [monster.buzzes]}
      - {apply: chill, to: nest}
      - {attack: 1, to: nest}
      - expect: {not_said: [monster.buzzes]}

  - name: a den bear rages at an ally's death
    creatures: {hero: {}, bear: {monster: den_bear}, cub: {hp: 1}}
    steps:
      - {damage: 5, to: cub}
      - {expect: {strength: 9}, of: bear}

  - name: the Goblin King takes half damage beside a guard
    creatures: {king: {monster: goblin_king, hp: 60}, guard: {hp: 1}}
    steps:
      - damage: 10
      - {damage: 10, to: guard}
      - damage: 10
      - expect: {hp: 45}

  - name: an eel shocks only the wet, of either side
    creatures: {hero: {}, eel: {monster: spark_eel}, frog: {effects: [wet]}}
    steps:
      - {cast: eel_shock, by: eel}
      - expect: {hp: 20}
      - {expect: {hp: 14}, of: frog}

  - name: a crab holds on until it is hurt
    creatures: {hero: {}, crab: {monster: cave_crab}}
    steps:
      - {attack: 1, by: crab}
      - expect: {flags: [cannot_move]}
      - {attack: 1, to: crab}
      - expect: {flags: []}

  - name: a balm jelly heals whoever is near its death
    creatures: {hero: {hp: 5, max_hp: 40}, jelly: {monster: balm_jelly}}
    steps:
      - {damage: 50, to: jelly}
      - expect: {hp: 14}

  - name: blows pass through midges, and other harm doesn't
    creature: {monster: midge_swarm}
    steps:
      - attack: 50
      - damage: 2
      - expect: {hp: 5}

  - name: a slimelet that is left alive heals its mother
    creatures: {mother: {monster: slime_mother, hp: 72}}
    steps:
      - damage: 20
      - expect: {hp: 52, said: [monster.sheds]}
      - tick: 5
      - expect: {hp: 66}

  - name: a mummy's touch halves healing
    creatures: {hero: {hp: 5, max_hp: 40}, mummy: {monster: mummy}}
    steps:
      - {attack: 1, by: mummy}
      - heal: 20
      - expect: {hp: 14}

  - name: a banshee wails unless she is hit
    creatures: {hero: {}, banshee: {monster: banshee}}
    steps:
      - {apply: wailing, to: banshee}
      - {attack: 1, to: banshee}
      - tick: 5
      - expect: {hp: 20}
      - {apply: wailing, to: banshee}
      - tick: 5
      - expect: {hp: 10}

  - name: a brood scatters, unless fire kills its mother
    creatures: {first: {monster: brood_spider}, second: {monster: brood_spider}}
    steps:
      - {damage: {amount: 50, tags: [fire]}, to: first}
      - {expect: {not_said: [monster.brood_scatters]}, of: second}
      - {damage: 50, to: second}
      - expect: {said: [monster.brood_scatters]}

  - name: hexed steps hurt, and standing doesn't
    creatures: {hero: {}, hexer: {monster: grave_hexer}}
    steps:
      - {cast: hex_steps, by: hexer, to: hero}
      - tick: 1
      - move: west
      - expect: {hp: 17}

  - name: a crypt knight takes its neighbour's blow
    creatures: {hero: {}, ward: {}, knight: {monster: crypt_knight, hp: 20}}
    steps:
      - {attack: 5, to: ward}
      - {expect: {hp: 20}, of: ward}
      - {expect: {hp: 15}, of: knight}

  - name: an urn protects the lich until it breaks
    creatures: {lich: {monster: lich, hp: 50}}
    steps:
      - cast: raise_urn
      - damage: 9
      - {damage: 50, to: soul_urn}
      - damage: 9
      - expect: {hp: 37}

  - name: a bomb bursts after two moves
    class: barbarian
    creature: {hp: 50}
    creatures: {clockwork_bomb: {}}
    steps:
      - dice: {chances: [true]}
      - wait: 2
      - expect: {hp: 50}
      - wait: 1
      - expect: {said: [monster.struck]}
      - {expect: {alive: false}, of: clockwork_bomb}

  - name: water puts out a fuse
    creature: {monster: clockwork_bomb, effects: [lit_fuse]}
    steps:
      - apply: wet
      - tick: 4
      - expect: {alive: true}

  - name: a golem's third blow overheats it
    creatures: {hero: {}, golem: {monster: iron_golem}}
    steps:
      - {attack: 1, by: golem}
      - {attack: 1, by: golem}
      - {expect: {defense: 3, strength: 7}, of: golem}
      - {attack: 1, by: golem}
      - {expect: {defense: 0, effects: [boiler, overheated]}, of: golem}

  - name: a hot grip burns with each blow, until it is wet
    creatures: {hero: {}, smith: {monster: orc_smith}}
    steps:
      - {cast: heat_metal, by: smith, to: hero}
      - {attack: 1, to: smith}
      - apply: wet
      - {attack: 1, to: smith}
      - expect: {hp: 18}

  - name: a reaver hits its friends
    creatures: {hero: {}, reaver: {monster: orc_reaver}, friend: {}}
    steps:
      - {attack: 1, by: reaver}
      - expect: {hp: 19}
      - {expect: {hp: 14}, of: friend}

  - name: a shackle hurts only from afar
    creatures: {hero: {}, jailer: {monster: orc_jailer}}
    steps:
      - {cast: throw_shackle, by: jailer, to: hero}
      - move: west
      - tick: 1
      - move: west
      - tick: 1
      - expect: {hp: 17}

  - name: a firebird hatches again, unless its egg is broken
    class: barbarian
    creatures: {firebird: {}}
    steps:
      - {damage: 50, to: firebird}
      - {expect: {monster: firebird_egg}, of: firebird}
      - wait: 5
      - {expect: {monster: firebird}, of: firebird}
      - {damage: 50, to: firebird}
      - {damage: 50, to: firebird}
      - expect: {experience: 6}

  - name: a snow owl strikes harder at the weak
    creatures: {hero: {hp: 19, max_hp: 40}, owl: {monster: snow_owl}}
    steps:
      - dice: {rolls: [0], chances: [true, false]}
      - {attack: {}, by: owl}
      - expect: {hp: 12}

  - name: a musk ox drives its foe back, and then against the wall
    creatures: {hero: {}, ox: {monster: musk_ox}}
    map: "#.@o"
    steps:
      - {attack: 1, by: ox}
      - {move: west, by: ox}
      - {attack: 1, by: ox}
      - expect: {at: [1, 0], hp: 15}

  - name: a sprite's ice rises behind its foe, and melts
    creatures: {hero: {}, sprite: {monster: frost_sprite}}
    map: ".@.s"
    steps:
      - {cast: wall_in, by: sprite, to: hero}
      - {expect: {ground: {ice_block: 6}}, cell: [0, 0]}
      - {expect: {ground: {}}, cell: [2, 0]}
      - tick: 6
      - {expect: {ground: {}}, cell: [0, 0]}

  - name: a prism beetle sends back harm from afar
    creatures: {hero: {}, beetle: {monster: prism_beetle}}
    steps:
      - {attack: 4, to: beetle}
      - move: west
      - {damage: 4, to: beetle, by: hero}
      - expect: {hp: 18}

  - name: a snowball gathers strength, until it is hit
    class: barbarian
    creatures: {living_snowball: {}}
    map: "@.....l"
    steps:
      - wait: 4
      - {expect: {strength: 8}, of: living_snowball}
      - {damage: 1, to: living_snowball}
      - {expect: {strength: 4}, of: living_snowball}

  - name: a blizzard shortens sight
    creatures: {hero: {}, spirit: {monster: blizzard_spirit}}
    steps:
      - tick: 1
      - expect: {sight: 2}

  - name: two blunt blows break the giant's plates
    creature: {hp: 50, effects: [ice_plates]}
    steps:
      - attack: {damage: 9, tags: [blunt]}
      - attack: {damage: 9, tags: [blunt]}
      - expect: {hp: 44, effects: {}}

  - name: a biting book opens without biting at once
    class: barbarian
    creature: {hp: 50}
    creatures: {biting_book: {}}
    map: "@.b"
    steps:
      - wait: 1
      - {expect: {looks_like: blink_scroll}, of: biting_book}
      - move: east
      - expect: {hp: 50, said: [monster.snaps_open]}

  - name: a thief takes one potion, once
    creatures: {hero: {inventory: {healing_potion: 3}}, thief: {monster: potion_thief}}
    steps:
      - {attack: 1, by: thief}
      - {attack: 1, by: thief}
      - expect: {inventory: {healing_potion: 2}}
      - {expect: {flags: [fleeing]}, of: thief}

  - name: a wisp drinks mana, and gives it back
    creatures: {hero: {mana: 4}, wisp: {monster: mana_wisp}}
    steps:
      - {attack: 1, by: wisp}
      - expect: {mana: 3}
      - {damage: 50, to: wisp}
      - expect: {mana: 4}

  - name: a bookworm learns from abilities
    creatures: {hero: {mana: 4}, worm: {monster: bookworm}}
    steps:
      - cast: brace
      - {expect: {strength: 5}, of: worm}

  - name: an usher sends an ally to the hero, who still strikes first
    class: barbarian
    creature: {hp: 50}
    creatures: {usher: {}, paper_knight: {}}
    map: "@....u.p"
    steps:
      - dice: {chances: [true]}
      - wait: 1
      - {expect: {at: [1, 0]}, of: paper_knight}
      - expect: {hp: 50}

  - name: a doom falls only while its scribe lives
    creatures: {hero: {}, scribe: {monster: doom_scribe}}
    steps:
      - {cast: write_doom, by: scribe, to: hero}
      - tick: 12
      - expect: {hp: 10}
      - {cast: write_doom, by: scribe, to: hero}
      - {damage: 50, to: scribe}
      - tick: 12
      - expect: {hp: 10}

  - name: a paper knight folds against the last kind of harm
    creature: {monster: paper_knight, hp: 20}
    steps:
      - attack: 4
      - attack: 4
      - damage: 1
      - attack: 4
      - expect: {hp: 7}

  - name: a lamp wards its allies, but no other lamp
    creatures: {ward: {side: monsters}, lamp: {monster: warding_lamp}, other_lamp: {monster: warding_lamp}}
    steps:
      - tick: 1
      - damage: 4
      - {damage: 4, to: lamp}
      - expect: {hp: 18}
      - {expect: {hp: 6}, of: lamp}

  - name: lava lights black powder, and water poured on it cools it
    map: "@.LP"
    legend: {L: lava, P: black_powder}
    steps:
      - tick: 1
      - {expect: {ground: {embers: 1}}, cell: [3, 0]}
      - {ground: {water: 1}, cell: [2, 0]}
      - tick: 1
      - {expect: {ground: {water: 1, ash: 1}}, cell: [2, 0]}

  - name: brambles cut once, and mud puts out fire
    creature: {effects: [burn]}
    map: "@;-"
    legend: {";": brambles, "-": mud}
    steps:
      - move: east
      - expect: {ground: {}}
      - move: east
      - expect: {effects: [bleed]}
