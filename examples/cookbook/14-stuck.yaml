# It counts attempts, and not turns. After Stuck, in Brogue.
effects:
  stuck:
    turns: forever
    stacking: ignore
    tags: [harmful]
    variables:
      struggles: roll(3, 7)
    label: struggles
    before_move:
      - if: not event.forced
        do:
          - set: {struggles: struggles - 1}
          - cancel: lose_turn
            if: struggles > 0
            else:
              - remove: this
    on_turn:
      - remove: this
        if: not ground.has(cobweb)

terrain:
  cobweb:
    glyph: "&"
    colour: white
    on_enter:
      - apply: stuck

tests:
  - name: only trying to move wears it down
    map: |
      @&.
    legend: {"&": cobweb}
    steps:
      - dice: {rolls: 3}
      - move: east
      - move: east
      - tick: 1
      - expect: {labels: ["stuck:2"]}
      - move: east
      - expect: {result: wasted, at: [1, 0], labels: ["stuck:1"]}
      - move: east
      - expect: {result: done, at: [2, 0], effects: {}}

  - name: it ends when the web has gone
    steps:
      - ground: {cobweb: 1}
      - apply: stuck
      - ground: {cobweb: 0}
      - tick: 1
      - expect: {effects: {}}
