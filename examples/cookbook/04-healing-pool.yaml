# A pool that drains, and ticks first. After Healing, in Shattered Pixel Dungeon.
effects:
  healing_pool:
    turns: forever
    priority: 10
    tags: [helpful]
    variables:
      pool: floor(0.8 * max_hp + 14)
      sip: 0
    label: pool
    stacking: custom
    on_repeat:
      - set:
          pool: max(pool, event.pool)
    on_turn:
      - set:
          sip: max(1, round(pool / 4))
          pool: pool - sip
      - heal: sip
      - remove: this
        if: pool <= 0

tests:
  - name: a quarter of what is left, spent even at full HP
    creature: {hp: 2, max_hp: 20}
    steps:
      - apply: healing_pool
      - tick: 1
      - expect: {hp: 10, labels: ["healing pool:22"]}
      - tick: 1
      - expect: {hp: 16}
      - tick: 8
      - expect: {hp: 20, labels: ["healing pool:1"]}
      - tick: 1
      - expect: {effects: {}}

  - name: it comes before an older poison, and a second dose keeps the larger pool
    creature: {hp: 2, max_hp: 20}
    steps:
      - apply: {effect: poison, power: 5}
      - apply: healing_pool
      - apply: {effect: healing_pool, variables: {pool: 4}}
      - tick: 1
      - expect: {hp: 5}
