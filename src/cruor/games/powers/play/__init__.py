"""The rules of Powers. Nothing here draws.

- `run` performs a step, using `motion`, `shooting`, `ai`, `spawning` and `rewards`.
- `field` and `fighters` hold the state, `save` stores it, and `sight` is what bots may use.
- `ground` makes the terrain from `noise`, and `ground_changes` changes it over time.
- `geometry` has the units of time and distance.
"""
