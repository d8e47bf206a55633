"""The title screen.

- `screen`: its loop. `menus`: its forms. `mods`: the Mods screen. `art`: the logo.
- `games`: the games and saves that it lists, and the player's choice.
"""
