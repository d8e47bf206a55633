"""A backend shows a console and reads input."""

from enum import Enum, auto
from typing import Protocol

from tcod.console import Console


class Signal(Enum):
    #: The screen must be drawn again, as after a resize.
    REDRAW = auto()
    #: The program must end now.
    QUIT = auto()


class BackendError(Exception):
    """There is nowhere to show the game. The argument is the key of the text that says why."""


class Backend(Protocol):
    def size(self) -> tuple[int, int]:
        """Columns and rows."""

    def present(self, console: Console) -> None: ...

    def read(self, timeout: float | None) -> str | Signal | None:
        """The next key's name; or None, if `timeout` seconds pass first."""

    def close(self) -> None: ...
