"""The roguelike's actions with their default keys, and the help page that lists them."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from cruor.content.extensions import Extensions
from cruor.rules.world import Cell
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.help import key_table
from cruor.ui.input import OPTIONS_KEY, SAVE_KEY, key_name
from cruor.ui.keymap import Keymap, KeyPosition, Keys
from cruor.ui.panels import Line, Page
from cruor.ui.text_layout import flow

#: The direction of each action that takes one step. `RUNS` keep going in that direction.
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
#: The actions that use her first ability, her second, and so on, each with its default key.
ABILITIES = {f"ability_{number}": key for number, key in enumerate("567890qw=", start=1)}

#: All roguelikes share these keys, which settings and texts know by the id of the first of them.
SHARED_KEYS_ID = "dungeon"
KEYS: Keys = {
    "west": ("left", KeyPosition("h")),
    "south": ("down", KeyPosition("j")),
    "north": ("up", KeyPosition("k")),
    "east": ("right", KeyPosition("l")),
    "north_west": (KeyPosition("y"), "home"),
    "north_east": (KeyPosition("u"), "pageup"),
    "south_west": (KeyPosition("b"), "end"),
    "south_east": (KeyPosition("n"), "pagedown"),
    "run_west": (KeyPosition("H"), "shift-left"),
    "run_south": (KeyPosition("J"), "shift-down"),
    "run_north": (KeyPosition("K"), "shift-up"),
    "run_east": (KeyPosition("L"), "shift-right"),
    "run_north_west": (KeyPosition("Y"), "shift-home"),
    "run_north_east": (KeyPosition("U"), "shift-pageup"),
    "run_south_west": (KeyPosition("B"), "shift-end"),
    "run_south_east": (KeyPosition("N"), "shift-pagedown"),
    "explore": ("o",),
    "travel": ("G",),
    "descend": (">",),
    "ascend": ("<",),
    "wait": (".",),
    "rest": ("r",),
    "fight": ("tab", "p"),
    "strike": (KeyPosition("1"),),
    "target": ("*",),
    "ability": (KeyPosition("2"), "a"),
    **{action: (KeyPosition(key) if key.isdigit() else key,) for action, key in ABILITIES.items()},
    "again": ("f",),
    "use": (KeyPosition("3"),),
    "flee": (KeyPosition("4"),),
    "throw": ("t",),
    "order": ("v",),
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

_GROUPS = {
    "moving": ("straight", "diagonal", "run", "explore", "travel", "descend", "ascend", "wait",
               "rest"),
    "fighting": (
        "fight", "strike", "target", "ability", "abilities", "again", "use", "flee", "throw",
        "order",
    ),
    "game": ("options", "save", "escape", "help", "wizard"),
    "things": ("pick_up", "pack", "drop", "talents"),
    "knowing": ("look", "effects", "sheet", "encyclopedia", "history"),
}  # fmt: skip
#: Help rows that cover several actions, and rows whose keys are the same in every game.
_TOGETHER = {
    "straight": [*STEPS][:4],
    "diagonal": [*STEPS][4:],
    "run": [*RUNS],
    "abilities": [*ABILITIES],
}
_FIXED = {"options": OPTIONS_KEY, "save": f"{SAVE_KEY} Ctrl-C", "escape": "Esc"}
_NOTES = ("keypad", "mouse", "stops", "costs", "legend", "marks")
#: The names that a game's own command can't have.
TAKEN_NAMES = (*KEYS, *_TOGETHER, *_FIXED)


def help_page(
    keymap: Keymap, text: Text, extensions: Extensions, *, is_wizard: bool = False
) -> Page:
    def row(name: str) -> tuple[str, str]:
        if name in _FIXED:
            return _FIXED[name], text(f"keys.{name}")
        game = extensions.game if name in extensions.commands else SHARED_KEYS_ID
        words = text(f"help.{name}" if name in _TOGETHER else f"keys.{game}.{name}")
        return "  ".join(_sets_of_keys(_TOGETHER.get(name, [name]), keymap, text)), words

    groups = (
        {f"game.{extensions.game}": [*map(row, extensions.commands)]} if extensions.commands else {}
    )
    groups |= {
        f"help.{group}": [row(name) for name in names if is_wizard or name != "wizard"]
        for group, names in _GROUPS.items()
    }

    def lay_out(width: int) -> list[Line]:
        column = max(len(keys) for rows in groups.values() for keys, _ in rows)
        lines: list[Line] = []
        for heading, rows in groups.items():
            lines.append([(text.name(heading), palette.TITLE)])
            lines += key_table([(f" {keys:{column}}", words) for keys, words in rows], width)
        for note in _NOTES:
            lines += [[], *flow([(text(f"help.{note}"), palette.TEXT)], width)]
        return lines

    return Page(text("keys.title"), lay_out)


def _sets_of_keys(actions: Sequence[str], keymap: Keymap, text: Text) -> Iterator[str]:
    """Yields the actions' first keys, then their second keys, and so on.

    A row of several actions omits alternatives with long names: a note covers the keypad.
    """
    for rank, keys in enumerate(zip_longest(*(keymap.keys[action] for action in actions))):
        names = [key_name(key, text) for key in keys if key]
        if rank == 0 or len(actions) == 1 or all(len(name) == 1 for name in names):
            yield " ".join(names)
