"""Notices when a mod is saved."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cruor.content.yaml.files import mod_files


def real_path(path: str | Path) -> str:
    """Returns the path that identifies a mod, whatever the working directory."""
    return os.path.realpath(path)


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
