# Attacks go to someone else. After Guard, in Darkest Dungeon.
# The ward bears the effect, and the guardian is its source.
tags: [area]

effects:
  guarded:
    turns: 3
    stacking: replace
    tags: [helpful]
    before_attacked:
      - redirect: source
        if: not event.has(area)
    watch:
      who: source
      on_gain_effect:
        - remove: this
          if: event.has(stun)
      on_death:
        - remove: this

tests:
  - name: the guardian takes blows but not ticks, until it is stunned
    creatures: {ward: {hp: 10, effects: [bleed]}, knight: {hp: 30}}
    steps:
      - {apply: guarded, by: knight}
      - attack: 6
      - tick: 1
      - {expect: {hp: 24}, of: knight}
      - expect: {hp: 9}
      - {apply: stun, to: knight}
      - attack: 6
      - expect: {hp: 3, effects: [bleed]}

  - name: the newest guardian's defense counts, and it takes the wound too
    creatures:
      ward: {hp: 10}
      squire: {}
      knight: {hp: 30, defense: 4}
      orc: {strength: 6, equipment: [hand_axe]}
    steps:
      - {apply: guarded, by: squire}
      - {apply: guarded, by: knight}
      - dice: {rolls: 0, chances: [true, false, true]}
      - {attack: {}, by: orc}
      - {expect: {hp: 28, effects: [bleed]}, of: knight}
      - {attack: {damage: 3, tags: [area]}}
      - expect: {hp: 7}
