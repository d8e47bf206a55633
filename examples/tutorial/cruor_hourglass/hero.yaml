classes:
  clockmaker:
    name: Tilde
    hp: 34
    stats: {strength: 4, agility: 5}
    equipment: [file, apron]
    pack: {healing_potion: 1}
    effects: [hindsight]
    hp_every: 5
    experience: [12, 36, 80, 150, 250, 400]
    each_level: {max_hp: 3}
    choices: [[hardy, strong, guarded]]

talents:
  hardy: {stats: {max_hp: 10}}
  strong: {stats: {strength: 2}}
  guarded: {stats: {defense: 1}}

text:
  en:
    game.hourglass: The Hourglass
    game.about.hourglass: Six floors down, the Timekeeper has stopped the clocks.
    class.clockmaker: clockmaker
    class.about.clockmaker: She carries an hourglass that takes back five turns.
