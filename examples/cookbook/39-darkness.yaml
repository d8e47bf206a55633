# The bearer's own light shrinks, and returns as the timer runs down. After darkness, in Brogue CE.
# Lit places show from any distance there, so this lengthens `sight` too.
game: dungeon

effects:
  darkness:
    turns: 60
    stacking: replace
    tags: [harmful]
    variables: {length: turns}
    modifiers:
      own_light: {cap: 2 + 6 * (1 - turns / length)}
      sight: {floor: 20}

tests:
  - name: she sees 2 cells, and the torch 10 cells off
    class: barbarian
    map: |
      ##############
      #@.........|.#
      ##############
    legend: {"|": torch}
    steps:
      - apply: darkness
      - wait: 1
      - {expect: {view: visible}, cell: [3, 1]}
      - {expect: {view: known}, cell: [4, 1]}
      - {expect: {view: visible}, cell: [11, 1]}
      - wait: 9
      - {expect: {view: visible}, cell: [4, 1]}
