"""The mods and games in the player's folders: finding them, and turning mods off and on."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from cruor.content.yaml.errors import Fault, Faults
from cruor.content.yaml.files import Mod, is_hidden, is_mod_file, is_zip, read_mod
from cruor.runs.folders import Folders
from cruor.runs.notices import Notices, reason_for
from cruor.runs.storage import RunFileError, parse, read_file, to_line, write_file


def mods_in(folder: Path) -> list[Path]:
    """Each YAML file, zip and folder in it is one mod or game. They load by name."""
    with suppress(OSError):
        return _list_mods(folder)
    return []


def _list_mods(folder: Path) -> list[Path]:
    entries = (entry for entry in folder.iterdir() if not is_hidden(entry.name))
    mods = [one for one in entries if is_mod_file(one.name) or is_zip(one.name) or one.is_dir()]
    return sorted(mods, key=lambda mod: (mod.name.casefold(), mod.name))


def warn_of_unreadable(folders: Folders, notices: Notices) -> None:
    """Play goes on if the mods folder or the list of mods that are off can't be read, so say so."""
    try:
        if folders.mods.exists():
            _list_mods(folders.mods)
        if folders.mods_off.exists() and _read_set(folders.mods_off, "names") is None:
            notices.warn("mods.no_switches", path=str(folders.mods_off))
    except OSError as error:
        notices.warn("mods.no_folder", path=str(folders.mods), reason=reason_for(error))


def read_mods(paths: Iterable[str]) -> tuple[dict[str, Mod], dict[str, Sequence[Fault]]]:
    """By path: the mods that can be read, and the faults of those that can't."""
    mods: dict[str, Mod] = {}
    unread: dict[str, Sequence[Fault]] = {}
    for path in paths:
        faults = Faults()
        mod = read_mod(shortest(path), faults)
        if faults.errors:
            unread[path] = faults.errors
        else:
            mods[path] = replace(mod, path=path)
    return mods, unread


def shortest(path: str) -> Path:
    """Returns the path as faults show it: relative to the working directory, if it is inside."""
    with suppress(ValueError, OSError):
        return Path(path).relative_to(Path.cwd())
    return Path(path)


def remember_named(folders: Folders, named: Sequence[str]) -> set[str]:
    """Every path that this player has ever given as a mod or a game, these included.

    No other path in a save is followed, so a stranger's save can't have a file read.
    """
    file = folders.data / "named-mods.json"
    if not (known := _read_set(file, "paths") or set()).issuperset(named):
        known.update(named)
        with suppress(OSError):
            write_file(file, to_line({"paths": sorted(known)}))
    return known


def turned_off(folders: Folders) -> set[str]:
    """The names, in the mods folder, of the mods that new runs leave out."""
    return _read_set(folders.mods_off, "names") or set()


def switch_mod(folders: Folders, name: str) -> None:
    """Turns a mod off if it is on, and on if it is off. Raises OSError."""
    write_file(folders.mods_off, to_line({"names": sorted(turned_off(folders) ^ {name})}))


def _read_set(file: Path, key: str) -> set[str] | None:
    """None if the file is missing or damaged."""
    with suppress(RunFileError, ValueError, msgspec.ValidationError):
        return msgspec.convert(parse(read_file(file)).get(key), set[str])
    return None
