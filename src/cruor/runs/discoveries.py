"""What a player has found out in a game. It outlasts every run, and is part of none."""

from collections.abc import Set
from contextlib import closing
from pathlib import Path

from cruor.runs import migrations
from cruor.runs.folders import Folders
from cruor.runs.locks import Lock
from cruor.runs.storage import (
    DamagedError,
    format_after,
    format_of,
    free_name,
    migrate,
    parse,
    read_file,
    reading,
    take,
    to_line,
    write_file,
)


class Discoveries:
    def __init__(self, folders: Folders, game: str) -> None:
        self.path = folders.discoveries / f"{game}.json"

    def read(self) -> set[str]:
        """The ids of the combinations, those of absent mods too. Raises RunFileError."""
        if not self.path.exists():
            return set()
        with reading(self.path, "file of discoveries"):
            data = parse(read_file(self.path))
            data = migrate(data, format_of(data, migrations.DISCOVERIES), migrations.DISCOVERIES)
            found = take(data, "combinations", list)
            if not all(isinstance(id, str) for id in found):
                raise ValueError("'combinations' holds something that is not text")
            return set(found)

    def add(self, found: Set[str]) -> Path | None:
        """If the file was damaged, this answers where it was set aside."""
        with closing(Lock(self.path.with_name(".lock"), wait=True)):
            aside = None
            try:
                known = self.read()
            except DamagedError:
                known = set()
                aside = self.path.rename(free_name(self.path.with_suffix(".damaged")))
            version = format_after(migrations.DISCOVERIES)
            write_file(
                self.path, to_line({"format": version, "combinations": sorted(known | found)})
            )
            return aside
