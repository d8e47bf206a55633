"""A run's whole state at one moment, with its mods. See docs/contributing/formats.md."""

import re
import secrets
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path

import msgspec

from cruor.content.yaml.files import Mod
from cruor.rules.save import Data
from cruor.runs import migrations
from cruor.runs.game import Start, digest
from cruor.runs.mods.reload import Withheld
from cruor.runs.mods.stored import ModStore
from cruor.runs.replays.edition import Edition
from cruor.runs.replays.format import StoredSetup, setup_to_data, withheld_from
from cruor.runs.storage import (
    format_after,
    migrate,
    parse,
    pending_migrations,
    read_file,
    reading,
    to_line,
)


@dataclass(frozen=True, slots=True)
class Snapshot:
    run_id: str
    game: str
    start: Start
    edition: Edition
    mods: tuple[Mod, ...]
    #: The names of the player's own Effect classes, whose code a save doesn't hold.
    classes: tuple[str, ...]
    #: How many of the journal's steps came before it.
    steps: int
    #: The CRC-32 of the journal up to there.
    journal: int | None
    state: Data
    #: What reloads have removed from the state.
    withheld: Withheld
    #: The name of every mod that the run has had.
    mods_used: tuple[str, ...]


class _File(StoredSetup):
    run: str
    game: str
    start: Start
    classes: tuple[str, ...]
    steps: int
    state: Data
    mods_used: tuple[str, ...]
    journal: int | None = None


def new_run_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"


def snapshot_to_bytes(snapshot: Snapshot) -> bytes:
    data = {
        "format": format_after(migrations.SNAPSHOT),
        "run": snapshot.run_id,
        "game": snapshot.game,
        "start": asdict(snapshot.start),
        **setup_to_data(snapshot.edition, snapshot.mods, ModStore()),
        "classes": snapshot.classes,
        "steps": snapshot.steps,
        "journal": snapshot.journal,
        "state": snapshot.state,
        "withheld": snapshot.withheld,
        "mods_used": snapshot.mods_used,
    }
    return to_line({**data, "checksum": digest(to_line(data))})


def read_snapshot(path: Path) -> Snapshot:
    with reading(path, "save"):
        data = parse(read_file(path))
        pending = pending_migrations(data, migrations.SNAPSHOT)
        if data.pop("checksum", None) != digest(to_line(data)):
            raise ValueError("its checksum is wrong")
        data = migrate(data, pending)
        stored = msgspec.convert(data, _File)
        # The id becomes part of a file name.
        if not re.fullmatch("[0-9a-f-]{1,40}", stored.run):
            raise ValueError("'run' is not the id of a run")
        return Snapshot(
            stored.run,
            stored.game,
            stored.start,
            *stored.read(ModStore()),
            stored.classes,
            max(stored.steps, 0),
            stored.journal,
            stored.state,
            withheld_from(data),
            stored.mods_used,
        )
