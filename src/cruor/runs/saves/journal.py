"""The replay of a run that is still going on, which grows by a line with each step."""

import os
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from cruor.runs.mods.stored import ModStore
from cruor.runs.replays.format import (
    RELOAD,
    Reload,
    Replay,
    ReplayStep,
    beginning_to_bytes,
    current_lines,
    opening_from_line,
    step_from_line,
    steps_to_bytes,
)
from cruor.runs.storage import (
    DamagedError,
    check_size,
    parse,
    read_file,
    reading,
    write_file,
)

#: More than the line of any command that ends a run.
_LAST_LINE_BYTES = 4096


class Journal:
    """Appends a run's steps to its journal file. Every method may raise OSError."""

    def __init__(self, path: Path, replay: Replay) -> None:
        self._path, self._replay = path, replay
        self._store, self._past_steps = ModStore(), replay.past.count(b"\n")
        self._bytes = bytearray(beginning_to_bytes(replay, self._store))
        #: How many steps have final lines, and where those end. The last step may still get a hash.
        self._final_steps, self._final_bytes = 0, len(self._bytes)
        #: How many bytes of the file are final, or None where it has to be written anew.
        self._written: int | None = None

    def catch_up(self) -> None:
        """Write the new steps.

        They then survive a crash, but need `sync` to survive a power cut.
        """
        written, self._written = self._written, None
        self._encode_new_steps()
        check_size(len(self._bytes))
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
        self._encode_new_steps()
        return zlib.crc32(self._bytes)

    def _encode_new_steps(self) -> None:
        if steps := self._replay.steps[self._final_steps :]:
            first = self._past_steps + self._final_steps
            self._bytes[self._final_bytes :] = steps_to_bytes(steps, self._store, first)
            self._final_steps, self._final_bytes = len(self._replay.steps), len(self._bytes)
            if steps[-1].check is None and not isinstance(steps[-1].action, Reload):
                self._final_steps -= 1
                self._final_bytes = self._bytes.rindex(b"\n", 0, -1) + 1


@dataclass(frozen=True, slots=True)
class JournalContents:
    """The readable part of a journal. Commands are parsed only on request."""

    opening: Replay | None = None
    #: The lines, with their line ends. The first is the opening.
    lines: Sequence[bytes] = ()
    #: The reloads by index. They are parsed at once and in order, since each may refer to the mod
    #: texts of earlier ones.
    reloads: Mapping[int, ReplayStep | None] = field(default_factory=dict)

    def steps(self, start: int, end: int | None = None) -> list[ReplayStep | None]:
        """Parse a range of steps. A damaged line gives None."""
        return [
            self.reloads[index] if index in self.reloads else _step_from(line, ModStore(), index)
            for index, line in enumerate(self.lines[1:][start:end], start=start)
        ]

    def verified_lines(self, steps: int, checksum: int | None) -> bytes | None:
        """Returns the lines of the first steps, unparsed, if they match a snapshot's checksum."""
        past = b"".join(self.lines[1 : steps + 1])
        is_whole = len(self.lines) > steps and zlib.crc32(self.lines[0] + past) == checksum
        return past if is_whole else None


def read_journal(path: Path) -> JournalContents:
    try:
        lines = current_lines(read_file(path) if path.exists() else b"", path)
        opening = opening_from_line(lines[0], path, store := ModStore())
    except DamagedError:
        return JournalContents()
    reloads = {
        index: _step_from(line, store, index)
        for index, line in enumerate(lines[1:])
        if line.startswith(RELOAD)
    }
    return JournalContents(opening, lines, reloads)


def shows_an_ending(path: Path) -> bool:
    """Whether a journal's last line ends its run. It reads no more than that."""
    with suppress(OSError, ValueError), path.open("rb") as file:
        file.seek(max(path.stat().st_size - _LAST_LINE_BYTES, 0))
        return "outcome" in parse(file.read().rstrip().rpartition(b"\n")[2])
    return False


def _step_from(line: bytes, store: ModStore, index: int) -> ReplayStep | None:
    with suppress(DamagedError), reading("", "journal"):
        step = step_from_line(line, store, index)
        return step if step.is_intact else None
    return None
