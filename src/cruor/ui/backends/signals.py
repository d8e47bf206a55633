"""Records signals as requests, which the backend handles between two commands."""

import signal
import time
from enum import Enum, auto
from types import FrameType


class Request(Enum):
    QUIT = auto()
    REDRAW = auto()
    SUSPEND = auto()
    #: Ctrl-Z, which stops the other programs of a pipeline too.
    SUSPEND_JOB = auto()
    #: The program was stopped, and others may have had the terminal since.
    RESUME = auto()


_NAMES = {
    Request.QUIT: ("SIGHUP", "SIGTERM", "SIGINT", "SIGQUIT", "SIGBREAK"),
    Request.REDRAW: ("SIGWINCH",),
    Request.SUSPEND: ("SIGTSTP",),
    Request.RESUME: ("SIGCONT",),
}
#: No system has them all.
_REQUESTS: dict[int, Request] = {
    getattr(signal, name): request
    for request, names in _NAMES.items()
    for name in names
    if hasattr(signal, name)
}


class Requests:
    def __init__(self, only: Request | None = None) -> None:
        """With `only`, the signals that ask for anything else are left to the system."""
        #: Each with the time when it first came.
        self._pending: dict[Request, float] = {}
        self._handlers_before = {
            number: signal.signal(number, self._note)
            for number, request in _REQUESTS.items()
            if only in (None, request)
        }

    def _note(self, number: int, frame: FrameType | None) -> None:
        self.add(_REQUESTS[number])

    def add(self, request: Request) -> None:
        self._pending.setdefault(request, time.monotonic())

    def __bool__(self) -> bool:
        return bool(self._pending)

    def is_quitting(self) -> bool:
        return Request.QUIT in self._pending

    def seconds_quitting(self) -> float:
        """How long ago the program was first asked to end; 0 if it hasn't been."""
        return time.monotonic() - self._pending[Request.QUIT] if self.is_quitting() else 0

    def take(self, request: Request) -> bool:
        """Clear a request. Returns whether it was pending."""
        if request not in self._pending:
            return False
        del self._pending[request]
        return True

    def close(self) -> None:
        for number, handler in self._handlers_before.items():
            # A hang-up often comes twice, and the second must not cut the saving short.
            is_repeat = self.is_quitting() and _REQUESTS[number] is Request.QUIT
            signal.signal(number, signal.SIG_IGN if is_repeat else handler or signal.SIG_DFL)
