"""Backends, which show a console and read input.

- `terminal`: the terminal, through `posix` or `windows_console`. It draws with `ansi`,
  `capabilities` and `transliteration`, and reads keys with `decoder`.
- `window`, `window_keys`: a tcod window. `headless`: no screen, for tests.
- `keyboard`, `notices`, `signals`, `watchdog`: shared by the terminal and the window.
"""

from collections import deque
from enum import Enum, auto
from typing import Protocol

from cruor.runs.settings.settings import Settings
from cruor.ui.canvas import CursorConsole
from cruor.ui.input import Gesture, Input, Mouse


class Signal(Enum):
    #: The screen must be drawn again, as after a resize.
    REDRAW = auto()
    #: The player is or has been elsewhere, as after Ctrl-Z. The game pauses, and is drawn again.
    AWAY = auto()
    #: The program must end now.
    QUIT = auto()


class BackendError(Exception):
    """There is nowhere to show the game. The argument is the key of the text that says why."""


class Backend(Protocol):
    #: Whether it reports a key going up.
    has_releases: bool
    #: Set this while the player types a name, so that letters and digits mean themselves.
    is_typing: bool

    def configure(self, settings: Settings) -> None:
        """Apply changed settings. The next frame shows them."""

    def clock(self) -> float:
        """In seconds, from any start."""

    def size(self) -> tuple[int, int]:
        """Columns and rows."""

    def present(self, console: CursorConsole) -> None: ...

    def read(self, timeout: float | None) -> Input | Signal | None:
        """The next input; or None, if `timeout` seconds pass first."""

    def has_input(self) -> bool:
        """Whether `read` may have something to return. It doesn't wait."""

    def close(self) -> None: ...


class Inbox(deque[Input]):
    def add(self, event: Input) -> None:
        """Queue an event. Consecutive mouse motions are merged, so that the game never lags."""
        if self and is_motion(event) and is_motion(self[-1]):
            self.pop()
        self.append(event)


def is_motion(event: Input) -> bool:
    return isinstance(event, Mouse) and event.gesture is Gesture.MOVE
