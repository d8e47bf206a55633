"""Tower's rules. Nothing here draws.

`run` performs a step, using `motion`, `ice` and `generation`. `tower` and `pieces` hold the state,
`save` stores it, and `sight` is the part of it that bots may use.
"""
