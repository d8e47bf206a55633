# It takes a random item from the inventory, and sets it off. After Frost, in Shattered Pixel Dungeon.
game: dungeon

effects:
  deep_freeze:
    turns: 10
    tags: [stun, harmful]
    flags: [cannot_act]
    on_apply:
      - each_item: {with: potion, order: random, at_most: 1}
        do: [take: item, activate: on_throw]

items:
  potion_of_gas:
    tags: [potion]
    breaks: true
    on_throw:
      - ground: {add: marsh_gas, amount: 10}
  potion_of_health:
    tags: [potion]
    on_use: [heal: 10]

tests:
  - name: if the gas shatters, she is frozen in it
    creature: &carrying {inventory: [potion_of_gas, potion_of_health, bandage]}
    steps:
      - dice: {rolls: [1]}
      - apply: deep_freeze
      - expect: {inventory: [potion_of_health, bandage], ground: {marsh_gas: 10}, flags: [cannot_act]}

  - name: the other potion is only lost
    creature: *carrying
    steps:
      - dice: {rolls: [2]}
      - apply: deep_freeze
      - expect: {inventory: [potion_of_gas, bandage], ground: {}}
