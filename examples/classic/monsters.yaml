# Each monster is a capital letter. Most have one trick, which is an effect below.
monsters:
  kobold:
    glyph: K
    colour: brown
    tags: [wanderer]   # It can come later too. See levels.yaml.
    hp: 6
    stats: {strength: 1, weapon: 3, accuracy: 70}
    found: {1: 10, 2: 6}
    experience: 2
    gold: 6

  bat:
    glyph: B
    colour: grey
    tags: [wanderer]
    hp: 5
    stats: {strength: 1, weapon: 2, accuracy: 65, agility: 20, speed: 150}
    effects: [erratic]
    found: {1: 8, 2: 6, 3: 4}
    experience: 2

  hobgoblin:
    glyph: H
    colour: orange
    tags: [wanderer]
    hp: 11
    stats: {strength: 2, weapon: 5, accuracy: 75}
    found: {1: 4, 2: 8, 3: 6}
    experience: 4
    gold: 12

  ice_monster:
    glyph: I
    colour: cyan
    hp: 9
    stats: {strength: 1, weapon: 2, accuracy: 75}
    effects: [freezing_touch]
    immune: [cold]
    resist: {fire: -100}
    asleep: 100
    found: {1: 3, 2: 4, 3: 3}
    experience: 4

  snake:
    glyph: S
    colour: green
    tags: [wanderer]
    hp: 10
    stats: {strength: 2, weapon: 4, accuracy: 80, agility: 10}
    effects: [sapping_bite]
    found: {2: 5, 3: 6, 4: 4}
    experience: 6

  leprechaun:
    glyph: L
    colour: green
    hp: 12
    stats: {strength: 1, accuracy: 90, agility: 20}
    effects: [steals_gold]
    asleep: 100
    found: {2: 2, 3: 3, 4: 3}
    experience: 6
    gold: 80

  orc:
    glyph: O
    colour: red
    tags: [wanderer]
    hp: 16
    stats: {strength: 4, weapon: 5, accuracy: 80, defense: 1}
    found: {3: 8, 4: 8, 5: 5, 6: 3}
    group: 2
    experience: 8
    gold: 25
    drops: {potion: 15}   # A tag stands for a random item.

  aquator:
    glyph: A
    colour: blue
    tags: [wanderer]
    hp: 18
    stats: {strength: 2, accuracy: 70, defense: 1}
    effects: [rusting_touch]
    found: {3: 2, 4: 4, 5: 3}
    experience: 10

  nymph:
    glyph: N
    colour: pink
    hp: 14
    stats: {strength: 1, accuracy: 85, agility: 15}
    effects: [steals_magic]
    asleep: 100
    found: {4: 4, 5: 3, 6: 2}
    experience: 10
    drops: {scroll: 100}

  flytrap:
    glyph: F
    colour: green
    hp: 26
    stats: {strength: 5, weapon: 3, accuracy: 90}
    effects: [rooted]
    resist: {fire: -100}
    keeps_post: true
    found: {4: 3, 5: 3, 6: 2}
    experience: 12

  wraith:
    glyph: W
    colour: white
    tags: [wanderer]
    hp: 22
    stats: {strength: 6, weapon: 5, accuracy: 80, agility: 10}
    effects: [draining_touch]
    immune: [poison, bleed]
    found: {4: 2, 5: 5, 6: 5}
    experience: 16

  mimic:
    glyph: M
    colour: yellow
    hp: 26
    stats: {strength: 7, weapon: 5, accuracy: 85}
    effects: [disguised]
    found: {5: 3, 6: 3}
    experience: 16
    drops: {ring: 50}

  troll:
    glyph: T
    colour: green
    tags: [wanderer]
    hp: 34
    stats: {strength: 8, weapon: 7, accuracy: 80, defense: 2}
    effects: [regenerating]
    found: {5: 4, 6: 6}
    experience: 25
    gold: 40

  # It guards the amulet. It sleeps, so a stealthy or invisible hero needn't fight it.
  dragon:
    glyph: D
    colour: red
    hp: 80
    stats: {strength: 11, weapon: 9, accuracy: 90, defense: 3}
    abilities: [breathe_fire]
    immune: [fire]
    asleep: 100
    keeps_post: true
    experience: 80

abilities:
  breathe_fire:
    range: 6
    cooldown: 6
    when: distance(other) > 1
    on_use:
      - shoot: {projectile: flame, on_arrival: [damage: {amount: 3d4, tags: [fire]}]}

