# Under a gravity of 22, these rise 5.8, 8.2 and 17.8 rows.
launches:
  soft: {speed: 16}
  firm: {speed: 19, mark: "^"}
  spring: {speed: 28, mark: "↑↑"}

platforms:
  normal: {glyphs: "█", colour: green}
  unstable: {glyphs: "░▒▓", colour: brown, landings: [1, 2, 3]}
  lava: {glyphs: "≈", colour: red, heat: 1, tags: [fire]}
  fire_slime: {glyphs: "^", colour: orange, heat: 1, tags: [fire]}
