# A pair that erase each other, with a timer that is overwritten. After Hasted and Slowed, in Brogue.
# Cruor counts speed and not the cost of an action, so a cost of 200 is a speed of 50.
tags: [inanimate, invulnerable]

anchors:
  pace: &pace
    turns: 10
    stacking: replace
    only_if: not has(inanimate) and not has(invulnerable)

effects:
  hasted:
    <<: *pace
    tags: [helpful]
    cancels: [slowed]
    modifiers:
      speed: {multiply: 2}

  slowed:
    <<: *pace
    tags: [harmful]
    cancels: [hasted]
    modifiers:
      speed: {multiply: 0.5}

tests:
  - name: the newest dose decides, even a shorter one
    steps:
      - apply: slowed
      - expect: {speed: 50}
      - apply: {effect: hasted, turns: 6}
      - apply: {effect: hasted, turns: 2}
      - expect: {speed: 200, effects: {hasted: {turns: 2}}}
      - tick: 2
      - expect: {speed: 100}

  - name: a totem takes no notice
    creature: {tags: [inanimate]}
    steps:
      - apply: slowed
      - expect: {result: false, speed: 100}
