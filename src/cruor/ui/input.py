"""The input events that a backend reports: key presses by name, key releases, and the mouse."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from cruor.rules.world import Cell
from cruor.runs.settings.settings import RESERVED_KEYS
from cruor.text.catalog import Text

#: These two are the same in every game.
SAVE_KEY, OPTIONS_KEY = RESERVED_KEYS[:2]
#: The keypad's centre key always triggers the action whose default key is `WAIT_KEY`.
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

#: A menu numbers its options with these, so that a held movement key never makes a choice.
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


class Gesture(Enum):
    MOVE = auto()
    #: `PRESS` and `RELEASE` are those of the left button.
    PRESS = auto()
    RELEASE = auto()
    RIGHT_PRESS = auto()
    WHEEL_UP = auto()
    WHEEL_DOWN = auto()


@dataclass(frozen=True, slots=True)
class Mouse:
    """A mouse event. Its position is a cell, counted from the top left of the screen."""

    x: int
    y: int
    gesture: Gesture = Gesture.PRESS

    @property
    def notches(self) -> int:
        """The wheel's movement: 1 for down, -1 for up, and otherwise 0."""
        return {Gesture.WHEEL_UP: -1, Gesture.WHEEL_DOWN: 1}.get(self.gesture, 0)


@dataclass(frozen=True, slots=True)
class Release:
    """The release of a key. A window reports these, but a terminal doesn't."""

    key: str


Input: TypeAlias = str | Mouse | Release


def key_name(key: str, text: Text) -> str:
    """Returns the key's name for display."""
    if key == " ":
        return text("keys.space")
    if key.startswith("shift-"):
        return f"Shift-{key_name(key.removeprefix('shift-'), text)}"
    return key if len(key) == 1 else _NAMES.get(key, key.capitalize())
