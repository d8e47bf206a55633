"""Finds a mod's files and decodes them, however their editor saved them."""

import json
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path

from cruor.content.yaml.errors import Fault, Faults, Place, Source
from cruor.content.yaml.nodes import MapNode, Node, Scalar, child, is_empty, items_of
from cruor.content.yaml.reader import Documents, read_documents

MAX_FILE_BYTES = 2_000_000
MAX_MOD_BYTES = 20_000_000
MAX_MOD_FILES = 5_000
_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True, slots=True)
class Header:
    """What a mod says of itself under `mod:`. Whatever it leaves out is empty."""

    name: str = ""
    version: str = ""
    author: str = ""
    about: str = ""
    id: str = ""


@dataclass(frozen=True)
class Mod:
    """A mod, or a game in YAML, as text. A save keeps these, so it never needs the files again."""

    path: str
    sources: tuple[Source, ...]
    is_bundled: bool = False

    @property
    def name(self) -> str:
        """What players, replays and scores call it: the name of its file, folder or zip."""
        name = path_parts(self.path)[-1]
        return Path(self.path).resolve().name if name in (".", "..") else name

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(source.text for source in self.sources)

    @cached_property
    def parsed(self) -> tuple[Documents, ...]:
        """Each file's documents and faults. There may be more files than the reader's cache has."""
        return tuple(map(read_documents, self.sources))

    @property
    def documents(self) -> list[Node]:
        return [one for documents, _ in self.parsed for one in documents]

    @property
    def syntax_faults(self) -> list[Fault]:
        return [fault for _, faults in self.parsed for fault in faults]

    def __getstate__(self) -> dict[str, object]:
        """Keeps the cached value out of a pickle."""
        return {name: value for name, value in vars(self).items() if name != "parsed"}

    @property
    def header(self) -> Header:
        """It is read from the text, so a save's copy has it too. Loading reports its faults."""
        node = next(iter(self.header_nodes()), None)
        return Header(**{field.name: _word(child(node, field.name)) for field in fields(Header)})

    def header_nodes(self) -> list[Node]:
        """Returns the value of each `mod:` key in its files. More than one is a fault."""
        return [node for one in self.documents if (node := child(one, "mod")) is not None]

    @property
    def id(self) -> str:
        """What other mods call it in `requires`."""
        stem = re.sub(r"\.(ya?ml|zip)$", "", self.name, flags=re.IGNORECASE)
        return self.header.id or unicodedata.normalize("NFC", stem)

    @property
    def requirements(self) -> list[Scalar]:
        """The ids under `requires`."""
        listed = items_of(child(next(iter(self.header_nodes()), None), "requires"))
        return [one for one in listed if isinstance(one, Scalar) and not is_empty(one)]

    def game_nodes(self) -> list[MapNode]:
        """Returns each `game:` that defines a game, as opposed to naming one."""
        return [node for one in self.documents if isinstance(node := child(one, "game"), MapNode)]

    @property
    def game_id(self) -> str | None:
        """The id of the game that it defines, still unchecked. None for an ordinary mod."""
        return next((_word(child(node, "id")) for node in self.game_nodes()), None)


def names_of_mods(mods: Iterable[Mod]) -> list[str]:
    """Returns the names that scores and summaries list. A game's own files are no mod there."""
    return [mod.name for mod in mods if mod.game_id is None]


def _word(node: Node | None) -> str:
    return node.text.strip() if isinstance(node, Scalar) and not is_empty(node) else ""


def path_parts(path: str) -> list[str]:
    """Split at either kind of slash, since a stored path may be from another system."""
    return re.split(r"[\\/]", path)