effects:
  erratic:
    turns: forever
    hidden: true
    flags: [flying]
    before_move: &stagger
      - if: not event.forced
        chance: 50
        set:
          event.dx: roll(-1, 1)
          event.dy: roll(-1, 1)

  freezing_touch:
    turns: forever
    hidden: true
    on_attack:
      - {apply: frozen, to: other, if: event.hit, chance: 35}

  sapping_bite:
    turns: forever
    hidden: true
    on_attack:
      - {apply: sapped, to: other, if: event.hit, chance: 25}

  rusting_touch:
    turns: forever
    hidden: true
    on_attack:
      - to: other
        each_item: {with: metal, where: worn}
        if: event.hit and item.upgrade > -2 and not item.has(rustproof)
        do:
          - set: {item.upgrade: item.base_upgrade - 1}
          - say: armour_rusts

  draining_touch:
    turns: forever
    hidden: true
    on_attack:
      - to: other
        if: event.hit and other.max_hp > 10
        chance: 25
        do:
          - set: {other.base(max_hp): other.base(max_hp) - 2}
          - say: life_drained

  # A thief jumps away with its loot, and drops it when it dies.
  steals_gold:
    turns: forever
    hidden: true
    on_attack:
      - if: event.hit and other.gold > 0
        do:
          - set: {gold: gold + ceil(other.gold / 2), other.gold: floor(other.gold / 2)}
          - say: purse_lighter
          - &get_away
            do: [apply: {effect: scared, turns: 30, from: other}, teleport: 20]

  steals_magic:
    turns: forever
    hidden: true
    on_attack:
      - if: event.hit
        do:
          - take: {item: item, give_to: bearer}
            to: other
            each_item: {with: [potion, scroll, wand], where: carried, order: random, at_most: 1}
          - *get_away

  rooted:
    turns: forever
    hidden: true
    flags: [cannot_move]
    on_attack:
      - {apply: held, to: other, if: event.hit}

  disguised:
    turns: forever
    hidden: true
    looks_like: gold
    before_act:
      - {cancel: true, if: distance(hero) > 1, else: [remove: this]}
    on_take_damage: [remove: this]

  regenerating:
    turns: forever
    on_turn:
      - heal: {amount: 1, message: none}
        if: not no_recovery   # Poison, bleeding and starvation stop it.

  # What the tricks, and the magic in the other files, do to their victims.
  frozen: {turns: 2, stacking: ignore, tags: [harmful, stun, cold], flags: [cannot_act]}
  held: {turns: 2, tags: [harmful], flags: [cannot_move]}
  scared: {turns: 12, tags: [harmful], flags: [fleeing]}
  confused: {turns: 12, tags: [harmful], modifiers: {accuracy: -25}, before_move: *stagger}
  sapped:
    turns: 300
    stacking: stack
    max_stacks: 3
    tags: [harmful]
    modifiers: {strength: -stacks}

text:
  en:
    monster.about.bat: It is quick, but seldom flies straight.
    monster.about.ice_monster: Its touch can freeze you. It is usually asleep.
    monster.about.snake: Its bite saps your strength.
    monster.about.leprechaun: It takes half your gold, and is gone.
    monster.about.aquator: It does little harm, but rusts metal armour.
    monster.about.nymph: She takes a potion, a scroll or a wand, and is gone.
    monster.about.flytrap: It can't move, and neither can what it has caught.
    monster.about.wraith: Its touch drains life for good.
    monster.about.troll: Its wounds close as you watch.
    monster.about.dragon: It sleeps in front of the amulet, and breathes fire.
    use.ability.breathe_fire: "{name} breathes fire!"
    armour_rusts: "Rust eats at the armour of {name:object}."
    life_drained: "{name} feels life drain away."
    purse_lighter: "{name} snatches some gold!"
    fx.regenerating: regeneration
    fxs.regenerating: regen
    fx.on.frozen: "{name} is frozen."
    fx.off.frozen: "{name} thaws."
    fx.on.held: "{name} is held fast."
    fx.off.held: "{name} can move again."
    fx.on.scared: "{name} turns to run."
    fx.off.scared: "{name} takes heart."
    fx.on.confused: "{name} is confused."
    fx.off.confused: "{name} is no longer confused."
    fx.on.sapped: "{name} feels weaker."
    fx.more.sapped: "{name} feels weaker still."
    fx.off.sapped: "{name} feels strong again."

tests:
  - name: an aquator rusts metal, unless it has been enchanted
    creature: {equipment: [chain_mail], inventory: [enchant_scroll]}
    creatures: {aquator: {monster: aquator}}
    steps:
      - {attack: 1, by: aquator}
      - expect: {defense: 2}
      - {use: enchant_scroll, on_item: chain_mail}
      - {attack: 1, by: aquator}
      - expect: {defense: 3}

  - name: thieves take gold and magic
    creature: {gold: 31, inventory: [healing_potion, ration]}
    creatures:
      leprechaun: {monster: leprechaun}
      nymph: {monster: nymph}
    steps:
      - {attack: 1, by: leprechaun}
      - {attack: 1, by: nymph}
      - expect: {gold: 15, inventory: [ration]}
      - {expect: {gold: 16}, of: leprechaun}
      - {expect: {inventory: [healing_potion]}, of: nymph}
