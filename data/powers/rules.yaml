# Times are in seconds, and distances in columns: a row counts as two. See docs/playing/powers.md.
powers:
  rules:
    value: 2
    speed: 15
    toughness: 10
    weapons: [pistol, machine_gun, shotgun]
    effects: [grace]
    growth: [1, 2, 5, 10, 18, 30, 50, 80, 120, 170, 230, 300]
    first_enemies: 4
    drop_chance: 16
    drop_time: 12
    fire_warning: 0.5
    point_blank: 9
    shy_distance: 16
    sidestep_time: 0.3
    sidestep_speed: 160
    charge_warning: 0.9
    charge_time: 0.9
    charge_speed: 400
    ground_warning: 2
    ground_scale: 32
    ground_drift: 0.012

# What effects can change, beside `speed` and `dodge`. The first three are percentages.
stats:
  fire_rate: 100
  firepower: 100
  spread: 100
  extra_shots: 0
  pierce: 0

# The ways to be harmed.
tags: [shot, touch, hole]
