"""The Arena: a duel between two ships, each flown by a script called a pilot.

- `play` has the rules, `views` the screen, and `schema` the mod format and the pilots' language.
- `pilot_files` loads pilots, and `practice` reloads the player's whenever it is saved.
- `game` is the engine's entry point, `headless` the same without a screen, and `bots` the automatic
  players.
"""
