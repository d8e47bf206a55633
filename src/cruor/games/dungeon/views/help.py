"""The dungeon's keys, in groups. The page is made from the key map, so it shows the user's own."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from cruor.games.dungeon.views.keys import RUNS, STEPS
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.help import key_table
from cruor.ui.keymap import Keymap
from cruor.ui.keys import OPTIONS_KEY, SAVE_KEY, key_name
from cruor.ui.measure import flow
from cruor.ui.panels import Line, Page

_GROUPS = {
    "moving": ("straight", "diagonal", "run", "explore", "descend", "ascend", "wait", "rest"),
    "fighting": ("strike", "ability", "again", "use", "flee", "throw"),
    "game": ("options", "save", "escape", "help", "wizard"),
    "things": ("pick_up", "pack", "drop", "talents"),
    "knowing": ("look", "effects", "sheet", "encyclopedia", "history"),
}
#: Rows that stand for several actions, and rows whose keys are the same in every game.
_TOGETHER = {"straight": [*STEPS][:4], "diagonal": [*STEPS][4:], "run": [*RUNS]}
_FIXED = {"options": OPTIONS_KEY, "save": f"{SAVE_KEY} Ctrl-C", "escape": "Esc"}
_NOTES = ("keypad", "mouse", "stops", "legend", "marks")


def help_page(keymap: Keymap, text: Text, *, is_wizard: bool = False) -> Page:
    def row(name: str) -> tuple[str, str]:
        if name in _FIXED:
            return _FIXED[name], text(f"keys.{name}")
        words = text(f"help.{name}" if name in _TOGETHER else f"keys.dungeon.{name}")
        return "  ".join(_sets_of_keys(_TOGETHER.get(name, [name]), keymap, text)), words

    groups = {
        group: [row(name) for name in names if is_wizard or name != "wizard"]
        for group, names in _GROUPS.items()
    }

    def lay_out(width: int) -> list[Line]:
        column = max(len(keys) for rows in groups.values() for keys, _ in rows)
        lines: list[Line] = []
        for group, rows in groups.items():
            lines.append([(text(f"help.{group}"), palette.TITLE)])
            lines += key_table([(f" {keys:{column}}", words) for keys, words in rows], width)
        for note in _NOTES:
            lines += [[], *flow([(text(f"help.{note}"), palette.TEXT)], width)]
        return lines

    return Page(text("keys.title"), lay_out)


def _sets_of_keys(actions: Sequence[str], keymap: Keymap, text: Text) -> Iterator[str]:
    """The actions' first keys, then their second. The notes tell of the keypad's long names."""
    for rank, keys in enumerate(zip_longest(*(keymap.keys[action] for action in actions))):
        names = [key_name(key, text) for key in keys if key]
        if rank == 0 or len(actions) == 1 or all(len(name) == 1 for name in names):
            yield " ".join(names)
