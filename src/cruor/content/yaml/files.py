"""Finds a mod's files and decodes them, however their editor saved them."""

import json
import os
import re
import unicodedata
from dataclasses import dataclass, fields
from pathlib import Path

from cruor.content.yaml.errors import Faults, Place, Source
from cruor.content.yaml.nodes import Node, Scalar, child
from cruor.content.yaml.reader import read_documents

MAX_FILE_BYTES = 2_000_000
_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True, slots=True)
class Header:
    """What a mod says of itself under `mod:`. Whatever it leaves out is empty."""

    name: str = ""
    version: str = ""
    author: str = ""
    about: str = ""


@dataclass(frozen=True, slots=True)
class Mod:
    """A mod as text. A save keeps these, so it never needs the files again."""

    path: str
    sources: tuple[Source, ...]
    is_bundled: bool = False

    @property
    def name(self) -> str:
        """What players, replays and scores call it: the name of its file or folder."""
        name = path_parts(self.path)[-1]
        return Path(self.path).resolve().name if name in (".", "..") else name

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(source.text for source in self.sources)

    @property
    def header(self) -> Header:
        """It is read from the text, so a save's copy has it too. Loading reports its faults."""
        node = next(iter(self.header_nodes()), None)
        given = {field.name: child(node, field.name) for field in fields(Header)}
        return Header(
            **{
                key: value.text.strip()
                for key, value in given.items()
                if isinstance(value, Scalar) and not (value.is_empty or value.is_null)
            }
        )

    def header_nodes(self) -> list[Node]:
        """Returns the value of each `mod:` key in its files. More than one is a fault."""
        documents = (one for source in self.sources for one in read_documents(source)[0])
        return [node for one in documents if (node := child(one, "mod")) is not None]


def path_parts(path: str) -> list[str]:
    """Split at either kind of slash, since a stored path may be from another system."""
    return re.split(r"[\\/]", path)


def read_mod(path: str | os.PathLike[str], faults: Faults) -> Mod:
    """Read a file, or every YAML file in a folder and below it, in the order of their names."""
    root = Path(path)
    nowhere = Place(Source(str(root)))
    files: list[Path] = []
    try:
        if root.is_dir():
            files = mod_files(root)
            if not files:
                faults.stop(nowhere, "this folder holds no mod", "A mod's files end in .yaml.")
        elif root.is_file():
            files = [root]
        else:
            faults.stop(nowhere, "there is no such file or folder", "Check the path.")
    except OSError as error:
        faults.stop(nowhere, f"it can't be read: {error.strerror}")
    sources = (read_source(file, faults) for file in files)
    return Mod(str(root), tuple(source for source in sources if source is not None))


def mod_files(folder: Path) -> list[Path]:
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_hidden(name)]
        found += [Path(parent, name) for name in names if is_mod_file(name)]
    return sorted(found, key=lambda file: [(part.casefold(), part) for part in file.parts])


def is_hidden(name: str) -> bool:
    """Whether it is a hidden file, an editor's, or an archiver's."""
    is_backup = name.endswith(("~", ".bak", ".orig", ".swp"))
    return name.startswith((".", "#", "~")) or is_backup or name == "__MACOSX"


def is_mod_file(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES) and not is_hidden(name)


def read_source(file: Path, faults: Faults) -> Source | None:
    nowhere = Place(Source(str(file)))
    try:
        if not file.is_file():
            faults.stop(nowhere, "this is not a plain file", "Check where the link leads.")
            return None
        with file.open("rb") as stream:
            raw = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        faults.stop(nowhere, f"it can't be read: {error.strerror}")
        return None
    if len(raw) > MAX_FILE_BYTES:
        problem = f"the file is larger than {MAX_FILE_BYTES:,} bytes"
        faults.stop(nowhere, problem, "Split it into several files in one folder.")
        return None
    return _decode(str(file), raw, faults)


def _decode(path: str, raw: bytes, faults: Faults) -> Source | None:
    # JSON and YAML tell UTF-8, UTF-16 and UTF-32 apart by the same rules.
    encoding = json.detect_encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        before = Source(path, error.object[: error.start].decode(encoding, "replace")).lines
        place = Place(
            Source(path, raw.decode(encoding, "replace")), len(before), len(before[-1]) + 1
        )
        problem = "this is not UTF-8; the file may be in a legacy code page such as Windows-1252"
        faults.stop(place, problem, "Save it with the encoding UTF-8.")
        return None
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    return Source(path, unicodedata.normalize("NFC", text))
