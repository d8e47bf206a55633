"""A backend with no screen, for tests."""

from collections import deque
from collections.abc import Iterable

from tcod.console import Console

from cruor.ui.backends import Signal
from cruor.ui.canvas import console_lines


class Headless:
    """Presses the given keys, and then quits. None stands for a wait that runs out."""

    def __init__(self, keys: Iterable[str | None], width: int = 80, height: int = 24) -> None:
        self._keys = deque(keys)
        self._size = width, height
        #: What was last shown.
        self.lines: list[str] = []

    def size(self) -> tuple[int, int]:
        return self._size

    def present(self, console: Console) -> None:
        self.lines = console_lines(console)

    def read(self, timeout: float | None) -> str | Signal | None:
        return self._keys.popleft() if self._keys else Signal.QUIT

    def close(self) -> None:
        self._keys.clear()
