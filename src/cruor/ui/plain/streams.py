"""Standard input and output as lines. A signal or a closed output counts as the end of input."""

import io
import json
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from cruor.text.printable import printable
from cruor.ui.backends.signals import Request, Requests

#: The most characters in a command. The rest of a longer line is read and dropped.
LONGEST_LINE = 200


class Streams(Requests):
    """A signal never interrupts a command, so the run can always be saved afterwards."""

    def __init__(self) -> None:
        self._is_reading = self._is_output_closed = False
        super().__init__(only=Request.QUIT)

    def add(self, request: Request) -> None:
        super().add(request)
        if self._is_reading:
            self._is_reading = False
            raise EOFError

    @property
    def has_ended(self) -> bool:
        return self.is_quitting() or self._is_output_closed

    def read(self) -> str | None:
        """Returns the next line, or None if there is none. One over the limit stays over it."""
        with suppress(EOFError, OSError):
            self._is_reading = True
            try:
                return None if self.has_ended or sys.stdin is None else self._read_line()
            finally:
                self._is_reading = False
        return None

    def _read_line(self) -> str | None:
        _choose_encoding(sys.stdin)
        line = rest = sys.stdin.readline(LONGEST_LINE + 1)
        while len(rest) > LONGEST_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_LINE + 1)
        return line.removesuffix("\n") if line else None

    def write(self, lines: Iterable[str]) -> None:
        said = "".join(f"{printable(line)}\n" for line in lines)
        try:
            print(said, end="", flush=True)
        except OSError:
            self._is_output_closed = True


@lru_cache(maxsize=1)
def _choose_encoding(stdin: object) -> None:
    """A pipe or a file is UTF-8, unless its first bytes show UTF-16, as PowerShell's do.

    The cache makes this happen once, before the first line, however many games are played.
    """
    if isinstance(stdin, io.TextIOWrapper) and isinstance(stdin.buffer, io.BufferedReader):
        is_typed = stdin.isatty()
        encoding = stdin.encoding if is_typed else json.detect_encoding(stdin.buffer.peek(4))
        stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
