game: dungeon

# What players can discover, each shown by a test. `cruor test` runs them.
tests:
  - name: the wet freeze when they are chilled
    steps:
      - apply: wet
      - apply: chill
      - tick: 1
      - expect: {effects: [frozen], acted: false}

  - name: the chilled freeze when they step into water, and so does the water
    map: "@~"
    legend: {"~": water}
    steps:
      - apply: chill
      - move: east
      - expect: {effects: [frozen], ground: {ice: 1}}

  - name: a blunt blow does double to the frozen, and breaks the ice
    creature: {hp: 30, effects: [frozen]}
    steps:
      - attack: {damage: 6, tags: [blunt]}
      - expect: {hp: 18, effects: {}}

  - name: burning ground closes wounds
    map: "@&"
    legend: {"&": fire}
    steps:
      - apply: {effect: bleed, stacks: 4}
      - move: east
      - expect: {effects: [burn], said: [combo.seared]}

  - name: water puts out the burning, and the next flame only makes steam
    map: "@~"
    legend: {"~": water}
    steps:
      - apply: burn
      - move: east
      - expect: {effects: [wet]}
      - apply: burn
      - expect: {effects: {}, ground: {water: 1, steam: 3}}

  - name: whoever burns sets the grass alight, and the fire spreads
    map: '@"""'
    legend: {'"': grass}
    steps:
      - dice: {chances: [true]}
      - apply: burn
      - move: east
      - tick: 2
      - {expect: {ground: {fire: 3}}, cell: [3, 0]}

  - name: oil doubles fire
    creature: {hp: 20, effects: [oiled]}
    steps:
      - apply: {effect: burn, power: 3}
      - tick: 1
      - expect: {hp: 14}

  - name: the oiled slip through webs
    creature: {effects: [oiled]}
    map: "@;."
    legend: {";": web}
    steps:
      - move: east
      - move: east
      - expect: {at: [2, 0]}

  - name: fire frees the webbed
    creature: {effects: [webbed]}
    steps:
      - apply: burn
      - tick: 1
      - expect: {effects: [burn]}

  - name: a puffball that bursts by a torch goes up in flames
    creatures: {hero: {}, puffball: {monster: puffball}}
    map: "@..p.|"
    legend: {"|": torch}
    steps:
      - {damage: 9, to: puffball}
      - tick: 2
      - {expect: {ground: {fire: 2}}, cell: [3, 0]}

  - name: fire melts ice
    map: "@.&_"
    legend: {"&": fire, _: ice}
    steps:
      - dice: {chances: [true]}
      - tick: 1
      - {expect: {ground: {water: 1}}, cell: [3, 0]}

  - name: a blow sends whoever is on ice skidding, here on to spikes
    creatures: {hero: {}, orc: {hp: 30}}
    map: "@_o^"
    legend: {_: ice, ^: spike_trap}
    steps:
      - dice: {rolls: [2], chances: [false]}
      - {move: west, by: orc}
      - {attack: 1, to: orc}
      - {expect: {at: [3, 0], hp: 25, effects: [bleed]}, of: orc}

  - name: water washes off acid, and clears the eyes
    creature: {effects: [corroded, blinded]}
    steps:
      - apply: wet
      - expect: {effects: [wet]}

  - name: a stun spoils a slam
    creatures: {hero: {}, ogre: {monster: ogre}}
    steps:
      - {cast: slam, by: ogre}
      - {apply: stun, to: ogre}
      - tick: 2
      - expect: {hp: 20, ground: {}, not_said: [monster.slams]}

  - name: a slam misses whoever steps back, and hits the slammer's friends
    creatures: {hero: {}, ogre: {monster: ogre}, rat: {hp: 40}}
    map: ".@or"
    steps:
      - {cast: slam, by: ogre}
      - move: west
      - tick: 1
      - expect: {hp: 20, said: [monster.slams]}
      - {expect: {effects: [exposed], defense: 0}, of: ogre}
      - {expect: {hp: 12}, of: rat}

  - name: poison stops a troll from mending
    creature: {hp: 10, max_hp: 40, effects: [regrowth]}
    steps:
      - tick: 1
      - expect: {hp: 14}
      - apply: poison
      - tick: 1
      - expect: {hp: 13}

  - name: a revenant gets up again, unless it falls burning
    creatures: {dry: {monster: revenant}, lit: {monster: revenant}}
    steps:
      - {apply: burn, to: lit}
      - {damage: 99, to: dry}
      - {damage: 99, to: lit}
      - {expect: {alive: true}, of: dry}
      - {expect: {alive: false}, of: lit}

  - name: water hurts a salamander
    creature: {monster: salamander, hp: 20}
    steps:
      - apply: wet
      - tick: 1
      - expect: {hp: 15}

  - name: a leech grows on spilt blood
    creatures: {hero: {}, leech: {monster: giant_leech}}
    steps:
      - apply: bleed
      - tick: 1
      - {expect: {effects: {blood_feeder: {}, gorged: {stacks: 1}}}, of: leech}

  - name: a barbarian spends her own trail to heal
    creature: {hp: 10, max_hp: 40, mana: 1}
    map: "@.."
    steps:
      - apply: bleed
      - move: east
      - move: east
      - cast: second_wind
      - expect: {hp: 18, map: "..@"}

  - name: a rogue in tall grass strikes from hiding, once
    creatures: {hero: {effects: [backstab]}, orc: {hp: 30}}
    map: '@"o'
    legend: {'"': grass}
    steps:
      - move: east
      - {attack: 4, to: orc}
      - {attack: 4, to: orc}
      - {expect: {hp: 18}, of: orc}
