# Parallel copies, of which only the strongest counts. After Barkskin, in Shattered Pixel Dungeon.
effects:
  barkskin:
    turns: forever
    tags: [helpful]
    variables: {interval: 1}
    one_per: interval
    label: power
    modifiers:
      defense: {strongest: power}
    on_turn:
      - set: {power: power - 1}
        if: (age + 1) % interval == 0
      - remove: this
        if: power <= 0

tests:
  - name: the better copy counts, and each fades at its own pace
    steps:
      - apply: {effect: barkskin, power: 5}
      - apply: {effect: barkskin, power: 3, variables: {interval: 50}}
      - apply: {effect: barkskin, power: 2}
      - expect: {defense: 5, effects: {barkskin: [{power: 5}, {power: 3}]}}
      - tick: 1
      - expect: {defense: 4}
      - tick: 3
      - expect: {defense: 3, effects: [barkskin, barkskin]}
      - tick: 1
      - expect: {defense: 3, effects: [barkskin]}
