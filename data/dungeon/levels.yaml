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
