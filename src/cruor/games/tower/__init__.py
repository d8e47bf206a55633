"""Tower: a slime who is an ice mage bounces up platforms, away from the flames below.

`play` has the rules, `views` the screens, and `schema` the mod format. `physics` has the jump
calculations that they share, `bots` the automatic players, and `game` the engine's entry point.
"""
