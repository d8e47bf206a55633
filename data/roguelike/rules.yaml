# The roguelike engine's own numbers. Nothing here names a monster, an item or a level.
game: roguelike

stats:
  stealth: 0

# A monster has the first two tags while it is asleep, and while it hasn't noticed a foe.
# The player can add an effect that is tagged `challenge` to a run. The rest are for `tracked_tags`.
tags: [asleep, unaware, challenge, trait, relic, boss]

roguelike:
  rules:
    points_per_level: 100
    points_for_victory: 1000
    # Two pages of a menu.
    inventory_size: 18
    loot_reach: 3
    cover_steps: 3
    roaming_reach: 12
    follow_distance: 2
    close_range: 2
    search_turns: 4
    gold_piles: 4
    trail_chance: 55
    selling_percent: 50
    low_hp_percent: 50
    monster_growth: {}
    effects: []
    route: []

slots:
  ring: 2

# In these, `bearer` is whoever decides, and `other` is its foe.
odds:
  # The hero's chance to flee, the cells that she runs, and the turns until she can again.
  flee: clamp(85 + 4 * (agility - other.agility) - 20 * enemies_within(1), 10, 95)
  flee_steps: 5
  flee_rest: 12
  # A sleeper's chance to wake in each turn with a foe in sight, and with fresh blood near.
  wake: max(5, 45 - 6 * distance(other)) / (1 + other.stealth / 2)
  wake_to_blood: 25
  # The chance that one who is awake but unaware notices a foe in sight.
  notice: if(other.stealth, max(10, 110 - 10 * other.stealth - 10 * distance(other)), 100)
  # How far a pack hears one of its own begin a hunt.
  alarm: 7
  # The turns for which a monster follows a hero that it can't see, stays at the end of a trail,
  # and runs when it is beaten.
  pursuit: 6
  linger: 8
  panic: 6
  # The chance that a monster uses an ability that is ready, and that a shy one steps back.
  ability: 60
  retreat: if(distance(other) == 1, 35, 70)
  # Added to the hero's chance to hit a monster that is unaware of her.
  surprise: 100
  # The hero's chance, in each turn, to find a secret door that is beside her.
  search: 30
