"""Where pilots come from: the bundled ones, files, and each file's last good version."""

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
    #: The bundled pilots' names, the weakest first.
    order: list[str]
    #: Whom practice is against unless the player chooses, and what her script starts as.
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
    """What came of a file. With faults, the pilot is its last good version, if it has one."""

    pilot: Pilot | None
    #: Its warnings too.
    faults: tuple[Fault, ...] = ()
    #: Why a good version couldn't be remembered, if it couldn't.
    failure: OSError | None = None

    @property
    def is_sound(self) -> bool:
        return all(fault.is_warning for fault in self.faults)


def read_pilot(file: Path, folders: Folders) -> Reading:
    """A good version is remembered, by the file's real path."""
    faults = Faults()
    source = read_script(file, faults)
    name = plain_name(file.stem)
    pilot = None if source is None else compile_pilot(name, source, faults)
    kept = folders.last_good / f"{digest(os.fsencode(real_path(file)))}{SUFFIX}"
    if pilot is None:
        return Reading(_recall(name, kept), tuple(faults))
    try:
        _remember(pilot, kept)
    except OSError as error:
        return Reading(pilot, tuple(faults), error)
    return Reading(pilot, tuple(faults))


def plain_name(name: str) -> str:
    """A pilot's name is saved as text, which a file's name needn't be."""
    return os.fsencode(name).decode(errors="replace")


def _recall(name: str, kept: Path) -> Pilot | None:
    source = read_script(kept, Faults())
    return None if source is None else compile_pilot(name, source, Faults())


def _remember(pilot: Pilot, kept: Path) -> None:
    raw = pilot.text.encode()
    with suppress(OSError):
        if kept.read_bytes() == raw:
            return
    write_file(kept, raw)
