"""The real program in a pseudo-terminal, read with pyte."""

import os
import select
import signal
import struct
import subprocess
import sys
import time

import pyte
import pytest

if os.name == "posix":
    import fcntl
    import termios

#: Only a hung program waits this long; nothing here measures speed.
PATIENCE = 60


def _as_from_a_shell():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    # Tests that run in the background or under nohup would pass on that these are ignored.
    for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Program:
    def __init__(
        self, *arguments, size=(80, 24), env=None, command=(sys.executable, "-m", "cruor")
    ):
        if os.name != "posix":
            pytest.skip("it needs a pseudo-terminal")
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(*size)
        self.modes_before = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env={**os.environ, "TERM": "xterm-256color", **(env or {})},
            start_new_session=True,
            preexec_fn=_as_from_a_shell,
        )

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def is_restored(self):
        left_screen = self.output.rfind(b"\x1b[?1049l") > self.output.rfind(b"\x1b[?1049h")
        same_modes = termios.tcgetattr(self.slave) == self.modes_before
        return left_screen and same_modes and not self.screen.cursor.hidden

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def send(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def read(self, seconds=0.05):
        """Take in what has been written, and answer whether there was any."""
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        chunk = os.read(self.master, 65536)
        self.output += chunk
        self._stream.feed(chunk)
        return True

    def wait_until(self, is_ready):
        deadline = time.monotonic() + PATIENCE
        while not is_ready():
            assert time.monotonic() < deadline, f"gave up waiting, at:\n{self.text}"
            self.read()

    def wait_for(self, words):
        self.wait_until(lambda: words in self.text)

    def finish(self):
        """Wait for the end, and answer the exit status."""
        self.wait_until(lambda: self.process.poll() is not None)
        while self.read():
            pass
        return self.process.returncode

    @property
    def last_words(self):
        """What it printed after it gave the screen back."""
        return self.output.rpartition(b"\x1b[?1049l")[2].decode()
