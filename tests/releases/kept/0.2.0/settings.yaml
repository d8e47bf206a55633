format: 1
language: bg
keyboard: bulgarian_phonetic
palette: red_green
animation_speed: 2
keys:
  dungeon:
    wait: [space, "."]
    explore: tab
