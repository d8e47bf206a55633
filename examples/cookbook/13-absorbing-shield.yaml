# A pool that takes damage first, and decays. After Shielded, in Brogue.
# The power is the pool's starting size, in tenths of HP.
effects:
  absorbing_shield:
    turns: forever
    power: 200
    tags: [helpful]
    variables: {pool: power, absorbed: 0}
    label: ceil(pool / 10)
    on_repeat:
      - set:
          pool: max(pool, event.pool)
    on_turn:
      - set: {pool: pool - power / 20}
      - &spent {remove: this, if: pool <= 0}
    before_take_damage:
      - if: not event.has(fire) and not event.has(poison)
        set:
          absorbed: min(event.amount, ceil(pool / 10))
          event.amount: event.amount - absorbed
          pool: pool - 10 * absorbed
      - *spent

tests:
  - name: it decays, absorbs, and lets the rest through
    creature: {hp: 30}
    steps:
      - apply: absorbing_shield
      - tick: 1
      - attack: 5
      - expect: {hp: 30, effects: {absorbing_shield: {variables: {pool: 140}}}}
      - tick: 1
      - attack: 15
      - expect: {hp: 28, effects: {}}

  - name: a last fraction takes a whole point, and fire goes through
    creature: {hp: 30}
    steps:
      - apply: {effect: absorbing_shield, power: 3}
      - damage: {amount: 2, tags: [fire]}
      - attack: 2
      - expect: {hp: 27, effects: {}}
