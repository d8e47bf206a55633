# A monster runs from its source, and damage shortens it. After Terror, in Shattered Pixel Dungeon.
effects:
  terror:
    turns: 20
    tags: [fear, harmful]
    flags: [fleeing]
    on_take_damage:
      - set: {turns: turns - 5}

tests:
  - name: each hurt takes five turns, whatever its size
    creatures: {goblin: {hp: 30}, witch: {}}
    steps:
      - apply: {effect: terror, turns: 12}
        by: witch
      - attack: 1
      - expect: {flags: [fleeing], effects: {terror: {turns: 7}}}
      - tick: 1
      - attack: 9
      - expect: {effects: {terror: {turns: 1}}}
      - attack: 1
      - expect: {flags: [], effects: {}}
