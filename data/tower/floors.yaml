# Each of the first floors brings one new thing. A good player climbs some 200 rows a minute.
floors:
  cellar:
    at: 0
    gaps: [3, 4]
    widths: [11, 13, 15]
    launches: {soft: 14, firm: 5, spring: 1}
    platforms: {normal: 6, unstable: 1}
    spare_chance: 100

  kitchens:
    at: 35
    gaps: [3, 4, 5]
    widths: [11, 13]
    launches: &usual {soft: 12, firm: 6, spring: 2}
    platforms: {normal: 12, unstable: 4, lava: 3}
    spare_chance: 90
    slide_chance: 20
    slide_speed: 4

  armoury:
    at: 100
    gaps: [4, 5]
    widths: [9, 11, 13]
    launches: *usual
    platforms: {normal: 10, unstable: 6, lava: 3}
    spare_chance: 75
    slide_chance: 30
    slide_speed: 5
    flyer_chance: 14
    flyers: &flyers {fire_slime: 1}

  library:
    at: 200
    gaps: [4, 5, 6]
    widths: [7, 9, 11]
    launches: *usual
    platforms: {normal: 8, unstable: 7, lava: 4}
    spare_chance: 50
    slide_chance: 40
    slide_speed: 6
    flyer_chance: 22
    flyers: *flyers

  belfry:
    at: 330
    gaps: [4, 5, 6, 7]
    widths: [5, 7, 9]
    launches: &sparing {soft: 12, firm: 8, spring: 1}
    platforms: {normal: 6, unstable: 8, lava: 5}
    spare_chance: 25
    slide_chance: 50
    slide_speed: 7
    flyer_chance: 30
    flyers: *flyers

  spire:
    at: 480
    gaps: [5, 6, 7]
    widths: [5, 7]
    launches: *sparing
    platforms: {normal: 4, unstable: 9, lava: 6}
    spare_chance: 10
    slide_chance: 65
    slide_speed: 9
    flyer_chance: 40
    flyers: *flyers

  sky:
    at: 680
    gaps: [5, 7]
    widths: [5]
    launches: *sparing
    platforms: {normal: 2, unstable: 10, lava: 7}
    slide_chance: 80
    slide_speed: 11
    flyer_chance: 50
    flyers: *flyers
