"""A roguelike's screens. They read the run, and change it only by sending commands.

- Input: `scene` handles keys and the mouse, with `keys`, `held_keys` and `actions`. `explore` and
  `journey` move the hero for several turns.
- The main screen: `screen` draws it as `layout` arranges it, from `map`, `sidebar`, `log`,
  `command_bar`, `hints` and `animation`.
- Panels: `menus`, `targeting`, `look`, `character_sheet`, `encyclopedia`, `death_warning`,
  `death_screen` and `wizard`.
- Shared text: `descriptions`, `labels`, `forecasts` and `stat_table`. `knowledge` says what they
  may tell about unknown items and disguised monsters.
- `discoveries` records what the player has met, and `game` ties the screens to a run.
"""
