"""The file of combinations that a player has discovered. It is shared by all runs of a game."""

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


class _File(msgspec.Struct):
    combinations: set[str]


class Discoveries:
    def __init__(self, folders: Folders, game: str) -> None:
        self.path = folders.discoveries / f"{game}.json"

    def read(self) -> set[str]:
        """Returns their ids, including those from mods that aren't loaded. Raises RunFileError."""
        if not self.path.exists():
            return set()
        with reading(self.path, "file of discoveries"):
            data = read_document(self.path, migrations.DISCOVERIES)
            return msgspec.convert(data, _File).combinations

    def add(self, found: Set[str]) -> Path | None:
        """Add to the file. If it was damaged, returns where the damaged file was moved."""
        with rewriting(self.path, self.read) as (known, aside):
            version = format_after(migrations.DISCOVERIES)
            write_file(
                self.path, to_line({"format": version, "combinations": sorted(known | found)})
            )
            return aside
