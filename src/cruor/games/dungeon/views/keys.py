"""The dungeon's actions, with their usual keys."""

from cruor.rules.places import Cell
from cruor.ui.keymap import Keys
from cruor.ui.layouts import Place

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
    "west": ("left", Place("h")),
    "south": ("down", Place("j")),
    "north": ("up", Place("k")),
    "east": ("right", Place("l")),
    "north_west": (Place("y"), "home"),
    "north_east": (Place("u"), "pageup"),
    "south_west": (Place("b"), "end"),
    "south_east": (Place("n"), "pagedown"),
    "run_west": (Place("H"), "shift-left"),
    "run_south": (Place("J"), "shift-down"),
    "run_north": (Place("K"), "shift-up"),
    "run_east": (Place("L"), "shift-right"),
    "run_north_west": (Place("Y"), "shift-home"),
    "run_north_east": (Place("U"), "shift-pageup"),
    "run_south_west": (Place("B"), "shift-end"),
    "run_south_east": (Place("N"), "shift-pagedown"),
    "explore": ("o",),
    "descend": (">",),
    "ascend": ("<",),
    "wait": (".",),
    "rest": ("r",),
    "strike": (Place("1"),),
    "ability": (Place("2"), "a"),
    "again": ("f",),
    "use": (Place("3"),),
    "flee": (Place("4"),),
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
