"""The user interface: drawing on a tcod console, reading input, and the main loop.

- `loop` runs a game's `scene` through one of the `backends` (terminal, window or headless).
  `action_scene` and `realtime` are base classes for scenes.
- `input` defines the events, and `keymap` turns keys into actions.
- `canvas` is the drawing surface, and `text_layout` wraps text. `frame` composes a whole screen, in
  the colours of `palette` and `colour_schemes`.
- Reusable parts: `panels`, `browser`, `widgets`, `help`, `best_scores` and `challenges`.
- Whole screens: `title`, `options`, `forms`, `replay_viewer`, and `roguelike` for the dungeon.
- `plain` plays a roguelike in sentences, with no screen.
- `font` and `screenshot` turn cells into pixels.
"""
