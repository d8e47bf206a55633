# A mod for Adder. Try it with: cruor play adder --mod plums.yaml
game: adder

foods:
  plum: {glyph: p, colour: blue, points: 3, effects: [drowsy]}

effects:
  drowsy:
    turns: 20
    modifiers: {speed: -40}

text:
  en:
    fx.drowsy: drowsy
    fxs.drowsy: slow
