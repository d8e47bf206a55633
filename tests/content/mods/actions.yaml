effects:
  gust: {on_apply: [{push: 3, to: {radius: 1}}]}
  hook: {on_apply: [push: -9]}
  recall:
    turns: 2
    variables: {column: bearer.x, row: bearer.y}
    on_expire: [teleport: {x: column, y: row}]
  summon: {on_apply: [{spawn: {monster: goblin, side: bearer}, times: 2}]}
  contagion: {on_apply: [{each_effect: harmful, do: [{apply: that, to: {radius: 1}}]}]}
  prolong: {on_apply: [{each_effect: [harmful, not stun], set: {that.turns: that.turns + 2}}]}
  cleanse: {on_apply: [remove: {effects: harmful, at_most: 2}, heal: 3 * result]}
  smite: {on_apply: [{damage: 2, to: {radius: 5, side: enemies, order: weakest, at_most: 1}}]}
  flash: {on_apply: [{damage: 1, to: {radius: 5, in_sight: true}}]}
  drained: {on_apply: [set: {base(strength): base(strength) - 1, source.mana: source.mana + 2}]}
  counted: {on_apply: [say: {message: counted.foes, numbers: {n: enemies_within(1)}}]}
  refreshed: {on_apply: [set: {cooldown(any): 0}]}
  conjuring: {on_apply: [spawn: {monster: goblin, effects: [fleeting]}]}
  fleeting: {turns: 2, on_expire: [kill: true]}
  gift: {on_attack: [{damage: 99, to: other}], on_kill: [blood: 1]}
  blood_meal: {on_apply: [blood: 1, {clean: true, to: {radius: 1, cells: true}}, heal: 5 * result]}
  hop: {on_apply: [teleport: 2]}
  skid: {on_apply: [push: {cells: 2, dy: -1}]}
  hovering: {turns: 1, flags: [flying]}

terrain:
  spikes: {on_enter: [damage: amount]}
  pitfall: {hazard: true}
  fumes: {max_amount: 3, reaches_flyers: true, on_enter: [blood: 1]}

text:
  en:
    counted.foes: {one: "{name} has {n} foe.", other: "{name} has {n} foes."}

tests:
  - name: a push stops at a wall
    creature: {}
    creatures: {a: {}, b: {}}
    map: "#.a@b...."
    steps: [apply: gust, expect: {map: "#a.@...b."}]

  - name: a negative push pulls
    creature: {}
    creatures: {a: {}}
    map: "@....a"
    steps: [{apply: hook, by: a}, expect: {map: "....@a"}]

  - name: a teleport to a remembered cell meets the ground there
    steps:
      - apply: recall
      - move: east
      - {ground: {spikes: 4}, cell: [10, 10]}
      - tick: 2
      - expect: {at: [10, 10], hp: 16}

  - name: spawning on a side
    map: "@..."
    steps: [apply: summon, {expect: {map: "@gg.", side: hero, alive: true}, of: goblin_2}]

  - name: each effect can be copied to others
    creature: {effects: [bleed, bleed, rage]}
    creatures: {a: {}}
    steps: [apply: contagion, {expect: {labels: ["bleedx2:3"]}, of: a}]

  - name: each effect can be changed
    creature: {effects: [bleed, stun]}
    steps: [apply: prolong, expect: {labels: ["bleed:5", "stun:1", "prolong:1"]}]

  - name: the oldest go first, and the result is how many
    creature: {hp: 1, max_hp: 20, effects: [weak, chill, burn]}
    steps: [apply: cleanse, expect: {hp: 7, effects: [burn, cleanse]}]

  - name: picking among those in an area
    creature: {hp: 1}
    creatures: {a: {hp: 9}, b: {hp: 5}}
    steps: [apply: smite, {expect: {hp: 9}, of: a}, {expect: {hp: 3}, of: b}]

  - name: walls stop an area that must be in sight
    creature: {}
    creatures: {a: {}, b: {}}
    map: "a.@#b"
    steps: [apply: flash, {expect: {hp: 19}, of: a}, {expect: {hp: 20}, of: b}]

  - name: setting a base stat, and another's mana
    creature: {strength: 4}
    creatures: {a: {mana: 0, max_mana: 9}}
    steps: [{apply: drained, by: a}, tick: 1, expect: {strength: 3}, {expect: {mana: 2}, of: a}]

  - name: a message takes numbers and plurals
    creature: {}
    creatures: {a: {}}
    steps: [apply: counted, expect: {said: [hero has 1 foe.]}]

  - name: a flyer meets gas as it comes, and the ground as it lands
    creature: {effects: [hovering]}
    steps:
      - {ground: {spikes: 2, fumes: 9}, cell: [11, 10]}
      - move: east
      - expect: {hp: 20, blood: 1, ground: {spikes: 2, fumes: 3}}
      - tick: 1
      - expect: {hp: 18, blood: 1}

  - name: every cooldown can be reset
    creature: {mana: 9}
    steps: [cast: rage, apply: refreshed, expect: {cooldowns: {}}]

  - name: a summoned monster can have a life of its own length
    steps: [apply: conjuring, tick: 2, {expect: {alive: false}, of: goblin}]

  - name: what a friend gave works in the bearer's name
    creature: {}
    creatures: {friend: {side: hero}, foe: {}}
    steps: [{apply: gift, by: friend}, {attack: 1, to: foe}, expect: {blood: 1}]

  - name: fresh blood can be spent
    creature: {hp: 1, max_hp: 20}
    steps: [apply: blood_meal, expect: {hp: 6}]

  - name: a push can have a direction of its own
    steps: [apply: skid, expect: {at: [10, 8]}]

  - name: a teleport keeps off hazards
    map: "::@:."
    legend: {":": pitfall}
    steps: [dice: {rolls: 0}, apply: hop, expect: {at: [4, 0]}]
