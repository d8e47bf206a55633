"""Tower's screens.

`scene` combines `tower_view` and `sidebar`, placed by `camera`. `controls` turns input into
commands, and `ending` is the game-over screen.
"""
