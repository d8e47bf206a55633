# It stands in for data/dungeon/ in tests that are marked `small_dungeon`, and has some of its ids.
game: dungeon

classes:
  barbarian:
    name: Iva
    hp: 48
    mana: 4
    stats: {strength: 5, defense: 1, agility: 6}
    equipment: [hand_axe, leather_armour]
    pack: {healing_potion: 1, bandage: 2}
    abilities: [rage, brace]
    experience: [20, 80, 180]
    hp_every: 3
    mana_every: 10
  rogue: {name: Mira, hp: 36, experience: [20, 80, 180]}

abilities:
  rage: {mana: 2, cooldown: 15, numbers: {blows: 5, bonus: 4}, on_use: [apply: rage]}
  brace: {mana: 1, cooldown: 10, numbers: {rounds: 5, bonus: 4}, on_use: [apply: shield]}

items:
  gold: {glyph: $, tags: [money]}
  hand_axe: {glyph: ")", slot: weapon, stats: {weapon: 4}}
  sword: {glyph: ")", slot: weapon, stats: {weapon: 6}, found: {1: 3, 2: 6}}
  leather_armour: {glyph: "[", slot: armour, stats: {defense: 1}}
  healing_potion:
    glyph: "!"
    tags: [healing]
    found: {1: 7, 2: 5, 3: 4}
    numbers: {healing: 22}
    on_use: [heal: healing]
  bandage:
    glyph: "="
    colour: white
    tags: [cures_bleed]
    found: {1: 12, 2: 8, 3: 10}
    numbers: {rounds: 3, healing: 2}
    on_use: [remove: bleed, apply: {effect: regen, turns: rounds, power: healing}]

monsters:
  goblin: {glyph: g, hp: 14, stats: {strength: 5, agility: 3}, found: {1: 12, 2: 3, 3: 1}}
  ogre: {glyph: O, hp: 40, stats: {strength: 9}, found: {2: 3, 3: 3}}
  guardian: {glyph: G, hp: 90, stats: {strength: 12}, wins_the_run: true}

terrain:
  chasm: {glyph: ":", max_amount: 1, hazard: true, on_enter: [fall: true]}

levels:
  high_gallery:
    <<: &small {exits: [next], width: 40, height: 20, rooms: 5, monsters: 4, items: 3}
    depth: 1
  bone_vaults: {<<: *small, depth: 2}
  guardians_hall: {<<: *small, depth: 3, boss: guardian}
