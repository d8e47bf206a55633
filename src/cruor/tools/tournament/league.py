"""A round-robin tournament: each pair of pilots plays from both sides, on the same seeds."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import asdict, dataclass, field
from itertools import permutations
from pathlib import Path

from cruor.games.arena.play.duel import Duel
from cruor.games.arena.schema import CYCLES_A_SECOND
from cruor.rules.save import Data
from cruor.runs.game import state_hash
from cruor.runs.replays.playback import Replay, RunFileError
from cruor.text.catalog import Text
from cruor.tools.columns import aligned
from cruor.tools.sim.setup import Setup, content_for
from cruor.tools.tournament.matches import Entrant, Match, keep_replay, mod_faults, play
from cruor.tools.workers.child import Note
from cruor.tools.workers.executors import as_finished
from cruor.tools.workers.supervisor import LostError, WorkersError, supervised

_COLUMNS = ("pilot", "wins", "draws", "losses", "scored", "conceded")


@dataclass(slots=True)
class MatchResult:
    pilots: list[str]
    seed: int
    scores: list[int]
    state_hash: str
    replay: str | None = None


@dataclass(slots=True)
class Standing:
    """One pilot's row in the league table."""

    pilot: str
    wins: int = 0
    draws: int = 0
    losses: int = 0
    scored: int = 0
    conceded: int = 0

    def count(self, scored: int, conceded: int) -> None:
        self.wins += scored > conceded
        self.draws += scored == conceded
        self.losses += scored < conceded
        self.scored += scored
        self.conceded += conceded

    @property
    def sort_key(self) -> tuple[int, int]:
        """A draw counts as half a win, and the points difference breaks ties."""
        return 2 * self.wins + self.draws, self.scored - self.conceded


@dataclass(slots=True)
class League:
    setup: Setup
    entrants: Sequence[Entrant]
    seeds: range
    cycles: int | None = None
    results: list[MatchResult] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def size(self) -> int:
        return len(self.seeds) * len(self.entrants) * (len(self.entrants) - 1)

    def fill(self, executor: Executor, replay_folder: Path) -> Iterator[MatchResult]:
        """Plays the duels, yielding each result. If interrupted, `results` keeps those finished."""
        matches = (
            (self.setup, Match(pair, seed, self.cycles))
            for seed in self.seeds
            for pair in permutations(self.entrants, 2)
        )
        for _, (result, faults, replay) in as_finished(executor, _play_supervised, matches):
            self.warnings += faults
            try:
                if replay is not None:
                    result.replay = str(keep_replay(replay, replay_folder))
            except RunFileError as error:
                self.warnings.append(str(error))
            self.results.append(result)
            yield result

    def figures(self) -> Data:
        """Returns the standings and the duels as data, in an order independent of timing."""
        standings = {one.name: Standing(one.name) for one in self.entrants}
        for result in self.results:
            standings[result.pilots[0]].count(*result.scores)
            standings[result.pilots[1]].count(*reversed(result.scores))
        ranked = sorted(standings.values(), key=lambda one: one.sort_key, reverse=True)
        return {
            "complete": len(self.results) == self.size,
            "standings": [
                {"rank": 1 + sum(other.sort_key > one.sort_key for other in ranked), **asdict(one)}
                for one in ranked
            ],
            "duels": [
                asdict(one) for one in sorted(self.results, key=lambda one: (one.seed, one.pilots))
            ],
        }


def _play_supervised(task: tuple[Setup, Match]) -> tuple[MatchResult, list[str], Replay | None]:
    setup, match = task
    try:
        return supervised(_play, task, setup.patience)
    except LostError as lost:
        first, second = (one.name for one in match.entrants)
        which = f"the duel of {first} and {second} on seed {match.seed}"
        raise WorkersError(f"{which} broke off: {lost.details.splitlines()[-1]}") from None


def _play(task: tuple[Setup, Match], note: Note) -> tuple[MatchResult, list[str], Replay | None]:
    def report_progress(duel: Duel) -> None:
        if duel.steps % CYCLES_A_SECOND == 1:
            note(None)

    setup, match = task
    run, replay = play(match, content_for(setup), report_progress)
    names, scores = [one.name for one in match.entrants], [one.points for one in run.duel.ships]
    result = MatchResult(names, match.seed, scores, state_hash(run))
    return result, mod_faults(run.duel), replay if setup.records_all else None


def standings_table(standings: Sequence[Data], text: Text) -> list[str]:
    headings = ["", *(text(f"arena.table.{key}") for key in _COLUMNS)]
    rows = ([one[key] for key in ("rank", *_COLUMNS)] for one in standings)
    return aligned([headings, *rows], words_in=1)
