"""A run on disk: versioned plain data, with the mods that it was made with."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from cruor.content.faults import Source
from cruor.content.files import Mod
from cruor.rules.codec import Data
from cruor.runs.game import Start
from cruor.runs.session import Session

SAVE_FORMAT = 1


class SaveError(Exception):
    """A save can't be read or written. The message says which, and why."""


@dataclass(frozen=True, slots=True)
class Save:
    start: Start
    mods: tuple[Mod, ...]
    state: Data


def write_save(path: Path, session: Session[Any]) -> None:
    """Either the whole save is written, or the old one stays."""
    data = {
        "format": SAVE_FORMAT,
        "game": session.game.id,
        "start": asdict(session.start),
        "mods": [
            {"path": mod.path, "files": [[one.path, one.text] for one in mod.sources]}
            for mod in session.content.mods
        ],
        "state": session.run.to_data(),
    }
    draft = path.with_suffix(".tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="ascii") as file:
            json.dump(data, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise SaveError(f"{path}: the run can't be saved: {error.strerror}") from error


def read_save(path: Path) -> Save:
    try:
        data = json.loads(path.read_bytes())
        if data["format"] > SAVE_FORMAT:
            raise SaveError(f"{path}: this save is from a later version of Cruor")
        mods = [
            Mod(mod["path"], tuple(Source(*one) for one in mod["files"])) for mod in data["mods"]
        ]
        return Save(Start(**data["start"]), tuple(mods), data["state"])
    except OSError as error:
        raise SaveError(f"{path}: the save can't be read: {error.strerror}") from error
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise SaveError(f"{path}: the save is damaged") from error


def set_aside(path: Path) -> Path:
    """Move a save out of the way, under a name that is free."""
    number = 1
    while (kept := path.with_name(f"{path.stem}-{number}{path.suffix}")).exists():
        number += 1
    try:
        return path.rename(kept)
    except OSError as error:
        raise SaveError(f"{path}: the save can't be set aside: {error.strerror}") from error
