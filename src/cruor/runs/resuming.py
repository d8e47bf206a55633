"""From a save, whole or not, to the latest state of its run that is known to be right."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic

from cruor.content.content import Content
from cruor.runs.edition import edition_of
from cruor.runs.game import Game, R, Start
from cruor.runs.journal import Salvage, salvage
from cruor.runs.replay_format import Replay, Step, steps_to_bytes
from cruor.runs.replays import DifferenceError, Loader, Playback, Recorder, verify
from cruor.runs.saves import Save
from cruor.runs.snapshots import new_run_id, read_snapshot
from cruor.runs.storage import DamagedError, RunFileError


class MissingClassesError(RunFileError):
    """The run needs Python classes, which only the player can bring in. The argument names them."""


@dataclass(frozen=True, slots=True)
class Resumed(Generic[R]):
    run_id: str
    start: Start
    content: Content
    run: R
    recorder: Recorder
    #: If some of the save could not be used, the key of the text that says why.
    mishap: str | None


@dataclass(frozen=True, slots=True)
class _Origin:
    """A point to play the journal from."""

    run_id: str
    opening: Replay
    steps_before: int
    #: What the journal's checksum was at that point.
    checksum: int | None = None


def resume(save: Save, game: Game[R], load: Loader, classes: Collection[str] = ()) -> Resumed[R]:
    """Reads, and changes no file. Raises RunFileError where there is nothing to go on from."""
    damage: list[DamagedError] = []
    journal = salvage(save.journal)
    for origin in _origins(save, journal, classes, damage):
        try:
            if origin.opening.game != game.id:
                raise DamagedError(f"{save.folder}: the save is of another game")
            return _go_on(origin, journal, game, load, is_damaged=bool(damage))
        except DamagedError as error:
            damage.append(error)
        except DifferenceError as error:
            damage.append(DamagedError(f"{save.folder}: the save is damaged: {error.problem}"))
    raise damage[0] if damage else DamagedError(f"{save.journal}: the save is damaged")


def _origins(
    save: Save, journal: Salvage, classes: Collection[str], damage: list[DamagedError]
) -> Iterator[_Origin]:
    for path in (save.snapshot, save.previous):
        if not path.exists():
            continue
        try:
            kept = read_snapshot(path)
        except DamagedError as error:
            damage.append(error)
            continue
        if missing := [name for name in kept.classes if name not in classes]:
            raise MissingClassesError(", ".join(missing))
        opening = Replay(kept.game, kept.start, kept.edition, kept.mods, state=kept.state)
        yield _Origin(kept.run_id, opening, kept.steps, kept.journal)
    if journal.opening is not None:
        yield _Origin(new_run_id(), journal.opening, 0)


def _go_on(
    origin: _Origin, journal: Salvage, game: Game[R], load: Loader, *, is_damaged: bool
) -> Resumed[R]:
    opening, tail = origin.opening, journal.steps(origin.steps_before)
    has_other_rules = opening.edition.rules != edition_of(game).rules
    steps = _readable(tail)
    playback = _play_most(opening, _checked(steps) if has_other_rules else steps, game, load)
    content, run = playback.content, playback.run
    recorder = Recorder(game, content, opening.start, run)

    first, past = journal.opening, _past_of(origin, journal)
    if first is not None and first.start == opening.start and past is not None:
        recorder.replay = replace(first, past=past, steps=playback.replay.steps)
        if has_other_rules:
            recorder.note_reload(run, content)
    else:
        recorder.replay = replace(recorder.replay, state=run.to_data())
        is_damaged = True

    mishap = None
    if is_damaged or len(steps) < len(tail):
        mishap = "save.damaged"
    elif playback.position < len(tail):
        mishap = "save.other_rules" if has_other_rules else "save.damaged"
    return Resumed(origin.run_id, opening.start, content, run, recorder, mishap)


def _past_of(origin: _Origin, journal: Salvage) -> bytes | None:
    """The lines that lead up to the origin, in today's format; or None if any is lost."""
    if (past := journal.vouched_for(origin.steps_before, origin.checksum)) is not None:
        return past
    steps = _readable(journal.steps(0, origin.steps_before))
    return steps_to_bytes(steps) if len(steps) == origin.steps_before else None


def _play_most(opening: Replay, steps: list[Step], game: Game[R], load: Loader) -> Playback[R]:
    playback = Playback(replace(opening, steps=steps), game, load)
    with suppress(DifferenceError):
        while not playback.is_over:
            playback.step()
        return playback
    return verify(replace(opening, steps=_checked(steps[: playback.position])), game, load)


def _readable(steps: Sequence[Step | None]) -> list[Step]:
    end = steps.index(None) if None in steps else len(steps)
    return list(filter(None, steps[:end]))


def _checked(steps: list[Step]) -> list[Step]:
    """Up to the last that has a hash to vouch for it."""
    return steps[: max((end for end, step in enumerate(steps, start=1) if step.check), default=0)]
