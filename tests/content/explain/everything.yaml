# Every verb, key and option of the format, for tests of their wording.
stats: {luck: 0}
effects:
  plain: {}
  standing:
    turns: 1d4
    power: 2
    stacks: 2
    variables: {spare: 3}
    tags: [harmful]
    only_if: not flying
    stacking: stack
    one_per: source
    max_stacks: 4
    max_turns: 9
    max_copies: 2
    lose_stack_every: 2
    priority: -1
    hold_timer: wounded
    grades: {by: stacks, up_to: {mild: 1, grave: 9}}
    label: spare * stacks
    modifiers:
      luck: [1, {strongest: -power}, {multiply: 1.5}, {set: 3, if: hp < 5}, {floor: 1}, {cap: 9}]
    flags: {cannot_attack: other.is(source), flying: true}
    side: rebels
    immune: [harmful, not bleed]
    resist: {fire: -25 * stacks}
    cancels: [wet]
    converts: {cold: burn}
    pauses: [poison]
    aura: {effect: plain, radius: 2, side: enemies, in_sight: true, power: target.hp, stacks: 2}
    watch: {who: {radius: 3, side: allies}, on_death: [heal: subject.max_hp]}
    abilities: [gash]
    upgrades: 1 + item.has(edged)
    senses: [{radius: level, if: other.has(undead)}, 3]
    looks_like: goblin
    affix: {fits: [weapon, monster], found: {1: 2, 2: 2, 4: 1}, excludes: [cold], unknown: true}
    class: PoisonEffect
    hidden: false
  busy:
    variables: {count: 0}
    on_turn:
      - damage: {amount: 1d6, tags: [fire, blunt], from: nobody, message: none}
      - heal: {amount: 2, from: source}
      - kill: true
        to: {radius: 2, side: everyone, around: source, order: weakest, at_most: 1}
        times: stacks
      - attack: {damage_bonus: 1, hit_bonus: -5, tags: [edged]}
        to: source
      - blood: 1
      - apply:
          effect: this
          turns: forever
          power: 2
          stacks: power
          variables: {count: count + 1}
          skip_immunity: true
          from: bearer
      - {apply: that, each_effect: [harmful], to: source}
      - {remove: that, each_effect: [any], if: that.turns > 2 and that.has(cold)}
      - remove: {effects: [harmful], at_most: 1, quietly: true}
      - set: {base(luck): 1, source.mana: source.mana - 1, cooldown(any): 0, cooldown(gash): 2}
      - push: {cells: 2, dx: 1, dy: -1}
      - push: {cells: -2, away_from: source}
      - teleport: {x: 3, y: 4}
      - teleport: {radius: 2, around: source}
      - remove: []
      - ground: {remove: []}
      - fall: true
      - clean: true
      - spawn: {monster: goblin, side: rebels, effects: [wet, plain], on_spawn: [heal: 1]}
      - ground: {remove: [fire, cold], amount: 2}
      - shoot:
          projectile: arrow
          stopped_by: others
          arc: 10
          on_arrival: [damage: flight.travelled]
      - move: {items: [any], creature: source, destination: target, delay: 2}
    on_end: [say: combat.dies]
    before_cast: [cancel: keep_turn]
    before_heal: [redirect: source]
    before_repeat: [set: {event.count: event.count / 2, event.turns: 1}]
  handling:
    side: hero
    looks_like: gold
    modifiers:
      {move_time: -50, attack_time: {multiply: 2}, cast_time: {set: 30}, item_time: hp, own_light: {cap: 2}}
    watch: {who: level, on_pick_up: [identify: true, reforge: harmful]}
    before_unequip: [{cancel: keep_turn, if: event.has(edged)}]
    on_turn:
      - give: healing_potion
      - give: {item: gold, count: 1d4, upgrade: 1}
        to: {radius: level, cells: true, in_sight: true, order: random}
      - give: {ability: gash}
        to: hero
      - take: {ability: gash}
      - take: [any]
      - take: {item: [healing_potion, not cold], count: 2, give_to: source}
      - take: {item: weapon, give_to: ground}
      - {take: item, each_item: [any]}
      - take: {item: item, count: 3, give_to: hero}
        each_item: {with: [edged], unknown: true, where: carried, order: random, at_most: 1}
      - take: {item: item, give_to: ground}
        each_item: {with: [any], where: worn, order: first, at_most: 2}
      - {activate: on_use, each_item: {with: [any], where: ground}}
      - {activate: on_throw, each_item: [any]}
      - {affix: {pool: [harmful], bearer: item}, each_item: weapon}
      - {apply: {effect: plain, bearer: item}, each_item: weapon}
      - {remove: {effects: [plain], bearer: item}, each_item: weapon}
      - affix: [any]
        to: {radius: 1, x: 3, y: 4, order: nearest}
      - {apply: plain, to: level}
      - {apply: plain, to: run}
      - {mind: asleep, to: {radius: level, side: enemies}}
      - mind: wandering
      - mind: waiting
      - mind: {state: hunting, foe: hero}
      - vanish: true
      - quest: blood_trail
      - quest: blood_trail.kill
      - quest: blood_trail.done
      - quest: blood_trail.failed
      - become: [goblin, original]
      - become: original
      - reveal: true
      - tile: floor
      - tile: door
      - {tile: wall, to: {radius: 1, cells: true}}
      - delay: 50
      - delay: -50
      - end_run: victory
      - end_run: {outcome: death, message: combat.dies}
      - {shoot: {projectile: arrow, stopped_by: enemies}, to: source}
      - {shoot: {projectile: arrow, stopped_by: nobody}, to: source}
      - {move: {creature: bearer, destination: hero}, to: {radius: 0, x: 1, y: 1, side: others}}
      - {heal: 1, to: {radius: 1, side: own_side}}
      - {clean: true, to: {radius: 0, x: 1, y: 1, cells: true}}
      - delay: 5 - move_time
      - set: {hp: "min(hp + 1, 9)", mana: "max(0, mana - 1)"}
      - do: [blood: 1]
        chance: 50
        else: [blood: 2]
      - set:
          gold: gold + 5
          hero.experience: hero.experience * 2
          level.value_of(busy.count): level.value_of(busy.count) + 1
          item.upgrade: item.base_upgrade + 1
          item.charges: 0
          item.kills: item.kills + 1
items:
  full_kit:
    glyph: "/"
    colour: red
    tags: [edged]
    found: {1: 1}
    numbers: {base: 4}
    when: hp > 1
    slot: weapon
    stats: {weapon: 2}
    each_upgrade: {weapon: 1}
    effects: [regen]
    works_carried: true
    variables: {kills: 1}
    charges: 3
    recharge: 20
    aim: enemy
    price: 80
    affix_chance: 0
    on_use: [damage: base + 2 * item.upgrade]
    on_hit: [blood: 1]
    on_throw: [blood: 2]
    range: 4
terrain:
  full_ground:
    on_enter: [damage: 1]
    on_turn: [damage: amount]
    reacts: [{with: [fire], becomes: water}]
    blocks_movement: true
    blocks_sight: true
    washes: true
    reaches_flyers: true
    drifts: true
    fades: 2
    leaves: water
    light: {radius: 2, colour: red}