def read_mod(path: str | os.PathLike[str], faults: Faults) -> Mod:
    """Reads a file, or every YAML file in a folder or a zip, in the order of their names."""
    root = Path(path)
    nowhere = Place(Source(str(root)))
    files: list[tuple[list[str], bytes]] = []
    size, known_errors = 0, len(faults.errors)
    try:
        if not root.is_dir() and not root.is_file():
            faults.stop(nowhere, "there is no such file or folder", "Check the path.")
        elif root.is_file() and root.suffix.lower() == ".py":
            cure = (
                "Give a file of effect classes with --classes. To play a game in Python, install "
                'it as a package: see the manual\'s page "A roguelike in Python".'
            )
            faults.stop(nowhere, "this is Python, and not YAML", cure)
        elif root.is_file() and not is_zip(root.name):
            return Mod(str(root), tuple(filter(None, [read_source(root, faults)])))
        else:
            for parts, raw in _files_in(root, faults):
                files.append((parts, raw))
                if (size := size + len(raw)) > MAX_MOD_BYTES or len(files) > MAX_MOD_FILES:
                    most = f"{MAX_MOD_FILES:,} files and {MAX_MOD_BYTES:,} bytes"
                    faults.stop(nowhere, f"a mod can have {most} of YAML at most")
                    return Mod(str(root), ())
            if not files and len(faults.errors) == known_errors:
                problem = f"this {'folder' if root.is_dir() else 'zip'} holds no mod"
                faults.stop(nowhere, problem, "A mod's files end in .yaml.")
    except OSError as error:
        faults.stop(nowhere, f"it can't be read: {error.strerror}")
    files.sort(key=lambda file: _name_order(file[0]))
    sources = (_decode(str(root.joinpath(*parts)), raw, faults) for parts, raw in files)
    return Mod(str(root), tuple(filter(None, sources)))


def _files_in(root: Path, faults: Faults) -> Iterator[tuple[list[str], bytes]]:
    """Yields the path within `root`, as a list of names, and the bytes of each YAML file."""
    if not root.is_dir():
        # Imported only now, since zipfile is slow to import and few mods are zips.
        from cruor.content.yaml.archives import files_in_zip

        yield from files_in_zip(root, _is_mod_path, MAX_FILE_BYTES + 1, faults)
    for file in mod_files(root):
        if (raw := _read_bytes(file, faults)) is not None:
            yield list(file.relative_to(root).parts), raw


def _is_mod_path(parts: Sequence[str]) -> bool:
    return is_mod_file(parts[-1]) and not any(map(is_hidden, parts))


def _name_order(parts: Sequence[str]) -> list[tuple[str, str]]:
    return [(part.casefold(), part) for part in parts]


def mod_files(folder: Path) -> list[Path]:
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_hidden(name)]
        found += [Path(parent, name) for name in names if is_mod_file(name)]
    return sorted(found, key=lambda file: _name_order(file.parts))


def is_hidden(name: str) -> bool:
    """Whether it is a hidden file, an editor's, or an archiver's."""
    is_backup = name.endswith(("~", ".bak", ".orig", ".swp"))
    return name.startswith((".", "#", "~")) or is_backup or name == "__MACOSX"


def is_mod_file(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES) and not is_hidden(name)


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def read_source(file: Path, faults: Faults) -> Source | None:
    raw = _read_bytes(file, faults)
    return None if raw is None else _decode(str(file), raw, faults)


def _read_bytes(file: Path, faults: Faults) -> bytes | None:
    nowhere = Place(Source(str(file)))
    try:
        if file.is_file():
            with file.open("rb") as stream:
                # `read` allocates all that it is asked for, which for the limit is slow.
                return stream.read(min(file.stat().st_size, MAX_FILE_BYTES) + 1)
        faults.stop(nowhere, "this is not a plain file", "Check where the link leads.")
    except OSError as error:
        faults.stop(nowhere, f"it can't be read: {error.strerror}")
    return None


def _decode(path: str, raw: bytes, faults: Faults) -> Source | None:
    if len(raw) > MAX_FILE_BYTES:
        problem = f"the file is larger than {MAX_FILE_BYTES:,} bytes"
        faults.stop(Place(Source(path)), problem, "Split it into several files in one folder.")
        return None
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
