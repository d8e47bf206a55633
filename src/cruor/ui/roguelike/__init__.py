"""A roguelike's screens. They read the run, and change it only by sending commands.

- What the player can do, as plain data: `choices` says what each action leads to, in the types of
  `prompts`, with `targets`, `abilities`, `item_uses` and `wizard`. `refusals` advises after a
  refused command.
- Input: `scene` handles keys and the mouse, with `keys`, `held_keys` and `actions`. `explore` and
  `journey` move the hero for several turns, and `travel` asks where to.
- The main screen: `screen` draws it as `layout` arranges it, from `map`, `sidebar`, `log`,
  `command_bar`, `ability_bar`, `hints`, `animation` and a game's `own_panels`. With `draft`, a
  move is drawn before its forecasts are made.
- The map: `map` draws the run's creatures on what `level_view` paints of a bare level, through
  `camera` and in the colours of `cell_styles`. `aim` is the cursor on it.
- Panels: `menus` opens one for a prompt, such as `item_menu` or `targeting`. The others are `look`,
  `character_sheet`, `encyclopedia`, `death_warning` and `death_screen`.
- Shared text: `descriptions`, `labels`, `bearings`, `forecasts` and `stat_table`. `knowledge` says
  what they may tell about unknown items and disguised monsters.
- `discoveries` records what the player has met, and `game` ties the screens to a run.
"""
