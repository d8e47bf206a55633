game: dungeon

effects:
  glow: {turns: forever, tags: [charm]}
  hum: {turns: forever, tags: [charm]}

items:
  grindstone:
    fits: {with: weapon, if: item.base_upgrade < 1}
    on_item: [set: {item.upgrade: item.base_upgrade + 1}]
  lens:
    charges: 2
    fits: {with: any, unknown: true}
    on_item: [identify: true]
  odd_potion: {looks: odd_looks, tags: [edged], on_use: [heal: 1]}
  edge_oil: {fits: edged, on_item: [apply: {effect: hum, bearer: item}]}
  glow_seed: &seed
    effects: [glow]
    fits: [weapon, armour]
    transfers: {effects: charm, item_room: 1, user_room: 1}
    on_use: [damage: 3]
  hum_seed: {<<: *seed, effects: [hum]}

looks: {odd_looks: [cloudy]}

abilities:
  hone:
    cooldown: 5
    fits: weapon
    on_use: [set: {item.upgrade: item.base_upgrade + 1}]

tests:
  - name: an item is used on one that fits, and a refusal costs nothing
    class: barbarian
    creature: {inventory: {grindstone: 2}, equipment: [sword, robe]}
    steps:
      - use: grindstone
      - expect: {result: refused, said: [refused.needs_item]}
      - {use: grindstone, on_item: robe}
      - expect: {result: refused, said: [refused.unfit], inventory: {grindstone: 2}, turns: 0}
      - {use: grindstone, on_item: sword}
      - expect: {equipment: {sword: {upgrade: 1}, robe: 1}, inventory: [grindstone], turns: 1}
      - use: grindstone
      - expect: {result: refused, said: [refused.nothing_fits]}

  - name: of a stack, only one is changed
    creature: {inventory: {grindstone: 1, dagger: 2}}
    steps:
      - {use: grindstone, on_item: dagger}
      - expect: {inventory: {dagger: [{upgrade: 0}, {upgrade: 1}]}}

  - name: the tags of an unknown item don't count until it is identified
    class: barbarian
    creature: {inventory: [lens, odd_potion, edge_oil]}
    steps:
      - {use: edge_oil, on_item: odd_potion}
      - expect: {result: refused}
      - {use: lens, on_item: odd_potion}
      - {use: lens, on_item: odd_potion}
      - expect: {result: refused}
      - {use: edge_oil, on_item: odd_potion}
      - expect: {inventory: {lens: {charges: 1}, odd_potion: {effects: [hum]}}}

  - name: an ability is used on an item
    class: rogue
    creature: {abilities: [hone], equipment: [sword, robe]}
    steps:
      - {cast: hone, on_item: robe}
      - expect: {result: refused, cooldowns: {}}
      - {cast: hone, on_item: sword}
      - expect: {equipment: {sword: {upgrade: 1}, robe: 1}, cooldowns: {hone: 4}}

  - name: an effect moves to gear, and replaces another only when that is named
    creature: {inventory: [glow_seed, glow_seed, hum_seed], equipment: [sword]}
    steps:
      - {use: glow_seed, on_item: sword}
      - {use: glow_seed, on_item: sword}
      - expect: {result: refused, said: [refused.has_effect]}
      - {use: hum_seed, on_item: sword}
      - expect: {result: refused, said: [refused.no_effect_room]}
      - {use: hum_seed, on_item: sword, replacing: hum}
      - expect: {result: refused, said: [refused.nothing_to_replace]}
      - {use: hum_seed, on_item: sword, replacing: glow}
      - expect: {hp: 20, equipment: {sword: {effects: [hum]}}, inventory: [glow_seed]}

  - name: an effect moves to its user, and those on her gear take none of her room
    creature: {inventory: [glow_seed, hum_seed], equipment: {sword: {effects: [glow]}}}
    steps:
      - use: glow_seed
      - use: hum_seed
      - expect: {result: refused, hp: 17, effects: [glow, glow]}
      - {use: hum_seed, replacing: glow}
      - expect: {hp: 14, effects: [glow, hum], equipment: {sword: {effects: [glow]}}}
