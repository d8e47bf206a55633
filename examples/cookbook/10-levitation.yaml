# A way of moving; the ground counts again when it ends. After Levitation, in Shattered Pixel Dungeon.
effects:
  levitation:
    turns: 20
    tags: [helpful]
    flags: [flying]
    cancels: [roots]

  roots:
    turns: 5
    tags: [harmful]
    only_if: not flying
    flags: [cannot_move]

terrain:
  abyss:
    glyph: ":"
    colour: purple
    on_enter:
      - kill: true

tests:
  - name: it frees from roots, and ends in a fall
    creature: {effects: [roots]}
    map: |
      @:
    legend: {":": abyss}
    steps:
      - move: east
      - expect: {result: refused}
      - apply: levitation
      - apply: roots
      - expect: {effects: [levitation]}
      - move: east
      - tick: 19
      - expect: {alive: true}
      - tick: 1
      - expect: {alive: false, at: [1, 0]}
