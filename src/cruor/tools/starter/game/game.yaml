# yaml-language-server: $schema=cruor.schema.json
# With the line above, an editor that has YAML support completes and explains the keys.
#
# Every .yaml file in this folder is part of the game, and any file can hold any section.
# Indent with spaces. A # starts a comment.

game:
  # The id names the game's saves and scores, so choose it before you share the game.
  id: new_game
  title: New Game
  about: Go down three levels, and defeat the goblin king.

# Add your name here, as in "author: Ada".
mod:
  version: "0.1"
