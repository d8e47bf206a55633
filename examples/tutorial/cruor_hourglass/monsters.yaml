monsters:
  mite:
    glyph: m
    colour: brown
    hp: 6
    stats: {strength: 2, weapon: 2}
    found: {1: 10, 2: 6, 3: 2}
    experience: 2
  orc:
    glyph: o
    colour: green
    hp: 13
    stats: {strength: 4, weapon: 3}
    found: {1: 3, 2: 8, 3: 10, 4: 8, 5: 5, 6: 3}
    experience: 5
  troll:
    glyph: T
    colour: green
    hp: 28
    stats: {strength: 7, weapon: 5, defense: 1}
    found: {3: 2, 4: 4, 5: 7, 6: 9}
    experience: 14
  echo:
    glyph: e
    colour: cyan
    hp: 20
    stats: {strength: 6, weapon: 3, agility: 10}
    effects: [hindsight, second_thoughts]
    found: {3: 3, 4: 5, 5: 6, 6: 6}
    experience: 12
  timekeeper:
    like: echo
    glyph: K
    colour: yellow
    hp: 80
    stats: {strength: 12, weapon: 6, defense: 2}
    found:
    wins_the_run: true

text:
  en:
    monster.about.echo: When it is badly hurt, it steps back to a better moment.
