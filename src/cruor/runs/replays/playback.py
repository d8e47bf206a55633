"""Records a run, and plays it again.

    recorder = Recorder(game, content, start, run)
    recorder.perform(run, ("wait",))
    write_replay(path, recorder.replay)
    verify(read_replay(path), game, lambda mods: load_mods(mods, game=game.id).content())

Whatever is wrong with a file raises RunFileError, whose message is for the user.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic, TypeAlias

from cruor.content.content import Content
from cruor.content.yaml.errors import ContentError
from cruor.content.yaml.files import Mod, names_of_mods
from cruor.rules.save import Data
from cruor.runs.game import Command, Game, R, Run, Start, digest, hashed_state, state_hash
from cruor.runs.mods.reload import Withheld, reload_run
from cruor.runs.replays.edition import edition_of
from cruor.runs.replays.format import (
    Check,
    Reload,
    Replay,
    ReplayStep,
    replay_from_bytes,
    replay_to_bytes,
)
from cruor.runs.replays.sharing import shared_mods
from cruor.runs.storage import RunFileError, read_file, write_file

__all__ = [
    "DifferenceError",
    "Loader",
    "Playback",
    "Recorder",
    "Replay",
    "RunFileError",
    "other_release",
    "read_replay",
    "verify",
    "write_replay",
]

#: Loads a game's bundled content with these mods. It raises ContentError.
Loader: TypeAlias = Callable[[Sequence[Mod]], Content]
#: A state twice this large is hashed after every other command, so that a key never feels slow.
_HASHED_BYTES_A_COMMAND = 100_000


class DifferenceError(RunFileError):
    """Played again, a run doesn't go as it was recorded. `turn` is the first known to differ."""

    def __init__(self, turn: int, problem: str) -> None:
        super().__init__(turn, problem)
        self.turn = turn
        self.problem = problem

    def __str__(self) -> str:
        return f"turn {self.turn} differs: {self.problem}"


