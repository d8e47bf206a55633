# The Descent: a long game in YAML alone. It starts with all that the dungeon has.
game:
  id: descent
  extends: dungeon
  most_turns: 15000
