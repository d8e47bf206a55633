"""Restores the latest recoverable state of a run from its save, which may be damaged."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic

from cruor.content.content import Content
from cruor.content.mod_games import Lineage
from cruor.runs.game import Game, R, Start
from cruor.runs.replays.edition import edition_of
from cruor.runs.replays.format import Reload, Replay, ReplayStep
from cruor.runs.replays.playback import DifferenceError, Loader, Playback, Recorder, verify
from cruor.runs.replays.sharing import shared_mods, shared_state
from cruor.runs.saves.journal import JournalContents, read_journal
from cruor.runs.saves.slots import Save
from cruor.runs.saves.snapshots import new_run_id, read_snapshot
from cruor.runs.storage import DamagedError, RunFileError


class MissingClassesError(RunFileError):
    """The run needs Python classes that weren't given with `--classes`. The argument names them."""


@dataclass(frozen=True, slots=True)
class Resumed(Generic[R]):
    run_id: str
    start: Start
    content: Content
    run: R
    recorder: Recorder
    #: If some of the save could not be used, the key of the text that says why.
    warning: str | None


@dataclass(frozen=True, slots=True)
class _Origin:
    """A point to play the journal from."""

    run_id: str
    opening: Replay
    steps_before: int
    #: What the journal's checksum was at that point.
    checksum: int | None = None
    mods_used: Sequence[str] = ()


def resume(save: Save, game: Game[R], load: Loader, classes: Collection[str] = ()) -> Resumed[R]:
    """Restore a save without changing any file. Raises RunFileError if none of it is usable."""
    damage: list[DamagedError] = []
    journal = read_journal(save.journal)
    for origin in _origins(save, journal, classes, damage):
        try:
            if origin.opening.game != game.id:
                raise DamagedError(f"{save.folder}: the save is of another game")
            return _resume_from(origin, journal, game, load, is_damaged=bool(damage))
        except DamagedError as error:
            damage.append(error)
        except DifferenceError as error:
            damage.append(DamagedError(f"{save.folder}: the save is damaged: {error.problem}"))
    raise damage[0] if damage else DamagedError(f"{save.journal}: the save is damaged")


def _origins(
    save: Save, journal: JournalContents, classes: Collection[str], damage: list[DamagedError]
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
        opening = Replay(
            kept.game, kept.start, kept.edition, kept.mods, state=kept.state, withheld=kept.withheld
        )
        yield _Origin(kept.run_id, opening, kept.steps, kept.journal, kept.mods_used)
    if journal.opening is not None:
        yield _Origin(new_run_id(), journal.opening, 0)


def _resume_from(
    origin: _Origin, journal: JournalContents, game: Game[R], load: Loader, *, is_damaged: bool
) -> Resumed[R]:
    opening, tail = origin.opening, journal.steps(origin.steps_before)
    steps = _readable(tail)
    playback = _play_checked(opening, steps, game, load)
    lineage = playback.content.lineage
    earlier = _earlier_part(origin, journal, lineage)
    unplayed = steps[playback.position :]
    has_differed, has_same_rules = bool(unplayed), opening.edition.rules == edition_of(game).rules
    # If this run's journal is intact, a different hash means that the rules have changed.
    if has_differed and earlier is not None:
        playback = _play_unchecked(opening, steps, game, load) or playback
    content, run = playback.content, playback.run

    recorder = Recorder(game, content, opening.start, run)
    recorder.withheld = playback.withheld
    recorder.mods_used = list(origin.mods_used)
    if journal.opening is not None and journal.opening.start == opening.start:
        reloads = list(filter(None, journal.reloads.values()))
        history = _shared(replace(journal.opening, steps=reloads), lineage)
        for mods in (history.mods, *(reload.mods for reload in history.reloads)):
            recorder.note_mods(mods)
    recorder.note_mods(recorder.replay.mods)
    if earlier is None:
        state = shared_state(run.to_data())
        recorder.replay = replace(recorder.replay, state=state, withheld=playback.withheld)
    else:
        played = _shared(playback.replay, lineage).steps
        recorder.replay = replace(earlier, steps=earlier.steps + played)
        if has_differed or not has_same_rules:
            recorder.note_reload(run, content)

    warning = None
    if is_damaged or earlier is None or len(steps) < len(tail):
        warning = "save.damaged"
    elif has_differed:
        # A step with no hash can't have failed a comparison, so it raised, as it did in play.
        has_failed = has_same_rules and not _checked(unplayed)
        warning = "save.failed_move" if has_failed else "save.other_rules"
    return Resumed(origin.run_id, opening.start, content, run, recorder, warning)


def _earlier_part(origin: _Origin, journal: JournalContents, lineage: Lineage) -> Replay | None:
    """The replay up to the origin; or None if any of it is lost."""
    first = journal.opening
    if first is None or first.start != origin.opening.start:
        return None
    if (past := journal.verified_lines(origin.steps_before, origin.checksum)) is not None:
        return replace(first, past=past)
    steps = _readable(journal.steps(0, origin.steps_before))
    return (
        _shared(replace(first, steps=steps), lineage) if len(steps) == origin.steps_before else None
    )


def _shared(replay: Replay, lineage: Lineage) -> Replay:
    """Remove the paths, and the mods for other games, that a journal from 0.1.0 holds."""
    steps = [
        replace(step, action=replace(step.action, mods=shared_mods(step.action.mods, lineage)))
        if isinstance(step.action, Reload)
        else step
        for step in replay.steps
    ]
    mods = shared_mods(replay.mods, lineage)
    return replace(replay, mods=mods, state=shared_state(replay.state), steps=steps)


def _play_checked(
    opening: Replay, steps: list[ReplayStep], game: Game[R], load: Loader
) -> Playback[R]:
    """Play the steps for as long as their hashes match."""
    playback = Playback(replace(opening, steps=steps), game, load)
    with suppress(DifferenceError):
        while not playback.is_over:
            playback.step()
        is_unproven_end = steps and steps[-1].check is None and playback.run.outcome is not None
        if not is_unproven_end or opening.edition.rules == edition_of(game).rules:
            return playback
    return verify(replace(opening, steps=_checked(steps[: playback.position])), game, load)


def _play_unchecked(
    opening: Replay, steps: list[ReplayStep], game: Game[R], load: Loader
) -> Playback[R] | None:
    """Play the steps without comparing hashes, until one fails. This is for changed rules.

    Returns None if they would end the run in a way that it didn't end, since the player gave them
    in another situation.
    """
    playback = Playback(replace(opening, steps=steps), game, load)
    try:
        while not playback.is_over:
            recorded = steps[playback.position].check
            playback.step(compare=False)
            if playback.run.outcome not in (None, recorded and recorded.outcome):
                return None
    except DifferenceError:
        return _play_unchecked(opening, steps[: playback.position], game, load)
    return playback


def _readable(steps: Sequence[ReplayStep | None]) -> list[ReplayStep]:
    end = steps.index(None) if None in steps else len(steps)
    return list(filter(None, steps[:end]))


def _checked(steps: list[ReplayStep]) -> list[ReplayStep]:
    """Returns the steps up to the last one that has a hash."""
    return steps[: max((end for end, step in enumerate(steps, start=1) if step.check), default=0)]
