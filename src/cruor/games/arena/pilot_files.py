"""Loads pilots: the bundled ones and the user's files, with a backup of each last good version."""

import os
import tomllib
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cruor.content.scripts import read_script
from cruor.content.yaml.errors import Fault, Faults
from cruor.games.arena.play.ship import Pilot, compile_pilot, pilot_from_text
from cruor.games.arena.schema import SUFFIX
from cruor.rules import bundled
from cruor.rules.errors import UnknownNameError
from cruor.runs.folders import Folders
from cruor.runs.game import digest
from cruor.runs.mods.watcher import real_path
from cruor.runs.storage import write_file

_FOLDER = bundled.DATA / "arena" / "pilots"


@dataclass(frozen=True, slots=True)
class Ladder:
    """The contents of `ladder.toml`, which ranks the bundled pilots."""

    #: The bundled pilots' names, the weakest first.
    order: list[str]
    #: The default opponent in practice, and the pilot that the player's script starts as.
    opponent: str
    starter: str


@cache
def ladder() -> Ladder:
    return Ladder(**tomllib.loads((_FOLDER / "ladder.toml").read_text("utf-8")))


def bundled_pilot(name: str) -> Pilot:
    if name not in ladder().order:
        raise UnknownNameError("pilot", name, ladder().order)
    return pilot_from_text(name, (_FOLDER / f"{name}{SUFFIX}").read_text("utf-8"))


@dataclass(frozen=True, slots=True)
class Reading:
    """The result of reading a pilot file. After errors, `pilot` is its backup, if any."""

    pilot: Pilot | None
    #: Both errors and warnings.
    faults: tuple[Fault, ...] = ()
    #: The error that prevented backing up a good version, if any.
    failure: OSError | None = None

    @property
    def is_sound(self) -> bool:
        return all(fault.is_warning for fault in self.faults)


def read_pilot(file: Path, folders: Folders) -> Reading:
    """Reads and compiles a file. A good version is backed up, keyed by the file's real path."""
    faults = Faults()
    source = read_script(file, faults)
    name = plain_name(file.stem)
    pilot = None if source is None else compile_pilot(name, source, faults)
    backup = folders.last_good / f"{digest(os.fsencode(real_path(file)))}{SUFFIX}"
    if pilot is None:
        return Reading(_load_backup(name, backup), tuple(faults))
    try:
        _save_backup(pilot, backup)
    except OSError as error:
        return Reading(pilot, tuple(faults), error)
    return Reading(pilot, tuple(faults))


def plain_name(name: str) -> str:
    """Replaces undecodable bytes in a file's name, so that it can be saved as text."""
    return os.fsencode(name).decode(errors="replace")


def _load_backup(name: str, backup: Path) -> Pilot | None:
    source = read_script(backup, Faults())
    return None if source is None else compile_pilot(name, source, Faults())


def _save_backup(pilot: Pilot, backup: Path) -> None:
    raw = pilot.text.encode()
    with suppress(OSError):
        if backup.read_bytes() == raw:
            return
    write_file(backup, raw)
