levels:
  first: {depth: 1, width: 56, height: 24, generator: chambers, rooms: 7, monsters: 7, items: 4}
  second: {like: first, depth: 2, monsters: 9}
  third: {like: first, depth: 3, monsters: 10, rooms: 9, width: 70, colour: brown}
  fourth: {like: third, depth: 4, monsters: 11, items: 5}
  fifth: {like: fourth, depth: 5, monsters: 12, generator: {name: chambers, widest: 17}}
  sixth: {like: fifth, depth: 6, colour: purple, boss: timekeeper}

text:
  en:
    level.first: The Workshop
    level.second: The Storerooms
    level.third: The Wheelworks
    level.fourth: The Weight Shaft
    level.fifth: The Sand Halls
    level.sixth: The Still Room
