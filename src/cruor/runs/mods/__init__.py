"""The mods of a run.

- `active`: which mods to load, and which version of each.
- `watcher`: finding them on disk, and noticing changes.
- `reload`: restoring a run under changed mods.
- `stored`: how saves and replays hold their text.
"""
