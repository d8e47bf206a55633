# A tower of sweets: jelly that makes the slime bouncier, honey that slows it, and hot toffee that
# takes two ice balls.
# Play it: cruor play tower --new --mod examples/tower/sweets.yaml
game: tower

platforms:
  jelly: {glyphs: "o", colour: pink, gives: [springy]}
  honey: {glyphs: "=", colour: yellow, gives: [sticky]}
  toffee: {glyphs: "%", colour: purple, heat: 1, tags: [fire], effects: [crust]}

effects:
  # A turn is a second.
  springy:
    turns: 5
    tags: [helpful]
    modifiers: {bounce: 35}

  # The tag `jump` makes the next landing end it.
  sticky:
    turns: forever
    tags: [harmful, jump]
    modifiers: {speed: -30}

  crust:
    turns: forever
    before_gain_effect:
      - if: event.has(cold)
        do:
          - cancel: true
          - remove: this

patch:
  floors:
    cellar:
      platforms: {jelly: 2, honey: 1}
    kitchens:
      platforms: {jelly: 2, honey: 3, toffee: 3}

text:
  en:
    platform.jelly: {noun: jelly}
    platform.honey: {noun: honey}
    platform.toffee: {noun: hot toffee}
    fx.springy: springy
    fx.on.springy: You bounce higher.
    fx.sticky: sticky
    fx.on.sticky: The honey slows this jump.

tests:
  - name: jelly makes five seconds of higher jumps
    steps:
      - apply: springy
      - expect: {bounce: 135}
      - tick: 5
      - expect: {bounce: 100}

  - name: a crust takes the first ice ball
    creature: {heat: 1, effects: [crust]}
    steps:
      - apply: frozen
      - expect: {heat: 1}
      - apply: frozen
      - expect: {heat: 0}
