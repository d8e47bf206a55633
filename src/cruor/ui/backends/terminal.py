"""The real terminal, through prompt_toolkit's input and output layers."""

import asyncio
import os
import signal
import sys
from contextlib import ExitStack, suppress

from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import ColorDepth, create_output
from tcod.console import Console

from cruor.ui.backends import BackendError, Signal
from cruor.ui.backends.ansi import Painter

#: A lone Escape is told from the start of a sequence by the silence after it.
_ESCAPE_SECONDS = 0.03
_NAMED: dict[str, str | Signal] = {
    "c-m": "enter",
    "c-j": "enter",
    "c-c": Signal.QUIT,
    **{name: name for name in ("up", "down", "left", "right", "escape")},
    **{name: name for name in ("home", "end", "pageup", "pagedown")},
}
_SIGNALS = {
    "SIGWINCH": Signal.REDRAW,
    **dict.fromkeys(("SIGHUP", "SIGTERM", "SIGINT"), Signal.QUIT),
}


class Terminal:
    def __init__(self) -> None:
        if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
            raise BackendError("cli.no_terminal")
        self._input, self._output = create_input(), create_output()
        has_true_colour = os.environ.get("COLORTERM") in ("truecolor", "24bit")
        self._painter = Painter(
            ColorDepth.TRUE_COLOR if has_true_colour else ColorDepth.DEPTH_8_BIT
        )
        self._events: asyncio.Queue[str | Signal] = asyncio.Queue()
        self._loop = asyncio.new_event_loop()
        self._flush_timer: asyncio.TimerHandle | None = None
        self._undo = ExitStack()
        self._undo.callback(self._loop.close)
        self._loop.run_until_complete(self._take_over())

    async def _take_over(self) -> None:
        for name, meaning in _SIGNALS.items():
            with suppress(AttributeError, NotImplementedError):
                self._loop.add_signal_handler(
                    getattr(signal, name), self._events.put_nowait, meaning
                )
        self._undo.enter_context(self._input.raw_mode())
        self._undo.enter_context(self._input.attach(self._read_keys))
        self._undo.callback(self._give_back)
        self._output.enter_alternate_screen()
        self._output.hide_cursor()
        self._output.disable_autowrap()

    def _give_back(self) -> None:
        self._output.reset_attributes()
        self._output.enable_autowrap()
        self._output.quit_alternate_screen()
        self._output.show_cursor()
        self._flush()

    def size(self) -> tuple[int, int]:
        size = self._output.get_size()
        return size.columns, size.rows

    def present(self, console: Console) -> None:
        self._output.write_raw(self._painter.paint(console))
        self._flush()

    def _flush(self) -> None:
        try:
            self._output.flush()
        except OSError:
            self._events.put_nowait(Signal.QUIT)

    def read(self, timeout: float | None) -> str | Signal | None:
        try:
            event = self._loop.run_until_complete(asyncio.wait_for(self._events.get(), timeout))
        except TimeoutError:
            return None
        if event is Signal.REDRAW:
            self._painter.forget()
        return event

    def _read_keys(self) -> None:
        self._queue(self._input.read_keys())
        if self._input.closed:
            self._events.put_nowait(Signal.QUIT)
        if self._flush_timer is not None:
            self._flush_timer.cancel()
        self._flush_timer = self._loop.call_later(
            _ESCAPE_SECONDS, lambda: self._queue(self._input.flush_keys())
        )

    def _queue(self, presses: list[KeyPress]) -> None:
        for press in presses:
            event = _NAMED.get(press.key.value) if isinstance(press.key, Keys) else press.key
            if event is not None:
                self._events.put_nowait(event)

    def close(self) -> None:
        self._undo.close()
