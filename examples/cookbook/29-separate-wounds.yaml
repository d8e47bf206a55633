# Each dose has its own timer. After Bleed, in Darkest Dungeon.
effects:
  laceration:
    turns: 3
    stacking: separate
    tags: [harmful]
    label: copies.total(power)
    on_turn:
      - damage: power
      - blood: power

items:
  serrated_dirk:
    slot: weapon
    on_hit:
      - apply:
          effect: laceration
          power: 2
          turns: if(event.critical, 5, 3)

tests:
  - name: all tick, and the label shows the total
    creature: {hp: 20}
    steps:
      - apply: {effect: laceration, power: 2}
      - tick: 1
      - apply: {effect: laceration, power: 3}
      - tick: 1
      - expect: {hp: 13, labels: ["laceration:5"]}
      - tick: 1
      - expect: {hp: 8, labels: ["laceration:3"]}
      - tick: 1
      - expect: {hp: 5, effects: {}}

  - name: a critical hit cuts for longer
    creatures: {bandit: {equipment: [serrated_dirk]}, victim: {}}
    steps:
      - dice: {chances: true}
      - {attack: {}, to: victim}
      - {expect: {effects: {laceration: {turns: 5}}}, of: victim}
