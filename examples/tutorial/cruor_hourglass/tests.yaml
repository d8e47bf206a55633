tests:
  - name: lightning strikes only the nearest foe
    map: "@.a.b"
    creature: {hp: 30}
    creatures: {a: {hp: 30}, b: {hp: 30}}
    steps:
      - use: lightning_scroll
      - {expect: {hp: 10}, of: a}
      - {expect: {hp: 30}, of: b}

  - name: a fireball burns all who are near its cell, and its reader too
    map: "@..a.b"
    creature: {hp: 30}
    creatures: {a: {hp: 30}, b: {hp: 30}}
    steps:
      - {use: fireball_scroll, cell: [2, 0]}
      - expect: {hp: 16}
      - {expect: {hp: 16}, of: a}
      - {expect: {hp: 30}, of: b}

  - name: a confused monster strikes no blow
    class: clockmaker
    map: "@o"
    creature: {inventory: [confusion_scroll]}
    creatures: {orc: {}}
    steps:
      - {use: confusion_scroll, to: orc}
      - wait: 5
      - expect: {hp: 34}

  - name: the hourglass takes back steps and wounds, and then needs time
    class: clockmaker
    map: "@...."
    steps:
      - move: east
      - move: east
      - damage: 10
      - command: turn_glass
      - expect: {hp: 34, at: [0, 0]}
      - command: turn_glass
      - expect: {result: refused}

  - name: an echo that has lost half its HP takes them back, once
    creature: {monster: echo}
    steps:
      - tick: 1
      - damage: 12
      - tick: 1
      - expect: {hp: 20}
      - damage: 12
      - tick: 1
      - expect: {hp: 8}
