foods:
  egg: {glyph: o}
  mouse: {glyph: m, colour: brown, points: 2, effects: [regen]}
  chilli: {glyph: "!", colour: red, points: 4, effects: [scalded]}
  toad: {glyph: t, colour: purple, points: 6, effects: [poison]}

effects:
  scalded:
    turns: 30
    modifiers: {speed: 60}

text:
  en:
    game.adder: Adder
    game.about.adder: Eat, grow, and mind what you swallow.
    rules.adder: Keep off the walls and your own tail. A chilli (!) makes you fast, and a toad (t) poisons you.
    keys.adder.up: turn up
    keys.adder.down: turn down
    keys.adder.left: turn left
    keys.adder.right: turn right
    keys.adder.pause: pause
    keys.adder.help: this page
    adder.status: "Score {n}  HP {hp}"
    adder.ate:
      one: "The adder ate once, and scored {score}."
      other: "The adder ate {n} times, and scored {score}."
    fx.scalded: scalded
    fxs.scalded: hot
