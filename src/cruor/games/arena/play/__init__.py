"""The rules of a duel. Nothing here draws, or reads a file.

`run` takes commands, `duel` performs a cycle, and `ship` has the ships and shots. `geometry`
handles the wrapping field, and `save` stores the state.
"""
