"""A terminal on Linux, macOS and the like. It sleeps until a key or a signal comes."""

import codecs
import errno
import os
import signal
import sys
import termios
import tty
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from select import select
from typing import Any

_CHUNK = 65536
#: How long a terminal that takes no output can hold up a program that is ending.
_STALL_SECONDS = 0.25


class PosixDevice:
    def __init__(self, key_encoding: str, is_ending: Callable[[], bool]) -> None:
        self._input, self._output = sys.stdin.fileno(), sys.stdout.fileno()
        self._streams = [stream for stream in range(3) if os.isatty(stream)]
        self._decoder = codecs.getincrementaldecoder(key_encoding)("surrogateescape")
        self._is_ending = is_ending
        self._modes_before: list[Any] | None = None
        # Python writes a byte to this pipe for each signal, which ends any wait.
        self._wakeup_read, self._wakeup_write = os.pipe()
        os.set_blocking(self._wakeup_write, False)
        self._wakeup_before = signal.set_wakeup_fd(self._wakeup_write, warn_on_full_buffer=False)

    def take(self) -> bool:
        try:
            # A background job stops here, and so doesn't mistake the shell's modes for its own.
            termios.tcdrain(self._input)
            self._modes_before = self._modes_before or termios.tcgetattr(self._input)
            tty.setraw(self._input, termios.TCSANOW)
        except termios.error as error:
            if error.args[0] != errno.EINTR:
                raise OSError(*error.args) from error
            return False
        return True

    def release(self) -> None:
        modes, self._modes_before = self._modes_before, None
        if modes is not None and not self._is_in_background():
            with suppress(termios.error):
                # Keys that were meant for the game must not reach the shell.
                termios.tcflush(self._input, termios.TCIFLUSH)
                termios.tcsetattr(self._input, termios.TCSANOW, modes)

    def _is_in_background(self) -> bool:
        try:
            return os.tcgetpgrp(self._input) != os.getpgrp()
        except OSError:
            return False

    def claim_mouse(self, is_wanted: bool) -> None:
        """Do nothing: on POSIX the escape codes are enough."""

    def receive(self, timeout: float | None) -> str:
        ready, _, _ = select([self._input, self._wakeup_read], [], [], timeout)
        if self._wakeup_read in ready:
            os.read(self._wakeup_read, _CHUNK)
        if self._input in ready:
            with suppress(BlockingIOError):
                if not (data := os.read(self._input, _CHUNK)):
                    raise OSError(errno.EIO, "the terminal has gone")
                return self._decoder.decode(data)
        return ""

    def send(self, text: str) -> None:
        data = text.encode(errors="replace")
        while data:
            if select([], [self._output], [], _STALL_SECONDS)[1]:
                with suppress(BlockingIOError):
                    data = data[os.write(self._output, data) :]
            elif self._is_ending():
                raise TimeoutError

    def suspend(self, *, whole_job: bool) -> None:
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(0 if whole_job else os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)

    def close(self) -> None:
        signal.set_wakeup_fd(self._wakeup_before)
        os.close(self._wakeup_read)
        os.close(self._wakeup_write)
        # Printing to a terminal that has gone would raise an error on the way out.
        with Path(os.devnull).open("r+b") as nowhere:
            for stream in self._streams:
                if not os.isatty(stream):
                    os.dup2(nowhere.fileno(), stream)
