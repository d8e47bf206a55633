"""What a player has found out in a game. It outlasts every run, and is part of none."""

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
        """The ids of the combinations, those of absent mods too. Raises RunFileError."""
        if not self.path.exists():
            return set()
        with reading(self.path, "file of discoveries"):
            data = read_document(self.path, migrations.DISCOVERIES)
            return msgspec.convert(data, _File).combinations

    def add(self, found: Set[str]) -> Path | None:
        """If the file was damaged, this answers where it was set aside."""
        with rewriting(self.path, self.read) as (known, aside):
            version = format_after(migrations.DISCOVERIES)
            write_file(
                self.path, to_line({"format": version, "combinations": sorted(known | found)})
            )
            return aside
