# Each upgrade level, from a scroll of enchantment or lost to rust, adds `each_upgrade`.
items:
  mace:
    glyph: ")"
    colour: grey
    slot: weapon
    stats: {weapon: 5}
    each_upgrade: {weapon: 2, accuracy: 4}
    found: {1: 2, 2: 1}
  long_sword:
    like: mace
    colour: cyan
    tags: [edged]   # Such a weapon can make its victim bleed.
    stats: {weapon: 7}
    found: {1: 2, 2: 3, 3: 4, 4: 3, 5: 2}
  great_sword:
    like: long_sword
    colour: white
    tags: [edged]
    stats: {weapon: 12, accuracy: -5}
    found: {1: 0, 2: 1, 3: 1, 4: 3, 5: 4, 6: 4}

  dart:
    glyph: ")"
    colour: brown
    on_throw:
      - damage: 1d4 + 1

  leather_armour:
    glyph: "["
    colour: brown
    slot: armour
    stats: {defense: 1}
    each_upgrade: {defense: 1}
    found: {1: 2, 2: 1}
  chain_mail:
    like: leather_armour
    colour: cyan
    tags: [metal]
    stats: {defense: 3, agility: -4}
    found: {1: 1, 2: 3, 3: 4, 4: 3, 5: 2}
  plate_mail:
    like: chain_mail
    colour: white
    tags: [metal]
    stats: {defense: 4, agility: -8}
    found: {1: 0, 2: 0, 3: 1, 4: 3, 5: 4, 6: 4}

# These are affixes: effects that a level rolls on to its gear. Both are `unknown` until the gear is
# worn or identified, so to put on gear with "an unknown property" is a gamble.
effects:
  cursed:
    tags: [harmful]
    affix: &on_any_gear
      fits: [weapon, armour, ring]
      found: {1: 10, 2: 10, 3: 10, 4: 10, 5: 10, 6: 10}
      excludes: [cursed, blessed]
      unknown: true
    modifiers: {accuracy: -10, agility: -8}
    before_unequip:
      - say: stuck_fast
      - cancel: keep_turn
  blessed:
    tags: [helpful]
    affix: *on_any_gear
    modifiers: {accuracy: 6, agility: 8}

  rustproof: {turns: forever}

text:
  en:
    affix.cursed: cursed
    affix.blessed: blessed
    fx.cursed: curse
    fx.blessed: blessing
    fx.rustproof: rustproofing
    stuck_fast: It won't come off. It is cursed!
    item.leather_armour: {noun: leather armour, a: leather armour, plural: leather armours}
    item.chain_mail: {noun: chain mail, a: chain mail}
    item.plate_mail: {noun: plate mail, a: plate mail}

tests:
  - name: a curse shows when the gear is on, and holds it there until it is removed
    class: adventurer
    creature:
      inventory: {long_sword: {effects: [cursed]}, remove_curse_scroll: 1}
    steps:
      - expect: {inventory: {long_sword: {called: long sword}, remove_curse_scroll: 1}}
      - equip: long_sword
      - unequip: long_sword
      - expect:
          result: refused
          equipment: {long_sword: {called: cursed long sword}, leather_armour: 1}
      - use: remove_curse_scroll
      - unequip: long_sword
      - expect: {result: done, equipment: [leather_armour]}
