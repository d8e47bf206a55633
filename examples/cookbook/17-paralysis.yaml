# Repeats are ignored, and one cause skips immunity. After Paralysed, in Angband.
effects:
  paralysis:
    turns: 3
    stacking: ignore
    tags: [stun, harmful]
    flags: [cannot_act]

  free_action:
    turns: forever
    tags: [helpful]
    immune: [paralysis]

  starving:
    on_expire:
      - apply: {effect: paralysis, skip_immunity: true}

tests:
  - name: a second dose changes nothing, even one that skips immunity
    steps:
      - apply: paralysis
      - apply: {effect: paralysis, turns: 10, skip_immunity: true}
      - tick: 1
      - apply: {effect: paralysis, turns: 10}
      - expect: {acted: false, effects: {paralysis: {turns: 2}}}

  - name: free action stops an attack's dose, but not a faint
    creature: {effects: [free_action, starving]}
    steps:
      - apply: paralysis
      - expect: {result: false}
      - tick: 1
      - expect: {effects: {free_action: {}, paralysis: {turns: 3}}}
