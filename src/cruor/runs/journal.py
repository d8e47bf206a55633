"""The replay of a run that is still going on, which grows by a line with each step."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cruor.runs.replay_format import (
    Replay,
    Step,
    opening_from_line,
    replay_to_bytes,
    step_from_line,
    steps_to_bytes,
)
from cruor.runs.storage import DamagedError, read_file, reading, write_file


class Journal:
    """Every method may raise OSError."""

    def __init__(self, path: Path, replay: Replay) -> None:
        self._path, self._replay = path, replay
        #: How many steps are in the file, or None where it has to be written anew.
        self._written: int | None = None

    def catch_up(self) -> None:
        """Once this returns, the steps outlive the program, though not yet a power cut."""
        written, self._written = self._written, None
        if written is None:
            write_file(self._path, replay_to_bytes(self._replay))
        else:
            with self._path.open("r+b") as file:
                file.seek(0, os.SEEK_END)
                file.write(steps_to_bytes(self._replay.steps[written:]))
        self._written = len(self._replay.steps)

    def sync(self) -> None:
        with self._path.open("r+b") as file:
            os.fsync(file.fileno())


@dataclass(frozen=True, slots=True)
class Salvage:
    """What can be read of a journal. None stands for a line that can't."""

    opening: Replay | None
    steps: list[Step | None]


def salvage(path: Path) -> Salvage:
    try:
        first, *lines = (read_file(path) if path.exists() else b"").splitlines() or [b""]
        opening, written_in = opening_from_line(first, path)
    except DamagedError:
        return Salvage(None, [])
    return Salvage(opening, [_step_from(line, written_in) for line in lines])


def _step_from(line: bytes, written_in: int) -> Step | None:
    with suppress(DamagedError), reading("", "journal"):
        return step_from_line(line, written_in)
    return None
