# These tests all pass. They use every step and expectation for items and for whole runs.
game: dungeon

effects:
  t_mighty: {modifiers: {strength: 3}}
  t_cursed: {before_unequip: [cancel: keep_turn]}
  t_clumsy: {turns: 9, before_move: [cancel: lose_turn]}
  t_keen: {affix: {fits: weapon, found: {1: 1}}, modifiers: {accuracy: 5}}
  t_unhealing: {turns: 99, flags: [no_recovery]}
  t_tiring: {turns: 9, on_turn_end: [damage: 1]}
  t_counting: {variables: {n: 0}, on_turn: [set: {n: n + 1}]}
  t_welcome: {on_run_start: [{give: t_pebble, to: hero}]}
  t_telepathy: {turns: 9, senses: 20}
  t_masked: {turns: 9, looks_like: t_pebble}
  t_leaving: {on_apply: [vanish: true]}
  t_changing: {on_apply: [become: t_statue]}
  t_winning: {on_apply: [end_run: victory]}
  t_calling: {on_apply: [spawn: t_statue]}

looks: {t_flasks: [t_murky]}

items:
  t_tonic: {looks: t_flasks, on_use: [set: {bearer.experience: 100}]}
  t_pebble: {price: 10, on_throw: [damage: 1]}
  t_ring: {slot: ring, effects: [t_mighty]}
  t_blade: {slot: weapon, variables: {souls: 0}}
  t_wand: {charges: 3, aim: enemy, range: 5, on_use: [{damage: 4, to: other}]}

abilities:
  t_zap: {range: 5, on_use: [{damage: 2, to: other}]}

monsters:
  t_statue: {hp: 10, glyph: S, experience: 3, brain: wait()}
  t_zapper: {hp: 10, abilities: [t_zap], brain: use(t_zap)}
  t_seller: {hp: 10, sells: {t_blade: 7}}

quests:
  t_errand:
    depth: 1
    stages:
      fetch: {if: carries(t_pebble)}

talents:
  t_grit: {stats: {max_hp: 1}}

patch:
  classes:
    barbarian: {experience: [100], choices: [[t_grit]]}

text:
  en: {look.item.t_murky: murky flask, item.t_tonic: tonic}

