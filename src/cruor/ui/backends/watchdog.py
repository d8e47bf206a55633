"""Ends the program on request, even when the game is stuck in a loop.

A request to quit is normally obeyed at the backend's next `read`, between two commands. If the game
stays away from `read`, a timer interrupts it, to look for Ctrl-C and to keep a deadline. At the
deadline the process exits without unwinding, so no `except` can hold it up and nothing half done is
saved. The journal already has every finished command.

The work is done in a signal handler and not in a thread, because SDL's events belong to the main
thread, and because handlers run during long arithmetic, when other threads don't.
"""

import _thread
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

from cruor.ui.backends.signals import Requests

#: The seconds that the game can work before the first check, and between two checks.
_FIRST_CHECK, _CHECK_EVERY = 0.2, 0.05
#: The seconds from a request to the forced exit, and to an exit that skips what it can't finish.
_GRACE, _LIMIT = 1.25, 1.7
_LIBRARIES = (Path(sys.prefix), Path(sys.base_prefix), Path(__file__).parents[2])


class Watchdog:
    def __init__(
        self,
        requests: Requests,
        listen: Callable[[], None],
        restore: Callable[[], None],
        explain: Callable[[str], str],
    ) -> None:
        """`listen` looks for Ctrl-C without waiting, and `restore` gives the screen back.

        `explain` returns the last message, given the file and line where the game was.
        """
        self._requests, self._listen = requests, listen
        self._restore, self._explain = restore, explain
        self._is_checking = False
        self._timer = _Timer(self._check)
        self._timer.start()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Suspend the checks while the backend is reading input itself."""
        self._timer.stop()
        self._is_checking = True
        try:
            yield
        finally:
            self._is_checking = False
            self._timer.start()

    def close(self) -> None:
        self._timer.close()

    def _check(self, number: int, frame: FrameType | None) -> None:
        waited = self._requests.seconds_quitting()
        if self._is_checking:
            if self._timer.is_running and waited >= _LIMIT:
                os._exit(1)
            return
        self._is_checking = True
        try:
            if waited >= _GRACE:
                self._exit(frame)
            self._listen()
        finally:
            self._is_checking = False

    def _exit(self, frame: FrameType | None) -> None:
        try:
            self._restore()
            print(f"cruor: {self._explain(_place_of(frame))}", file=sys.stderr, flush=True)
        finally:
            os._exit(1)


def _place_of(frame: FrameType | None) -> str:
    """The innermost line of the user's own code; or else the innermost of all."""
    lines = [(one.f_code.co_filename, line) for one, line in traceback.walk_stack(frame)]
    own = [
        (file, line)
        for file, line in lines
        if not file.startswith("<") and not any(map(Path(file).is_relative_to, _LIBRARIES))
    ]
    file, line = (own or lines)[0]
    return f"{file}:{line}"


class _Timer:
    """Calls a signal handler repeatedly. Windows has no interval timer, so there a thread does."""

    def __init__(self, handler: Callable[[int, FrameType | None], None]) -> None:
        self._due: float | None = None
        self._closed = threading.Event()
        if sys.platform == "win32":
            self._number = signal.SIGABRT
            self._thread = threading.Thread(target=self._interrupt, daemon=True)
            self._thread.start()
        else:
            self._number = signal.SIGALRM
        self._handler_before = signal.signal(self._number, handler)

    @property
    def is_running(self) -> bool:
        return self._due is not None

    def start(self) -> None:
        self._due = time.monotonic() + _FIRST_CHECK
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, _FIRST_CHECK, _CHECK_EVERY)

    def stop(self) -> None:
        self._due = None
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, 0)

    def close(self) -> None:
        self.stop()
        self._closed.set()
        if sys.platform == "win32":
            self._thread.join()
        signal.signal(self._number, self._handler_before or signal.SIG_DFL)

    def _interrupt(self) -> None:
        while not self._closed.wait(_CHECK_EVERY):
            if (due := self._due) is not None and time.monotonic() >= due:
                _thread.interrupt_main(self._number)
