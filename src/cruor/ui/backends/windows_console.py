"""A terminal through prompt_toolkit, for Windows, which has no termios and can't wait on keys."""

import ctypes
import sys
import time
from contextlib import ExitStack

from prompt_toolkit.input import create_input
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import create_output

from cruor.ui.backends import BackendError

_POLL_SECONDS = 0.02
#: These hold text that no one typed. A console with escape codes reports the mouse in those.
_UNTYPED = (Keys.BracketedPaste, Keys.WindowsMouseEvent)
_STANDARD_INPUT, _STANDARD_OUTPUT = -10, -11
#: Bits of a console's input mode. Quick Edit changes only when the extended flag is given too.
_MOUSE_INPUT, _QUICK_EDIT, _EXTENDED_FLAGS = 0x10, 0x40, 0x80
#: The bit of its output mode with which it obeys escape codes.
_ESCAPE_CODES = 0x04


class PortableDevice:
    def __init__(self) -> None:
        if sys.platform == "win32":
            _check_console()
        self._input, self._output = create_input(), create_output()
        self._modes, self._mouse = ExitStack(), ExitStack()

    def take(self) -> bool:
        self._modes.enter_context(self._input.raw_mode())
        return True

    def release(self) -> None:
        self._mouse.close()
        self._modes.close()

    def claim_mouse(self, is_wanted: bool) -> None:
        """With Quick Edit on, a console keeps the mouse for selecting text."""
        self._mouse.close()
        if is_wanted and (mode := _console_mode(_STANDARD_INPUT)) is not None:
            mode |= _EXTENDED_FLAGS
            self._mouse.callback(_set_console_mode, _STANDARD_INPUT, mode)
            _set_console_mode(_STANDARD_INPUT, mode & ~_QUICK_EDIT | _MOUSE_INPUT)

    def receive(self, timeout: float | None) -> str:
        # Only the keys' own text is used: prompt_toolkit makes keys of sequences it doesn't know.
        presses = self._input.read_keys() + self._input.flush_keys()
        if self._input.closed:
            raise OSError("the terminal has gone")
        if not presses:
            time.sleep(_POLL_SECONDS if timeout is None else min(timeout, _POLL_SECONDS))
        return "".join(press.data for press in presses if press.key not in _UNTYPED)

    def send(self, text: str) -> None:
        self._output.write_raw(text)
        self._output.flush()

    def suspend(self, *, whole_job: bool) -> None:
        """Windows has no job control."""

    def close(self) -> None:
        self._input.close()


def _check_console() -> None:
    mode = _console_mode(_STANDARD_OUTPUT)
    # Windows calls NUL a terminal too.
    if mode is None or _console_mode(_STANDARD_INPUT) is None:
        raise BackendError("cli.no_terminal")
    if not _set_console_mode(_STANDARD_OUTPUT, mode | _ESCAPE_CODES):
        raise BackendError("terminal.no_escape_codes")
    _set_console_mode(_STANDARD_OUTPUT, mode)


def _console_mode(stream: int) -> int | None:
    """None if the stream is no Windows console."""
    mode = ctypes.c_ulong()
    return mode.value if _call("GetConsoleMode", stream, ctypes.byref(mode)) else None


def _set_console_mode(stream: int, mode: int) -> bool:
    return _call("SetConsoleMode", stream, mode)


def _call(function: str, stream: int, argument: object) -> bool:
    if sys.platform != "win32":
        return False
    kernel = ctypes.WinDLL("kernel32")
    kernel.GetStdHandle.restype = ctypes.c_void_p
    return bool(kernel[function](ctypes.c_void_p(kernel.GetStdHandle(stream)), argument))
