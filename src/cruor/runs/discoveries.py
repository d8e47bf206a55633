"""The file of what a player has discovered. It is shared by all runs of a game."""

from collections.abc import Set
from pathlib import Path

import msgspec

from cruor.runs import migrations
from cruor.runs.folders import Folders
from cruor.runs.storage import (
    format_after,
    read_document,
    reading,
    rewriting,
    to_line,
    write_file,
)

#: How many runs' own lists are kept, for when those runs are resumed.
_MOST_RUNS = 50


class RunDiscoveries(msgspec.Struct):
    """What one run has found."""

    found: set[str] = set()
    #: Those of them that no run had found before.
    new: set[str] = set()


class _File(msgspec.Struct):
    found: set[str]
    #: By the run's id. The one that found something most recently is last.
    runs: dict[str, RunDiscoveries]


class Discoveries:
    def __init__(self, folders: Folders, game: str) -> None:
        self.path = folders.discoveries / f"{game}.json"

    def read(self) -> set[str]:
        """Returns their ids, including those from mods that aren't loaded. Raises RunFileError."""
        return self._read().found

    def read_run(self, run_id: str) -> RunDiscoveries:
        """Raises RunFileError."""
        return self._read().runs.get(run_id) or RunDiscoveries()

    def _read(self) -> _File:
        if not self.path.exists():
            return _File(set(), {})
        with reading(self.path, "file of discoveries"):
            return msgspec.convert(read_document(self.path, migrations.DISCOVERIES), _File)

    def add(self, found: Set[str], run_id: str = "") -> Path | None:
        """Add what a run has found. If the file was damaged, returns where it was moved."""
        with rewriting(self.path, self._read) as (file, aside):
            own = file.runs.pop(run_id, None) or RunDiscoveries()
            file.runs[run_id] = RunDiscoveries(own.found | found, own.new | (found - file.found))
            runs = {
                id: {"found": sorted(one.found), "new": sorted(one.new)}
                for id, one in list(file.runs.items())[-_MOST_RUNS:]
            }
            data = {"found": sorted(file.found | found), "runs": runs}
            write_file(self.path, to_line({"format": format_after(migrations.DISCOVERIES), **data}))
            return aside
