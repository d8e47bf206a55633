"""Keys by name: a character, or a word such as `up`, `enter` or `escape`."""

from cruor.rules.places import Cell
from cruor.runs.bindings import RESERVED_KEYS
from cruor.text.catalog import Text

#: These two are the same in every game.
SAVE_KEY, OPTIONS_KEY = RESERVED_KEYS[:2]
#: The keypad's middle key gives the action whose usual key waits, however that is rebound.
CENTRE_KEY, WAIT_KEY = "centre", "."

MOVE_KEYS: dict[str, Cell] = {
    **dict.fromkeys(("up", "k"), (0, -1)),
    **dict.fromkeys(("down", "j"), (0, 1)),
    **dict.fromkeys(("left", "h"), (-1, 0)),
    **dict.fromkeys(("right", "l"), (1, 0)),
    **dict.fromkeys(("home", "y"), (-1, -1)),
    **dict.fromkeys(("pageup", "u"), (1, -1)),
    **dict.fromkeys(("end", "b"), (-1, 1)),
    **dict.fromkeys(("pagedown", "n"), (1, 1)),
}

#: Every question is answered with one of these, so that a held movement key never answers one.
ANSWER_KEYS = tuple("123456789")

_NAMES = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


def key_name(key: str, text: Text) -> str:
    """The key as the screen names it."""
    if key == " ":
        return text("keys.space")
    if key.startswith("shift-"):
        return f"Shift-{key_name(key.removeprefix('shift-'), text)}"
    return key if len(key) == 1 else _NAMES.get(key, key.capitalize())
