"""Mods as they are stored in a snapshot or a replay. See docs/contributing/formats.md.

A file's text is written in full once. A repeat refers to it by its digest, and a later version is
written as an edit: ranges of the earlier text, with the new text between them.
"""

import re
from collections.abc import Iterable

import msgspec

from cruor.content.yaml.errors import Source
from cruor.content.yaml.files import MAX_FILE_BYTES, Mod
from cruor.rules.save import Data
from cruor.runs.game import digest

#: Normalising can make three characters of two bytes, so a text may be longer than its file.
_MAX_CHARACTERS = 2 * MAX_FILE_BYTES
#: What all the edits of one file may expand to, so that a small file can't fill the memory.
#: Past it, texts are written in full.
_MAX_EDITED = 500_000_000
_LINE = re.compile(r"[^\n]{1,1000}\n?|\n")
#: A range takes about this many characters to write.
_SHORTEST_RANGE = 16


class StoredFile(msgspec.Struct):
    """It has either its `text`, or the digest of an earlier text and perhaps an `edit` to it."""

    path: str
    text: str | None = None
    base: str | None = msgspec.field(name="from", default=None)
    edit: list[str | tuple[int, int]] | None = None


class StoredMod(msgspec.Struct):
    path: str
    files: list[StoredFile]


class ModStore:
    """The texts of one stored file so far. Reading and writing must both go in the file's order."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        #: For each path, the digest of its latest text.
        self._latest: dict[str, str] = {}
        self._edited = 0

    def write(self, mods: Iterable[Mod]) -> list[Data]:
        return [{"path": mod.path, "files": list(map(self._write, mod.sources))} for mod in mods]

    def read(self, mods: Iterable[StoredMod]) -> tuple[Mod, ...]:
        """Raises ValueError."""
        return tuple(Mod(mod.path, tuple(map(self._read, mod.files))) for mod in mods)

    def _write(self, source: Source) -> Data:
        path, text = source.path, source.text
        key, base = digest(text.encode()), self._latest.get(path)
        stored: Data = {"text": text}
        if key in self._texts:
            stored = {"from": key}
        elif base is not None and self._edited + len(text) <= _MAX_EDITED:
            stored = {"from": base, "edit": _edit(self._texts[base], text)}
            self._edited += len(text)
        self._texts[key], self._latest[path] = text, key
        return {"path": path, **stored}

    def _read(self, file: StoredFile) -> Source:
        path, key = file.path, file.base
        if key is None:
            if (text := file.text) is None:
                raise ValueError("a mod's file has no text")
            _check_length(len(text))
        elif key not in self._texts:
            raise ValueError("a mod's file refers to a text that isn't there")
        elif file.edit is None:
            self._latest[path] = key
            return Source(path, self._texts[key])
        else:
            text = self._apply(file.edit, self._texts[key])
        # Encoding also refuses half of a surrogate pair, which no file can hold.
        self._latest[path] = key = digest(text.encode())
        return Source(path, self._texts.setdefault(key, text))

    def _apply(self, edit: list[str | tuple[int, int]], base: str) -> str:
        parts, length = [], 0
        for part in edit:
            parts.append(part if isinstance(part, str) else base[slice(*part)])
            _check_length(length := length + len(parts[-1]))
        self._edited += length
        if self._edited > _MAX_EDITED:
            raise ValueError(f"the edits of its mods come to over {_MAX_EDITED:,} characters")
        return "".join(parts)


def _check_length(length: int) -> None:
    if length > _MAX_CHARACTERS:
        raise ValueError(f"a mod's file is longer than {_MAX_CHARACTERS:,} characters")


def _edit(old: str, new: str) -> list[str | list[int]]:
    """`new` as ranges of `old` and new lines, found in one pass."""
    starts = {line[0]: line.start() for line in reversed(list(_LINE.finditer(old)))}
    parts: list[str | list[int]] = []
    for line in _LINE.findall(new):
        if parts and isinstance(last := parts[-1], list) and old.startswith(line, last[1]):
            last[1] += len(line)
        elif line in starts:
            parts.append([starts[line], starts[line] + len(line)])
        else:
            parts.append(line)
    return [
        old[slice(*part)]
        if isinstance(part, list) and len(range(*part)) < _SHORTEST_RANGE
        else part
        for part in parts
    ]
