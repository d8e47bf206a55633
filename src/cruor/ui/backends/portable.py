"""A terminal through prompt_toolkit, for Windows, which has no termios and can't wait on keys."""

import time
from contextlib import ExitStack

from prompt_toolkit.input import create_input
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import create_output

_POLL_SECONDS = 0.02
#: These hold text that no one typed. A console with escape codes reports the mouse in those.
_UNTYPED = (Keys.BracketedPaste, Keys.WindowsMouseEvent)


class PortableDevice:
    def __init__(self) -> None:
        self._input, self._output = create_input(), create_output()
        self._modes = ExitStack()

    def take(self) -> bool:
        self._modes.enter_context(self._input.raw_mode())
        return True

    def release(self) -> None:
        self._modes.close()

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
