"""A real program in a pseudo-terminal of 80x24, with a home of its own."""

import os
import select
import struct
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import pyte

from benchmarks.measuring import SkippedError

COLUMNS, ROWS = 80, 24
PLAY = (sys.executable, "-m", "cruor", "play")
#: An answer is over after this much silence, which is longer than a frame of an animation.
SILENCE = 0.1
_PATIENCE = 120


@dataclass(frozen=True)
class Answer:
    #: From the key to the last byte.
    seconds: float
    size: int


class Terminal:
    def __init__(self, master: int, pid: int) -> None:
        self._master, self.pid = master, pid
        self._screen = pyte.Screen(COLUMNS, ROWS)
        self._stream = pyte.ByteStream(self._screen)

    @property
    def lines(self) -> list[str]:
        return list(self._screen.display)

    def background(self, x: int, y: int) -> str:
        """A colour's name, or its six hex digits."""
        return str(self._screen.buffer[y][x].bg)

    def wait_for(self, sign: bytes) -> float:
        """Answers the moment at which it came."""
        output = b""
        while sign not in output:
            if not (chunk := self._read(_PATIENCE)):
                raise SkippedError(f"the program stopped short, after {output[-200:]!r}")
            output += chunk
        moment = time.perf_counter()
        self._stream.feed(output)
        return moment

    def press(self, key: str, patience: float = 0.5, silence: float = SILENCE) -> Answer:
        """The screen is worked out afterwards, so that doing so isn't timed."""
        output, start = b"", time.perf_counter()
        end = start
        os.write(self._master, key.encode())
        while chunk := self._read(silence if output else patience):
            output, end = output + chunk, time.perf_counter()
        self._stream.feed(output)
        return Answer(end - start, len(output))

    def _read(self, seconds: float) -> bytes:
        try:
            is_ready = select.select([self._master], [], [], seconds)[0]
            return os.read(self._master, 65536) if is_ready else b""
        except OSError:
            return b""  # The program has ended.


@contextmanager
def new_home() -> Iterator[Path]:
    with TemporaryDirectory(prefix="cruor-bench-") as folder:
        yield Path(folder)


def environment(home: Path) -> dict[str, str]:
    """With bytecode, as an installed package has; and with full colour, which takes most bytes."""
    return {
        **os.environ,
        "HOME": str(home),
        "CRUOR_HOME": str(home),
        "PYTHONDONTWRITEBYTECODE": "",
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
        "LC_ALL": "C.UTF-8",
        "LANGUAGE": "en",
    }


@contextmanager
def running(command: Sequence[str], home: Path) -> Iterator[Terminal]:
    if sys.platform == "win32":
        raise SkippedError("there is no pseudo-terminal here")
    import fcntl
    import termios

    master, slave = os.openpty()
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("HHHH", ROWS, COLUMNS, 0, 0))
    process = subprocess.Popen(
        command,
        stdin=slave,
        stdout=slave,
        stderr=slave,
        env=environment(home),
        start_new_session=True,
        # With the terminal as its own, it is hung up on even if the benchmark is killed.
        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
    )
    os.close(slave)
    try:
        yield Terminal(master, process.pid)
    finally:
        process.kill()
        process.wait()
        os.close(master)


def seconds_to(sign: bytes, command: Sequence[str], home: Path) -> float:
    """From the start of a program until it has written this."""
    start = time.perf_counter()
    with running(command, home) as terminal:
        return terminal.wait_for(sign) - start