class Recorder:
    """Keeps a run's commands and state hashes in memory, as `replay`."""

    def __init__(
        self, game: Game[Any], content: Content, start: Start, run: Run, *, check_every: int = 0
    ) -> None:
        """A hash costs more than most commands. A real-time game takes one a second."""
        self._check_every = check_every or game.steps_a_second or 1
        self._until_check = 0
        self.edition = edition_of(game)
        mods = shared_mods(content.mods, content.lineage)
        self.replay = Replay(game.id, start, self.edition, mods, self._check(run))
        #: The name of every mod that the run has had, except those for other games.
        self.mods_used = self.replay.mod_names
        self._last_mods = mods
        #: What reloads have removed from the run. Whoever reloads it keeps this current.
        self.withheld: Withheld = []

    def perform(self, run: Run, command: Command) -> bool:
        has_time_passed = self.perform_unchecked(run, command)
        self.check_if_due(run)
        return has_time_passed

    def perform_unchecked(self, run: Run, command: Command) -> bool:
        """Record the command before performing it, so that the replay of a crash ends with its
        cause.
        """
        self.replay.steps.append(ReplayStep(command))
        self._until_check -= 1
        return run.perform(command)

    def check_if_due(self, run: Run) -> bool:
        """Hash the state if that is due. Returns whether it was."""
        if is_due := self._until_check <= 0 or run.outcome is not None:
            self.check(run)
        return is_due

    def note_reload(self, run: Run, content: Content) -> None:
        """The run has just been restored under this content."""
        mods = shared_mods(content.mods, content.lineage)
        self.replay.steps.append(ReplayStep(Reload(self.edition, mods), self._check(run)))
        self.note_mods(mods)

    def note_mods(self, mods: tuple[Mod, ...]) -> None:
        """Add to `mods_used`. A mod that was only renamed counts once, under its new name."""
        names = {mod.texts: mod.name for mod in mods}
        gone = (old for old in self._last_mods if old.name not in {mod.name for mod in mods})
        renamed = {old.name for old in gone if old.texts in names}
        used = [name for name in self.mods_used if name not in renamed]
        self.mods_used = list(dict.fromkeys([*used, *names_of_mods(mods)]))
        self._last_mods = mods

    def check(self, run: Run) -> None:
        """Hash the state after the last step, whether or not that is due."""
        steps = self.replay.steps
        if steps and steps[-1].check is None:
            steps[-1] = replace(steps[-1], check=self._check(run))

    def _check(self, run: Run) -> Check:
        state = hashed_state(run)
        self._until_check = max(self._check_every, len(state) // _HASHED_BYTES_A_COMMAND)
        ending = () if run.outcome is None else (run.outcome, run.score)
        return Check(run.turns, digest(state), *ending)


class Playback(Generic[R]):
    """Plays a replay step by step. A live reload replaces `content` and `run`.

    Making one, or a step, raises DifferenceError where the run isn't the recorded one. After that
    `run` is wrong, and must not be shown.
    """

    def __init__(self, replay: Replay, game: Game[R], load: Loader) -> None:
        self.replay, self._game, self._load = replay, game, load
        #: How many steps have been played.
        self.position = 0
        self.withheld = replay.withheld
        with _as_difference(replay.check.turn if replay.check else 0):
            self.content = load(replay.mods)
            if replay.state is None:
                self.run = game.start(self.content, replay.start)
            elif self.content.mods == replay.mods:
                self.run = game.restore(self.content, replay.state)
            else:
                self._reload(replay.state)
            self._compare(replay.check)

    @property
    def is_over(self) -> bool:
        return self.position == len(self.replay.steps)

    def step(self, *, compare: bool = True) -> bool:
        """Play one command or reload. Returns whether time passed."""
        step, has_time_passed = self.replay.steps[self.position], False
        with _as_difference(step.check.turn if step.check else self.run.turns):
            if isinstance(step.action, Reload):
                self.content = self._load(step.action.mods)
                self._reload(self.run.to_data())
            else:
                has_time_passed = self.run.perform(step.action)
            self._compare(step.check if compare else None)
            if self.position + 1 == len(self.replay.steps) and not (compare and step.check):
                # The last command may be one that left a state which can't be saved.
                self.run.to_data()
        self.position += 1
        return has_time_passed

    def _reload(self, state: Data) -> None:
        self.run, self.withheld = reload_run(self._game, self.content, state, self.withheld)

    def _compare(self, check: Check | None) -> None:
        if check is not None and (found := state_hash(self.run)) != check.hash:
            raise DifferenceError(check.turn, f"the state is {found}, not {check.hash[:16]}")


@contextmanager
def _as_difference(turn: int) -> Iterator[None]:
    try:
        yield
    except DifferenceError:
        raise
    except ContentError as error:
        problem = f"its mods don't load: {error.faults[0].headline}"
        raise DifferenceError(turn, problem) from error
    # The file may hold anything, and a game may raise any exception on invalid data.
    except Exception as error:
        problem = f"it can't be played: {type(error).__name__}: {str(error)[:200]}"
        raise DifferenceError(turn, problem) from error


def verify(replay: Replay, game: Game[R], load: Loader) -> Playback[R]:
    """Play the whole replay without showing it. Raises DifferenceError."""
    playback = Playback(replay, game, load)
    while not playback.is_over:
        playback.step()
    return playback


def other_release(replay: Replay, game: Game[Any]) -> str | None:
    """The release that recorded some of it under other rules than today's, if any did.

    Such a replay is right for as long as its hashes agree, and no longer.
    """
    editions = (replay.edition, *(reload.edition for reload in replay.reloads))
    return next((one.release for one in editions if one.rules != edition_of(game).rules), None)


def read_replay(path: Path) -> Replay:
    return replay_from_bytes(read_file(path), path)


def write_replay(path: Path, replay: Replay) -> None:
    try:
        write_file(path, replay_to_bytes(replay))
    except OSError as error:
        raise RunFileError(f"{path}: the replay can't be written: {error.strerror}") from error
