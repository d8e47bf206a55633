game: dungeon

levels:
  high_gallery:
    {depth: 1, width: 61, height: 29, rooms: 10, colour: "#c8aa78", monsters: 9, items: 6, gold: 40}
  bone_vaults:
    {depth: 2, width: 67, height: 31, rooms: 12, colour: "#a5b4a0", monsters: 14, items: 7, gold: 80}
  guardians_hall:
    depth: 3
    width: 67
    height: 31
    rooms: 11
    colour: "#96a5d7"
    monsters: 12
    items: 7
    gold: 120
    boss: guardian

quests:
  blood_trail:
    depth: 1
    quarry: alpha_wolf
    guards: [blood_wolf]
    experience: 10
    reward: {gold: 50, wolfskin_cloak: 1}

# In these, `bearer` is whoever decides, and `other` is its foe.
odds:
  # The hero's chance to flee, the cells that she runs, and the turns until she can again.
  flee: clamp(85 + 4 * (agility - other.agility) - 20 * enemies_within(1), 10, 95)
  flee_steps: 5
  flee_rest: 12
  # A sleeper's chance to wake in each turn with a foe in sight.
  wake: max(5, 45 - 6 * distance(other))
  # The turns for which a monster follows a hero that it can't see, and runs when it is beaten.
  pursuit: 8
  panic: 6
  # The chance that a monster uses an ability that is ready.
  ability: 60
  # Added to the hero's chance to hit a sleeper.
  surprise: 100
