# By the last digit of the first value.
enemies:
  two: {behaviour: chase, colour: red, toughness: 10, speed: 100}
  four: {behaviour: circle, colour: green, toughness: 8, speed: 120, distance: 13}
  eight: {behaviour: snipe, colour: cyan, toughness: 10, speed: 100, distance: 19}
  six: {behaviour: charge, colour: yellow, toughness: 10, speed: 90, distance: 18}

# By the number of digits in the first value.
sizes:
  small: {digits: 1, speed: 4.5, dodge: 0, weapon: spit}
  medium: {digits: 2, speed: 5.5, dodge: 20, weapon: sling}
  large: {digits: 3, speed: 6.5, dodge: 40, weapon: fork}
  huge: {digits: 4, speed: 7.5, dodge: 60, weapon: ring}
  vast: {digits: 5, speed: 9, dodge: 80, weapon: storm}

waves:
  first: {at: 0, values: {2: 6, 4: 2}, every: 0.65, most: 8, roughness: 5}
  second: {at: 15, values: {2: 4, 4: 4, 8: 3, 16: 1}, every: 0.7, most: 10, roughness: 17}
  third: {at: 35, values: {4: 2, 8: 3, 16: 3, 32: 3}, every: 0.95, most: 12, roughness: 23}
  fourth: {at: 60, values: {8: 2, 16: 3, 32: 3, 64: 3, 128: 1}, every: 1.1, most: 13, roughness: 27}
  fifth: {at: 90, values: {32: 3, 64: 3, 128: 2, 256: 2}, every: 1, most: 14, roughness: 33}
  sixth: {at: 120, values: {64: 2, 128: 2, 256: 3, 512: 3, 1024: 1}, every: 0.8, most: 18, roughness: 38}
  seventh: {at: 150, values: {256: 3, 512: 3, 1024: 2, 2048: 2}, every: 0.6, most: 24, roughness: 42}
  last:
    at: 180
    values: {1024: 1, 2048: 1, 4096: 1, 8192: 1}
    doubles_every: 20
    every: 0.4
    most: 36
    roughness: 45
