"""What a save holds, as far as that can be told without loading its game."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from cruor.runs.game import Start
from cruor.runs.replay_format import opening_from_line, step_from_line
from cruor.runs.saves import Save
from cruor.runs.storage import RunFileError, read_file, reading
from cruor.runs.stored_mods import ModStore


@dataclass(frozen=True, slots=True)
class Glance:
    save: Save
    when: datetime
    #: None where the journal can't be read. The run may still be resumed from a snapshot.
    start: Start | None = None
    turns: int = 0


def glance_at(save: Save) -> Glance | None:
    """None if there is no save."""
    try:
        if not save.exists():
            return None
        when = datetime.fromtimestamp(save.last_written())
    except OSError:
        return None
    try:
        first, *lines = read_file(save.journal).splitlines() or [b""]
        opening, written_in = opening_from_line(first, save.journal, store := ModStore())
    except RunFileError:
        return Glance(save, when)
    for index, line in reversed(list(enumerate(lines))):
        with suppress(RunFileError), reading(save.journal, "journal"):
            if check := step_from_line(line, written_in, store, index).check:
                return Glance(save, when, opening.start, check.turn)
    return Glance(save, when, opening.start, opening.check.turn if opening.check else 0)
