"""A backend with no screen, for tests."""

from collections import deque
from collections.abc import Iterable

from cruor.runs.settings.settings import Settings
from cruor.ui.backends import Signal
from cruor.ui.canvas import CursorConsole, console_lines
from cruor.ui.input import Input

#: The simulated delay before each key. It is too long for the key to count as held down.
_KEY_SECONDS = 0.25


class Headless:
    """Gives these inputs, and then quits. Its clock is its own.

    None stands for a wait that runs out, and a number for the seconds before the next input.
    """

    def __init__(
        self,
        keys: Iterable[Input | float | None],
        width: int = 80,
        height: int = 24,
        *,
        has_releases: bool = False,
    ) -> None:
        self._keys = deque(keys)
        self._size = width, height
        self._now = 0.0
        self.has_releases = has_releases
        self.is_typing = False
        #: What it was last configured with.
        self.settings: Settings | None = None
        #: What was last shown.
        self.lines: list[str] = []
        self.console: CursorConsole | None = None

    def configure(self, settings: Settings) -> None:
        self.settings = settings

    def clock(self) -> float:
        return self._now

    def size(self) -> tuple[int, int]:
        return self._size

    def present(self, console: CursorConsole) -> None:
        self.console, self.lines = console, console_lines(console)

    def read(self, timeout: float | None) -> Input | Signal | None:
        delay = _KEY_SECONDS if timeout is None else 0.0
        while self._keys:
            given = self._keys.popleft()
            if given is None:
                self._now += timeout or 0
                return None
            if not isinstance(given, int | float):
                self._now += delay
                return given
            if timeout is not None and given > timeout:
                self._now += timeout
                self._keys.appendleft(given - timeout)
                return None
            self._now += given
            delay, timeout = 0.0, timeout and timeout - given
        return Signal.QUIT

    def has_input(self) -> bool:
        """Only a number of seconds before an input leaves time to prepare for it."""
        return not (self._keys and isinstance(self._keys[0], int | float))

    def close(self) -> None:
        self._keys.clear()
