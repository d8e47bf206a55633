# Damage that is read from the timer. After Poison, in Shattered Pixel Dungeon.
effects:
  fading_poison:
    turns: 6
    tags: [poison, harmful]
    on_turn:
      - damage: floor(turns / 3) + 1

tests:
  - name: it hurts less as it runs out
    creature: {hp: 20}
    steps:
      - apply: fading_poison
      - tick: 1
      - expect: {hp: 17}
      - apply: {effect: fading_poison, turns: 4}
      - expect: {effects: {fading_poison: {turns: 5}}}
      - tick: 3
      - expect: {hp: 11}
      - tick: 2
      - expect: {hp: 9, effects: {}}
