"""Saved runs. A save is a journal of every command, plus snapshots of the state.

- `autosave` writes a save during play, and `resume` reads it back.
- `journal` and `snapshots` are the two kinds of file. `slots` says where they go.
- `ended_runs` writes the replay, summary and score of a finished run.
"""
