"""Replays.

- `playback`: recording a run and playing it again. `format`: the file.
- `edition`: a digest of the rules that a replay was recorded under.
- `sharing`: removing paths and unused mods from a replay.
"""
