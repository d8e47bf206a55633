# An aura for one side. After Aura of Protection, in Shattered Pixel Dungeon.
# The power is the talent's points.
effects:
  protecting_aura:
    turns: 20
    tags: [helpful]
    aura: {effect: protected, radius: 2, side: own_side, power: power}

  protected:
    tags: [helpful]
    before_take_damage:
      - set: {event.amount: event.amount * (0.9 - 0.1 * power)}
        if: not other.exists

tests:
  - name: it covers friends within two cells, against what no creature dealt
    creature: {}
    creatures: {friend: {hp: 20, side: hero}, orc: {hp: 20}}
    map: |
      o@.f.
    steps:
      - apply: protecting_aura
      - damage: 10
        to: friend
      - expect: {hp: 12}
        of: friend
      - move: east
        by: friend
      - damage: 10
        to: friend
      - expect: {hp: 2, effects: {}}
        of: friend
      - expect: {effects: {}}
        of: orc
      - attack: 10
        by: orc
      - expect: {hp: 10}
      - tick: 20
      - expect: {effects: {}}