tests:
  - name: gear on the plain stage
    creature: {strength: 1, inventory: [t_ring, t_pebble, t_pebble], gold: 4}
    steps:
      - expect: {strength: 1, inventory: {t_ring: 1, t_pebble: 2}, equipment: {}, gold: 4}
      - equip: t_ring
      - expect: {strength: 4, equipment: [t_ring], result: done}
      - unequip: t_ring
      - drop: t_pebble
      - expect: {strength: 1, inventory: [t_ring], lying: {t_pebble: 2}}
      - pick_up: all
      - {throw: t_pebble, cell: [12, 10]}
      - expect: {inventory: [t_ring, t_pebble]}

  - name: an item's state on the plain stage
    creature:
      equipment: {t_blade: {upgrade: 2, effects: [t_cursed], variables: {souls: 5}}}
      inventory: {t_wand: [{charges: 1}, {}]}
    creatures: {wolf: {hp: 10}}
    steps:
      - {use: t_wand#2, to: wolf}
      - {expect: {hp: 6, sees: [hero], called: wolf}, of: wolf}
      - unequip: t_blade
      - expect: {result: refused, inventory: {t_wand: [{charges: 1}, {charges: 2}]}}
      - apply: {effect: t_mighty, turns: 2, bearer: t_blade}
      - expect:
          equipment:
            t_blade:
              upgrade: 2
              counts_as: 2
              variables: {souls: 5}
              effects: {t_cursed: {}, t_mighty: {turns: 2}}

  - name: a tick ends the turn, and ticks the level and the run
    level_effects: [t_counting]
    steps:
      - apply: t_tiring
      - tick: 1
      - {apply: {effect: t_counting, turns: 5}, to: run}
      - tick: 2
      - expect: {hp: 17}
      - {expect: {effects: {t_counting: {variables: {n: 3}}}}, of: level}
      - {expect: {effects: {t_counting: {turns: 3, variables: {n: 2}}}}, of: run}

  - name: brains run while the hero waits
    class: barbarian
    creature: {hp: 30, inventory: [], effects: [t_unhealing]}
    creatures: {t_zapper: {}}
    run_effects: [t_welcome, t_counting]
    steps:
      - expect: {hp: 30, turns: 0, inventory: [t_pebble], outcome: playing}
      - wait: 2
      - expect: {hp: 26, turns: 2, rounds: 2}
      - {expect: {mind: hunting, abilities: [t_zap]}, of: t_zapper}
      - {expect: {effects: {t_welcome: {}, t_counting: {variables: {n: 2}}}}, of: run}
      - wait: 100
      - expect: {alive: false, outcome: death}

  - name: the hero's commands take turns
    class: barbarian
    creature: {inventory: [t_wand, t_ring, t_pebble], equipment: [t_blade], abilities: [t_zap]}
    creatures: {statue: {monster: t_statue, hp: 7, inventory: [t_ring]}}
    steps:
      - {use: t_wand, to: statue}
      - {cast: t_zap, to: statue}
      - equip: t_ring
      - unequip: t_blade
      - drop: t_blade
      - pick_up: t_blade
      - {throw: t_pebble, to: statue}
      - expect: {turns: 7, experience: 3, level: 1, inventory: {t_wand: {charges: 2}, t_blade: 1}}
      - {expect: {alive: false, gone: false}, of: statue}
      - move: east
      - pick_up: t_ring
      - equip: t_ring
      - expect: {at: [11, 10], effects: [t_mighty, t_mighty]}

  - name: a blow, and a trade
    class: barbarian
    creature: {gold: 10, inventory: [t_pebble]}
    creatures: {t_statue: {hp: 1, mark: s}, t_seller: {mark: m}}
    map: |
      #####
      #s@m#
      #####
    steps:
      - dice: {chances: [true]}
      - {attack: {}, to: t_statue}
      - {buy: t_blade, to: t_seller}
      - expect: {gold: 3, experience: 3}
      - {sell: t_pebble, to: t_seller}
      - expect: {inventory: [t_blade]}

  - name: what is seen and sensed
    class: barbarian
    creatures: {near: {monster: t_statue}, far: {monster: t_statue, mind: asleep}}
    map: |
      ########
      #@n#..f#
      ########
    steps:
      - expect: {sees: [near], senses: [], view: visible}
      - apply: t_telepathy
      - expect: {sees: [near], senses: [far]}
      - {expect: {view: unknown, mind: asleep, looks_like: t_statue}, of: far}
      - {apply: t_masked, to: near}
      - {expect: {looks_like: t_pebble, monster: t_statue}, of: near}
      - {expect: {looks_like: not t_statue}, of: near}

  - name: polymorph, leaving and winning
    class: barbarian
    creatures: {t_zapper: {}}
    steps:
      - {apply: t_changing, to: t_zapper}
      - {expect: {monster: t_statue, gone: false}, of: t_zapper}
      - {apply: t_leaving, to: t_zapper}
      - {expect: {gone: true}, of: t_zapper}
      - apply: t_winning
      - expect: {outcome: victory, experience: 0}

  - name: an ally that is told to wait stays behind
    class: barbarian
    depth: 2
    creatures: {wolf: {monster: t_statue, side: hero}}
    map: |
      ######
      #w@<>#
      ######
    steps:
      - order: wait
      - expect: {result: free, turns: 0}
      - move: east
      - stairs: up
      - expect: {depth: 1}
      - {expect: {gone: true, mind: waiting}, of: wolf}

  - name: an ally follows her down
    class: barbarian
    creatures: {wolf: {monster: t_statue, side: hero}}
    map: |
      #####
      #w@>#
      #####
    steps:
      - move: east
      - stairs: down
      - expect: {depth: 2}
      - {expect: {gone: false}, of: wolf}

  - name: a command says what came of it
    class: barbarian
    creature: {effects: [t_clumsy], experience: 1, inventory: [t_wand]}
    steps:
      - {use: t_wand, cell: [12, 10]}
      - expect: {result: refused, turns: 0}
      - move: north
      - expect: {result: wasted, turns: 1, at: [10, 10]}

  - name: an unknown item goes by its look until it is used
    class: barbarian
    creature: {inventory: {t_tonic: 2}}
    steps:
      - expect: {inventory: {t_tonic: {count: 2, called: murky flask}}}
      - use: t_tonic
      - expect: {inventory: {t_tonic: {called: tonic}}, level: 2}
      - learn: t_grit
      - expect: {result: free}

  - name: a monster that comes later has a name
    class: barbarian
    creatures: {t_statue: {}}
    steps:
      - apply: t_calling
      - {give: {t_pebble: 3}, cell: [1, 1]}
      - {expect: {monster: t_statue}, of: t_statue_2}
      - {expect: {lying: {t_pebble: 3}}, cell: [1, 1]}

  - name: a quest begins, and its goal ends it
    class: barbarian
    steps:
      - expect: {quests: []}
      - quest: t_errand
      - expect: {quests: [t_errand.fetch]}
      - give: t_pebble
      - wait: 1
      - expect: {quests: [t_errand.done]}

  - name: the run's effects last past the stairs
    class: barbarian
    run_effects: [t_counting]
    map: |
      ####
      #@>#
      ####
    steps:
      - {apply: t_mighty, to: run}
      - move: east
      - stairs: down
      - {expect: {effects: [t_counting, t_mighty]}, of: run}
