effects:
  last_words: {turns: 2, on_end: [blood: 1]}
  fatal: {on_turn: [kill: true], on_end: [blood: 1]}
  vigour: {turns: 9, modifiers: {strength: 5}, on_attack: [remove: this]}
  first: {turns: 9, on_take_damage: [remove: second]}
  second: {turns: 9, on_take_damage: [blood: 1]}
  trophy: {turns: 9, on_kill: [heal: other.max_hp]}
  vampiric: {turns: 9, on_deal_damage: [heal: event.amount / 2]}
  phoenix: {turns: 9, before_death: [set: {hp: 5}, remove: this]}
  spikes: {turns: 9, on_take_damage: [{damage: 1, to: other}]}
  swarm:
    on_turn:
      - times: 1000000
        do: [{blood: 0, times: 1000000}]
  broken: {turns: 3, on_turn: [damage: 1 / (stacks - 1), damage: 1]}
  broken_stat: {turns: 3, modifiers: {strength: 1 / (stacks - 1), agility: 1}}
  mirror: {turns: 9, before_gain_effect: [{redirect: other, if: event.has(harmful)}]}
  sharing: {turns: 9, on_gain_effect: [{apply: that, to: other}]}
  dazed: {turns: 9, before_act: [{cancel: true, chance: 25}]}
  reversed: {turns: 9, before_move: [set: {event.dx: -5 * event.dx}]}
  anchored: {turns: 9, before_move: [{cancel: keep_turn, if: event.forced}]}
  thrifty: {turns: 9, before_cast: [set: {event.mana: 0}], on_use_item: [set: {cooldown(rage): 0}]}
  taunted: {turns: 9, flags: {cannot_attack: not other.is(source)}}
  charmed: {turns: 9, side: source}
  bodyguard:
    turns: 9
    watch:
      who: {radius: 1, side: allies}
      before_take_damage: [redirect: bearer]
  leech:
    turns: 9
    watch: {who: source, on_heal: [heal: event.amount]}
  banner: {turns: 2, aura: {effect: cheered, radius: 1}}
  cheered: {turns: 9, on_end: [blood: 1]}

tests:
  - name: on_end runs once for expiry, for removal and for death
    steps:
      - apply: last_words
      - tick: 3
      - apply: last_words
      - remove: last_words
      - expect: {blood: 2}
      - apply: last_words
      - apply: fatal
      - tick: 2
      - expect: {alive: false, blood: 4}

  - name: a one-use bonus counts for the blow that spends it
    creature: {strength: 1, effects: [vigour]}
    creatures: {foe: {}}
    steps:
      - dice: {chances: [true, false]}
      - {attack: {}, to: foe}
      - {expect: {hp: 14}, of: foe}
      - expect: {effects: {}}

  - name: nothing runs on an effect that has ended
    creature: {effects: [first, second]}
    steps: [damage: 1, expect: {blood: 0}]

  - name: a tick's kill goes to its source
    creature: {hp: 1, max_hp: 20, effects: [trophy]}
    creatures: {foe: {hp: 3}}
    steps:
      - {apply: {effect: poison, power: 3}, to: foe, by: hero}
      - tick: 1
      - expect: {hp: 4}

  - name: afterwards the amount is the HP that was lost
    creature: {hp: 1, max_hp: 20, effects: [vampiric]}
    creatures: {foe: {hp: 6}}
    steps: [{attack: 99, to: foe}, expect: {hp: 4}]

  - name: healing before death prevents it
    creature: {effects: [phoenix]}
    steps: [damage: 99, expect: {hp: 5, alive: true}, damage: 99, expect: {alive: false}]

  - name: spikes against spikes stop, and the chain is named
    creature: {hp: 99, effects: [spikes]}
    creatures: {foe: {hp: 99, effects: [spikes]}}
    steps:
      - {damage: 1, by: foe}
      - expect: {hp: 90, fault: "16 triggers deep: spikes.on_take_damage"}

  - name: there is a limit on work
    steps: [apply: swarm, tick: 1, expect: {fault: "10000 steps of work: swarm.on_turn"}]

  - name: a fault in play is said once, and the next action runs
    creature: {effects: [broken]}
    steps:
      - tick: 1
      - expect: {said: [mod.fault], fault: division by zero}
      - tick: 1
      - expect: {hp: 18, not_said: [mod.fault]}

  - name: a modifier with a fault counts for nothing
    creature: {strength: 3, effects: [broken_stat]}
    steps: [expect: {strength: 3, agility: 1}, tick: 1, expect: {fault: division by zero}]

  - name: a dose can be sent back
    creature: {effects: [mirror]}
    creatures: {foe: {}}
    steps:
      - {apply: poison, by: foe}
      - expect: {effects: [mirror]}
      - {expect: {effects: [poison]}, of: foe}

  - name: two mirrors come to rest
    creature: {effects: [mirror]}
    creatures: {foe: {effects: [mirror]}}
    steps: [{apply: poison, by: foe}, {expect: {effects: [mirror, poison]}, of: foe}]

  - name: the effect that has come is `that`
    creature: {effects: [sharing]}
    creatures: {foe: {}}
    steps:
      - {apply: {effect: poison, power: 4}, by: foe}
      - {expect: {effects: {poison: {power: 4}}}, of: foe}

  - name: a whole turn can be lost by chance
    creature: {effects: [dazed]}
    steps:
      - dice: {chances: [true, false]}
      - tick: 1
      - expect: {acted: false}
      - tick: 1
      - expect: {acted: true}

  - name: a step can be turned, but not stretched
    creature: {effects: [reversed]}
    steps: [move: east, expect: {at: [9, 10]}]

  - name: a forced move is told from a chosen one
    creature: {effects: [anchored]}
    steps: [push: east, teleport: [1, 1], move: north, expect: {at: [10, 9]}]

  - name: abilities and items
    creature: {mana: 2, effects: [thrifty]}
    steps:
      - cast: rage
      - cast: rage
      - expect: {result: refused, mana: 2}
      - use: bandage
      - cast: rage
      - expect: {result: done}

  - name: a restriction can depend on the target
    creature: {}
    creatures: {knight: {}, mage: {}}
    steps:
      - {apply: taunted, by: knight}
      - {attack: 1, to: mage}
      - expect: {result: refused, said: ["hero can't attack (taunted)."]}
      - {attack: 1, to: knight}
      - expect: {result: done}

  - name: a side can change
    creature: {}
    creatures: {imp: {}}
    steps: [{apply: charmed, by: imp}, expect: {side: monsters}, remove: any, expect: {side: hero}]

  - name: watching neighbours
    creatures: {knight: {effects: [bodyguard]}, near: {}, far: {}}
    steps:
      - {damage: 3, to: near}
      - {damage: 5, to: far}
      - expect: {hp: 17}
      - {expect: {hp: 20}, of: near}

  - name: watching the source
    creature: {hp: 1, max_hp: 20}
    creatures: {host: {hp: 1, max_hp: 20}}
    steps: [{apply: leech, by: host}, {heal: 4, to: host}, expect: {hp: 5}]

  - name: a dose of one's own takes the place of an aura's, and outlasts it
    creature: {effects: [banner]}
    creatures: {friend: {}}
    steps:
      - {expect: {labels: [cheered]}, of: friend}
      - {apply: cheered, to: friend}
      - tick: 2
      - {expect: {labels: ["cheered:7"], blood: 1}, of: friend}

  - name: an aura stops with its bearer
    creature: {effects: [banner]}
    creatures: {friend: {}}
    steps: [damage: 99, {expect: {effects: {}}, of: friend}]
