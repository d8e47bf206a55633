"""Where a game's run is saved, and a summary of a save that needs no game to be loaded."""

import shutil
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from cruor.runs.folders import Folders
from cruor.runs.game import Start
from cruor.runs.mods.stored import ModStore
from cruor.runs.replays.format import current_lines, opening_from_line, step_from_line
from cruor.runs.storage import RunFileError, free_name, locked, read_file, reading


@dataclass(frozen=True, slots=True)
class Save:
    folder: Path

    @property
    def snapshot(self) -> Path:
        return self.folder / "snapshot.json"

    @property
    def previous(self) -> Path:
        return self.folder / "previous.json"

    @property
    def journal(self) -> Path:
        """Every step so far. It is a replay."""
        return self.folder / "journal.replay"

    @property
    def files(self) -> tuple[Path, ...]:
        return self.journal, self.previous, self.snapshot

    def exists(self) -> bool:
        return any(file.exists() for file in self.files)

    def last_written(self) -> float:
        return max(file.stat().st_mtime for file in self.files if file.exists())


class Slot:
    """The place of a game's one current run. Whatever changes it may raise OSError."""

    def __init__(self, folders: Folders, game: str) -> None:
        self.folders = folders
        self.save = Save(folders.saves / game)
        self._game = game
        self._aside = folders.saves / "aside"
        self._lock: ExitStack | None = None

    def claim(self) -> None:
        """Lock the slot. Raises BlockingIOError if another copy of the program holds it."""
        if self._lock is None:
            lock = ExitStack()
            lock.enter_context(locked(self.folders.saves / f".{self._game}.lock", wait=False))
            self._lock = lock

    def close(self) -> None:
        if self._lock is not None:
            self._lock.close()
            self._lock = None

    def set_aside(self) -> Save | None:
        """Returns where the current run went, if there was one."""
        self.claim()
        if not self.save.exists():
            return None
        self._aside.mkdir(exist_ok=True)
        return Save(self.save.folder.rename(free_name(self._aside / self._game)))

    def runs_set_aside(self) -> list[Save]:
        """The most recently played first."""
        saves = [Save(folder) for folder in self._aside.glob(f"{self._game}-[0-9]*")]
        return sorted(filter(Save.exists, saves), key=Save.last_written, reverse=True)

    def bring_back(self, save: Save) -> None:
        """Make a run that was set aside the current one, and set the current one aside."""
        self.set_aside()
        shutil.rmtree(self.save.folder, ignore_errors=True)
        save.folder.rename(self.save.folder)

    def place_for_copy(self) -> Path:
        return free_name(self.folders.saves / "kept" / self._game)

    def copy_to(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for file in filter(Path.is_file, self.save.files):
            shutil.copyfile(file, folder / file.name)

    def clear(self, save: Save) -> None:
        """Delete the current run, or one that was set aside."""
        self.claim()
        # The newest snapshot goes last: what is left at any moment still shows an ended run.
        for file in save.files:
            file.unlink(missing_ok=True)
        with suppress(OSError):
            save.folder.rmdir()


@dataclass(frozen=True, slots=True)
class SaveSummary:
    save: Save
    when: datetime
    #: None where the journal can't be read. The run may still be resumed from a snapshot.
    start: Start | None = None
    turns: int = 0


def summarise_save(save: Save) -> SaveSummary | None:
    """None if there is no save."""
    try:
        if not save.exists():
            return None
        when = datetime.fromtimestamp(save.last_written())
    except OSError:
        return None
    try:
        first, *lines = current_lines(read_file(save.journal), save.journal)
        opening = opening_from_line(first, save.journal, store := ModStore())
    except RunFileError:
        return SaveSummary(save, when)
    for index, line in reversed(list(enumerate(lines))):
        with suppress(RunFileError), reading(save.journal, "journal"):
            if check := step_from_line(line, store, index).check:
                return SaveSummary(save, when, opening.start, check.turn)
    return SaveSummary(save, when, opening.start, opening.check.turn if opening.check else 0)
