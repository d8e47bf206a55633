"""What a backend reports besides keys, which are plain names."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias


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
