"""The real terminal: takes it over, shows frames, reads keys, and gives it back."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from importlib.util import find_spec
from typing import Protocol

from cruor.runs.settings.settings import Settings
from cruor.ui.backends import BackendError, Inbox, Signal
from cruor.ui.backends.ansi import Painter
from cruor.ui.backends.capabilities import Capabilities, user_environment
from cruor.ui.backends.decoder import Decoder
from cruor.ui.backends.keyboard import Keyboard
from cruor.ui.backends.notices import with_notices
from cruor.ui.backends.signals import Request, Requests
from cruor.ui.backends.watchdog import Watchdog
from cruor.ui.canvas import CursorConsole
from cruor.ui.input import Input

#: What sets each mode, and what undoes it.
_MODES = (
    ("\x1b[?1049h", "\x1b[?1049l"),  # the alternate screen
    ("\x1b[?25l", "\x1b[?25h"),  # no cursor, until a frame places it
    ("\x1b[?7l", "\x1b[?7h"),  # no wrapping, so that the last cell scrolls nothing
    ("\x1b[?2004h", "\x1b[?2004l"),  # pasted text is marked
    ("\x1b=", "\x1b>"),  # the keypad is told from the top row
    ("\x1b[?1035l", "\x1b[?1035h"),  # with Num Lock on too, in xterm
)
_ENTER = "".join(enter for enter, _ in _MODES)
#: It clears the screen first, for a terminal that has only the one.
_LEAVE = "\x1b[m\x1b[H\x1b[J" + "".join(leave for _, leave in reversed(_MODES))
#: Buttons; all motion, where the terminal can; and reports in the SGR form.
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1000h\x1b[?1003h\x1b[?1006h", "\x1b[?1006l\x1b[?1003l\x1b[?1000l"
#: These act at once, ahead of any keys that are waiting.
_URGENT_KEYS: dict[Input, Request] = {
    "ctrl-c": Request.QUIT,
    "ctrl-\\": Request.QUIT,
    "ctrl-l": Request.REDRAW,
    "ctrl-z": Request.SUSPEND_JOB,
}
#: For a terminal that doesn't know its size, as on a serial line.
_USUAL_COLUMNS, _USUAL_ROWS = 80, 24
#: A pause after each frame. The terminal often shares our core, and can then draw before we save.
_PAUSE_AFTER_FRAME = 0.001


class Device(Protocol):
    """Once the terminal has gone, `take`, `receive` and `send` raise OSError."""

    def take(self) -> bool:
        """Have keys arrive one by one, unechoed. False if a signal came first."""

    def release(self) -> None:
        """Undo `take`."""

    def claim_mouse(self, is_wanted: bool) -> None:
        """Do what the system needs, besides escape codes, to report the mouse; until `release`."""

    def receive(self, timeout: float | None) -> str:
        """Returns what has been typed.

        It may return early with nothing, as it does after a signal.
        """

    def send(self, text: str) -> None: ...

    def suspend(self, *, whole_job: bool) -> None:
        """Stop until the shell says to go on, where the system has such a thing."""

    def close(self) -> None: ...


class Terminal:
    has_releases = False

    def __init__(
        self,
        settings: Settings | None = None,
        notices: Sequence[str] = (),
        explain_stuck: Callable[[str], str] = str,
    ) -> None:
        """`notices` cover the last rows until the first key. `explain_stuck` goes to `Watchdog`."""
        if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
            raise BackendError("cli.no_terminal")
        settings = settings or Settings()
        capabilities = Capabilities.detect(settings, user_environment())
        self._painter = Painter(capabilities.colours, is_ascii=capabilities.is_ascii)
        self._decoder, self._keyboard = Decoder(os.environ.get("TERM", "")), Keyboard(settings)
        self._notices = notices
        self._has_mouse = settings.mouse
        self.is_typing = False
        self._inbox = Inbox()
        self._last_input_at = time.monotonic()
        self._shown_size = self.size()
        self._is_taken = False
        with ExitStack() as undo:
            self._requests = undo.enter_context(closing(Requests()))
            self._device = undo.enter_context(closing(_device(capabilities, self._requests)))
            undo.callback(self._restore)
            self._take()
            watchdog = Watchdog(self._requests, lambda: self._poll(0), self._restore, explain_stuck)
            self._watchdog = undo.enter_context(closing(watchdog))
            self._undo = undo.pop_all()

    def configure(self, settings: Settings) -> None:
        capabilities = Capabilities.detect(settings, user_environment())
        self._painter = Painter(capabilities.colours, is_ascii=capabilities.is_ascii)
        self._keyboard = Keyboard(settings)
        had_mouse, self._has_mouse = self._has_mouse, settings.mouse
        if self._is_taken and had_mouse != self._has_mouse:
            with self._quitting_if_lost():
                self._device.claim_mouse(self._has_mouse)
                self._device.send(_MOUSE_ON if self._has_mouse else _MOUSE_OFF)

    def clock(self) -> float:
        return time.monotonic()

    def close(self) -> None:
        self._undo.close()

    def size(self) -> tuple[int, int]:
        try:
            columns, rows = os.get_terminal_size(sys.stdout.fileno())
        except OSError:
            columns = rows = 0
        return columns or _USUAL_COLUMNS, rows or _USUAL_ROWS

    def present(self, console: CursorConsole) -> None:
        if self._is_taken:
            with self._quitting_if_lost():
                self._device.send(self._painter.paint(with_notices(console, self._notices)))
            time.sleep(_PAUSE_AFTER_FRAME)

    def read(self, timeout: float | None) -> Input | Signal | None:
        with self._watchdog.paused():
            return self._read(timeout)

    def has_input(self) -> bool:
        with self._watchdog.paused():
            self._poll(0)
        return bool(self._inbox or self._requests) or self._silence_ends is not None

    def _read(self, timeout: float | None) -> Input | Signal | None:
        deadline = None if timeout is None else time.monotonic() + timeout
        # Poll even if keys are queued, in case a Ctrl-C follows them.
        wait: float | None = 0
        while True:
            self._poll(wait)
            if signal := self._handle_requests():
                return signal
            if self._inbox:
                if not isinstance(event := self._inbox.popleft(), str):
                    return event
                self._notices = ()
                return self._keyboard.meaning(event, is_typing=self.is_typing)
            now = time.monotonic()
            if deadline is not None and now >= deadline:
                return None
            moments = [moment for moment in (deadline, self._silence_ends) if moment is not None]
            wait = max(min(moments) - now, 0) if moments else None

    @property
    def _silence_ends(self) -> float | None:
        patience = self._decoder.patience
        return None if patience is None else self._last_input_at + patience

    def _poll(self, wait: float | None) -> None:
        if not self._is_taken:
            return
        with self._quitting_if_lost():
            if text := self._device.receive(wait):
                self._last_input_at = time.monotonic()
                self._queue(self._decoder.feed(text))
            elif self._silence_ends is not None and time.monotonic() >= self._silence_ends:
                self._queue(self._decoder.give_up())

    def _queue(self, events: list[Input]) -> None:
        for event in events:
            if event in _URGENT_KEYS:
                self._requests.add(_URGENT_KEYS[event])
            elif self._has_mouse or isinstance(event, str):
                self._inbox.add(event)

    def _handle_requests(self) -> Signal | None:
        """Handle the pending requests. Returns the signal for the game, if any."""
        requests = self._requests
        if requests.take(Request.SUSPEND_JOB):
            self._suspend(whole_job=True)
        if requests.take(Request.SUSPEND):
            self._suspend(whole_job=False)
        if was_away := requests.take(Request.RESUME) or not self._is_taken:
            self._take()
            requests.add(Request.REDRAW)
        if requests.is_quitting():
            return Signal.QUIT
        # Windows has no signal for a resize.
        size_before, self._shown_size = self._shown_size, self.size()
        if requests.take(Request.REDRAW) or self._shown_size != size_before:
            self._painter.forget()
            return Signal.AWAY if was_away else Signal.REDRAW
        return None

    def _take(self) -> None:
        with self._quitting_if_lost():
            while not self._requests.is_quitting():
                if self._device.take():
                    self._is_taken = True
                    self._device.claim_mouse(self._has_mouse)
                    self._device.send(_ENTER + _MOUSE_ON * self._has_mouse)
                    return

    def _restore(self) -> None:
        if self._is_taken:
            self._is_taken = False
            with suppress(OSError):
                self._device.send(_MOUSE_OFF * self._has_mouse + _LEAVE)
        self._device.release()

    def _suspend(self, *, whole_job: bool) -> None:
        if self._is_taken and not self._requests.is_quitting():
            self._restore()
            self._device.suspend(whole_job=whole_job)

    @contextmanager
    def _quitting_if_lost(self) -> Iterator[None]:
        try:
            yield
        except OSError:
            self._requests.add(Request.QUIT)


def _device(capabilities: Capabilities, requests: Requests) -> Device:
    if find_spec("termios"):
        from cruor.ui.backends.posix import PosixDevice

        return PosixDevice(capabilities.key_encoding, requests.is_quitting)
    from cruor.ui.backends.windows_console import PortableDevice

    return PortableDevice()
