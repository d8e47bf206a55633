# Gear counts as a lower level for a time. After Degrade, in Shattered Pixel Dungeon.
effects:
  degrade:
    turns: 30
    tags: [harmful]
    upgrades: >-
      if(item.base_upgrade > 0,
      round(sqrt(2 * (item.base_upgrade - 1)) + 1) - item.base_upgrade, 0)

items:
  rune_sword:
    slot: weapon
    stats: {weapon: 5}
    each_upgrade: {weapon: 1}

tests:
  - name: +3 stays +3, +6 acts as +4, and +12 as +6
    creature:
      equipment: {rune_sword: {upgrade: 12}}
      inventory: {rune_sword: [{upgrade: 3}, {upgrade: 6}]}
    steps:
      - apply: degrade
      - expect:
          weapon: 11
          inventory: {rune_sword: [{upgrade: 3, counts_as: 3}, {upgrade: 6, counts_as: 4}]}
      - tick: 30
      - expect: {weapon: 17}
