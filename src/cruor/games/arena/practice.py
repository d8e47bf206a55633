"""The player's own pilot script, which practice mode reloads each time it is saved."""

import os
import textwrap
from contextlib import suppress
from pathlib import Path

from cruor.content.yaml.errors import ContentError, Fault
from cruor.games.arena.pilot_files import bundled_pilot, ladder, read_pilot
from cruor.games.arena.play.ship import Pilot
from cruor.games.arena.schema import PILOT, SUFFIX
from cruor.rules.messages import Message
from cruor.runs.folders import Folders
from cruor.runs.mods.watcher import ModWatcher
from cruor.runs.notices import reason_for
from cruor.text.catalog import Text

_STEM = "player"
_COMMENT_WIDTH = 78


def script_path(folders: Folders) -> Path:
    return folders.pilots / f"{_STEM}{SUFFIX}"


def starter(text: Text) -> str:
    """Returns the starter script: a bundled pilot, with a language summary as its comments."""
    paragraphs = [
        text("arena.starter.what"),
        text("arena.starter.orders", names=", ".join(order.usage for order in PILOT.orders)),
        text("arena.starter.senses", names=", ".join(sense.usage for sense in PILOT.senses)),
        text("arena.starter.variables"),
    ]
    comments = (
        textwrap.fill(one, _COMMENT_WIDTH, initial_indent="# ", subsequent_indent="# ")
        for one in paragraphs
    )
    reminder = "\n#\n".join(comments)
    lines = bundled_pilot(ladder().starter).text.splitlines()
    return "\n".join([reminder, *(line for line in lines if not line.startswith("#")), ""])


def set_up(folders: Folders, text: Text) -> None:
    """Writes the starter script if there is none. Raises ContentError if no version compiles."""
    path = script_path(folders)
    # If it can't be written, the screen reports the missing file, and the starter is used anyway.
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(starter(text))
    reading = read_pilot(path, folders)
    if reading.pilot is None and os.path.lexists(path):
        raise ContentError(fault for fault in reading.faults if not fault.is_warning)


class Practice:
    """Watches the player's script file, and holds its last working version."""

    def __init__(self, folders: Folders) -> None:
        self.path, self._folders = script_path(folders), folders
        self._watch = ModWatcher([str(self.path)])
        #: The file's last working version, and the faults of its current text.
        self.pilot: Pilot | None = None
        self.faults: tuple[Fault, ...] = ()
        #: Set if that version couldn't be backed up.
        self.backup_warning: Message | None = None
        self._read()

    def reload_if_changed(self) -> bool:
        """Reloads the file if it has changed since the last call, and returns whether it had."""
        has_changed = self._watch.has_changed([str(self.path)])
        if has_changed:
            self._read()
        return has_changed

    def _read(self) -> None:
        reading = read_pilot(self.path, self._folders)
        self.faults, self.backup_warning = reading.faults, None
        if reading.failure is not None:
            details = {"path": str(self._folders.last_good), "reason": reason_for(reading.failure)}
            self.backup_warning = Message("arena.unremembered", details)
        # Prefer the version in memory to the backup on disk, which is older if a write failed.
        if reading.is_sound or self.pilot is None:
            self.pilot = reading.pilot
