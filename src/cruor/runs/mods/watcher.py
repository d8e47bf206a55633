"""Finds the player's mods on disk, and notices when one is saved."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from cruor.content.yaml.files import is_hidden, is_mod_file, mod_files
from cruor.runs.folders import Folders
from cruor.runs.storage import RunFileError, parse, read_file, to_line, write_file


def real_path(path: str | Path) -> str:
    """Returns the path that identifies a mod, whatever the working directory."""
    return os.path.realpath(path)


def installed_mods(folders: Folders) -> list[Path]:
    """Each file and each folder in the mods folder is one mod. They load by name."""
    with suppress(OSError):
        entries = (entry for entry in folders.mods.iterdir() if not is_hidden(entry.name))
        mods = [entry for entry in entries if is_mod_file(entry.name) or entry.is_dir()]
        return sorted(mods, key=lambda mod: (mod.name.casefold(), mod.name))
    return []


def remember_named(folders: Folders, named: Sequence[str]) -> set[str]:
    """Every path that this player has ever given as a mod, these included.

    No other path in a save is followed, so a stranger's save can't have a file read.
    """
    file, known = folders.data / "named-mods.json", set[str]()
    with suppress(RunFileError, ValueError, msgspec.ValidationError):
        known = msgspec.convert(parse(read_file(file)).get("paths"), set[str])
    if not known.issuperset(named):
        known.update(named)
        with suppress(OSError):
            write_file(file, to_line({"paths": sorted(known)}))
    return known


class ModWatcher:
    """Compares dates and sizes. For a few files that costs next to nothing, on any system."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._taken = self._seen = _stamps(paths)

    def has_changed(self, paths: Iterable[str]) -> bool:
        """Reports a change once two calls in a row see it, since an editor may still be writing."""
        before, self._seen = self._seen, _stamps(paths)
        if self._seen != before or self._seen == self._taken:
            return False
        self._taken = self._seen
        return True


def _stamps(paths: Iterable[str]) -> dict[Path, tuple[int, ...]]:
    stamps: dict[Path, tuple[int, ...]] = {}
    for path in map(Path, paths):
        with suppress(OSError):
            for file in mod_files(path) if path.is_dir() else [path]:
                with suppress(OSError):
                    status = file.stat()
                    stamps[file] = status.st_mtime_ns, status.st_ctime_ns, status.st_size
    return stamps
