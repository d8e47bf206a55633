"""The interface of a game, and the services that every game gets.

- `game`: `Game` and `Run`. `realtime`: the parts that real-time games share.
- `daily`: the seed of the daily run.
- `session`: a run with its content, settings and folders. `notices`: messages for the player.
- `saves/`, `replays/`, `mods/`, `settings/`, `scores`, `discoveries`: one service each.
- `folders`, `storage`, `migrations`: where files go, how they are written, and older formats.
- `garbage`: the garbage collector's settings.
"""
