"""The replay of a run that is still going on, which grows by a line with each step."""

import os
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from cruor.runs import migrations
from cruor.runs.replay_format import (
    Replay,
    Step,
    opening_from_line,
    replay_to_bytes,
    step_from_line,
    steps_to_bytes,
)
from cruor.runs.storage import DamagedError, format_after, read_file, reading, write_file


class Journal:
    """Every method may raise OSError."""

    def __init__(self, path: Path, replay: Replay) -> None:
        self._path, self._replay = path, replay
        self._bytes = bytearray(replay_to_bytes(replace(replay, steps=[])))
        #: The steps whose lines are final, and where those end. The last may yet gain its hash.
        self._final_steps, self._final_bytes = 0, len(self._bytes)
        #: How many bytes of the file are final, or None where it has to be written anew.
        self._written: int | None = None

    def catch_up(self) -> None:
        """Once this returns, the steps outlive the program, though not yet a power cut."""
        written, self._written = self._written, None
        self._take_up_steps()
        if written is None:
            write_file(self._path, bytes(self._bytes))
        else:
            with self._path.open("r+b") as file:
                file.seek(written)
                file.write(self._bytes[written:])
        self._written = self._final_bytes

    def sync(self) -> None:
        with self._path.open("r+b") as file:
            os.fsync(file.fileno())

    def checksum(self) -> int:
        self._take_up_steps()
        return zlib.crc32(self._bytes)

    def _take_up_steps(self) -> None:
        if steps := self._replay.steps[self._final_steps :]:
            self._bytes[self._final_bytes :] = steps_to_bytes(steps)
            self._final_steps += len(steps) - 1
            self._final_bytes = self._bytes.rindex(b"\n", 0, -1) + 1


@dataclass(frozen=True, slots=True)
class Salvage:
    """What there is of a journal. Its steps are read only as they are asked for."""

    opening: Replay | None = None
    written_in: int = 0
    #: With their line ends. The first is the opening's.
    lines: Sequence[bytes] = ()

    def steps(self, start: int, end: int | None = None) -> list[Step | None]:
        """None stands for a line that can't be read."""
        return [_step_from(line, self.written_in) for line in self.lines[1:][start:end]]

    def vouched_for(self, steps: int, checksum: int | None) -> bytes | None:
        """The lines of the first steps, if they can be kept as they are without being read."""
        if self.written_in != format_after(migrations.REPLAY):
            return None
        past = b"".join(self.lines[1 : steps + 1])
        is_whole = len(self.lines) > steps and zlib.crc32(self.lines[0] + past) == checksum
        return past if is_whole else None


def salvage(path: Path) -> Salvage:
    try:
        lines = (read_file(path) if path.exists() else b"").splitlines(keepends=True) or [b""]
        return Salvage(*opening_from_line(lines[0], path), lines)
    except DamagedError:
        return Salvage()


def _step_from(line: bytes, written_in: int) -> Step | None:
    with suppress(DamagedError), reading("", "journal"):
        return step_from_line(line, written_in)
    return None
