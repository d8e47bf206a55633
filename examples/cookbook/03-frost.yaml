# Broken by damage, with a successor that depends on the ground. After Frost, in Shattered Pixel
# Dungeon. Carried items don't freeze here.
effects:
  frost:
    turns: 10
    tags: [stun, harmful]
    flags: [cannot_act]
    cancels: [fire, chill]
    immune: [chill]
    on_take_damage:
      - remove: this
    on_end:
      - apply: {effect: chill, turns: 5}
        if: ground.has(meltwater)

terrain:
  meltwater: {glyph: "~", colour: cyan}

tests:
  - name: a blow lands and breaks it, and water leaves a chill
    creature: {hp: 20, effects: [burn, chill]}
    steps:
      - ground: {meltwater: 1}
      - apply: frost
      - apply: chill
      - expect: {result: false, effects: [frost]}
      - tick: 2
      - expect: {acted: false}
      - attack: 4
      - expect: {hp: 16, effects: {chill: {turns: 5}}}

  - name: on dry ground it leaves nothing
    steps:
      - apply: frost
      - tick: 10
      - expect: {effects: {}}
