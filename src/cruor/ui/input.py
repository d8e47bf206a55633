"""What a backend reports: keys by name, their releases, and the mouse."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from cruor.rules.world import Cell
from cruor.runs.settings.settings import RESERVED_KEYS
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


class Gesture(Enum):
    MOVE = auto()
    #: The left button goes down, and up again.
    PRESS = auto()
    RELEASE = auto()
    RIGHT_PRESS = auto()
    WHEEL_UP = auto()
    WHEEL_DOWN = auto()


@dataclass(frozen=True, slots=True)
class Mouse:
    """The cell counts from the top left of the screen."""

    x: int
    y: int
    gesture: Gesture = Gesture.PRESS

    @property
    def notches(self) -> int:
        """How far the wheel has turned down."""
        return {Gesture.WHEEL_UP: -1, Gesture.WHEEL_DOWN: 1}.get(self.gesture, 0)


@dataclass(frozen=True, slots=True)
class Release:
    """A key goes up. Only a window reports it."""

    key: str


Input: TypeAlias = str | Mouse | Release


def key_name(key: str, text: Text) -> str:
    """The key as the screen names it."""
    if key == " ":
        return text("keys.space")
    if key.startswith("shift-"):
        return f"Shift-{key_name(key.removeprefix('shift-'), text)}"
    return key if len(key) == 1 else _NAMES.get(key, key.capitalize())
