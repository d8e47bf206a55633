"""Powers: a shooter in which every creature is a power of two.

`play` has the rules, `views` the screen, and `schema` the mod format. `bots` has the automatic
players, and `game` is the engine's entry point.
"""
