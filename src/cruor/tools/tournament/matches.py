"""Plays one duel. A match holds its pilots' text, so that it can be sent to another machine."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from cruor.content.content import Content
from cruor.games.arena.headless import HeadlessArena
from cruor.games.arena.play.duel import Duel
from cruor.games.arena.play.run import STEP, ArenaRun, restart, seat
from cruor.rules.save import Data
from cruor.runs.game import Start, digest
from cruor.runs.replays.format import Replay, replay_to_bytes
from cruor.runs.replays.playback import Recorder, write_replay

#: The cycles between a replay's state hashes. One hash takes as long as several cycles.
_CHECK_EVERY = 250


@dataclass(frozen=True, slots=True)
class Entrant:
    """A pilot in a duel: its name and the text of its script."""

    #: Unique among the entrants.
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Match:
    entrants: tuple[Entrant, Entrant]
    seed: int
    #: None means the content's default length of a round.
    cycles: int | None = None


def play(
    match: Match, content: Content, after_cycle: Callable[[Duel], None]
) -> tuple[ArenaRun, Replay]:
    game, start = HeadlessArena(), Start(match.seed)
    run = game.start(content, start)
    recorder = Recorder(game, content, start, run, check_every=_CHECK_EVERY)
    for number, entrant in enumerate(match.entrants):
        recorder.perform(run, seat(number, entrant.name, entrant.text))
    if match.cycles is not None:
        recorder.perform(run, restart(match.cycles))
    for _ in range(run.duel.length):
        recorder.perform(run, STEP)
        after_cycle(run.duel)
    return run, recorder.replay


def traced(duel: Duel) -> Data:
    """Returns the state of a duel, as one line of a trace."""
    ships = [
        {
            "x": ship.x,
            "y": ship.y,
            "direction": ship.direction,
            "speed": ship.speed,
            "energy": ship.hp,
            "score": ship.points,
            "variables": ship.variables,
        }
        for ship in duel.ships
    ]
    shots = [{"ship": one.owner.number, "x": one.body.x, "y": one.body.y} for one in duel.shots]
    return {"cycle": duel.steps, "ships": ships, "shots": shots}


def keep_replay(replay: Replay, folder: Path) -> Path:
    """Writes a replay, and returns its path.

    The name includes a digest, so it can overwrite only an identical replay. Raises RunFileError.
    """
    checks = [step for step in replay.steps if step.check is not None]
    mark = digest(replay_to_bytes(replace(replay, steps=checks)))[:8]
    path = folder / f"arena-{replay.start.seed}-{mark}.replay"
    write_replay(path, replay)
    return path


def mod_faults(duel: Duel) -> list[str]:
    return [f"{place}: warning: {problem}" for place, problem in duel.faults.items()]
