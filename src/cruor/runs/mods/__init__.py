"""The mods of a run.

- `active`: which mods to load, and which version of each.
- `installed`: finding them on disk, and turning them off. `watcher`: noticing changes.
- `status`: what becomes of each installed mod in a game, for the Mods screen.
- `reload`: restoring a run under changed mods.
- `stored`: how saves and replays hold their text.
"""
