"""The dungeon's actions, with their usual keys."""

from cruor.rules.places import Cell
from cruor.ui.keymap import Keys

#: The actions that take one step, and those that go on in one direction.
STEPS: dict[str, Cell] = {
    "west": (-1, 0),
    "south": (0, 1),
    "north": (0, -1),
    "east": (1, 0),
    "north_west": (-1, -1),
    "north_east": (1, -1),
    "south_west": (-1, 1),
    "south_east": (1, 1),
}
RUNS = {f"run_{way}": step for way, step in STEPS.items()}

KEYS: Keys = {
    "west": ("left", "h"),
    "south": ("down", "j"),
    "north": ("up", "k"),
    "east": ("right", "l"),
    "north_west": ("y", "home"),
    "north_east": ("u", "pageup"),
    "south_west": ("b", "end"),
    "south_east": ("n", "pagedown"),
    "run_west": ("H", "shift-left"),
    "run_south": ("J", "shift-down"),
    "run_north": ("K", "shift-up"),
    "run_east": ("L", "shift-right"),
    "run_north_west": ("Y", "shift-home"),
    "run_north_east": ("U", "shift-pageup"),
    "run_south_west": ("B", "shift-end"),
    "run_south_east": ("N", "shift-pagedown"),
    "explore": ("o",),
    "descend": (">",),
    "ascend": ("<",),
    "wait": (".",),
    "rest": ("r",),
    "strike": ("1",),
    "ability": ("2", "a"),
    "again": ("f",),
    "use": ("3",),
    "flee": ("4",),
    "throw": ("t",),
    "pick_up": ("g", ","),
    "pack": ("i",),
    "drop": ("d",),
    "talents": ("+",),
    "look": ("x",),
    "effects": ("e",),
    "sheet": ("c",),
    "encyclopedia": ("E",),
    "history": ("m",),
    "help": ("?",),
    "wizard": ("W",),
}
