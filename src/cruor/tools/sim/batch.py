"""Plays many seeds in parallel, and collects their results and replays."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from pathlib import Path

from cruor.runs.game import digest
from cruor.runs.replays.format import Replay, replay_to_bytes
from cruor.runs.replays.playback import RunFileError, write_replay
from cruor.tools.sim.playing import Result, attempt
from cruor.tools.sim.setup import RunRequest, Setup
from cruor.tools.workers.executors import as_finished


@dataclass(slots=True)
class Batch:
    """The finished runs of one setup."""

    setup: Setup
    #: The results and the replay files, both by seed.
    results: dict[int, Result] = field(default_factory=dict)
    replays: dict[int, Path] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    def keep_replay(self, replay: Replay, folder: Path) -> None:
        # The name includes a digest, so a replay can overwrite only an identical one.
        seed, mark = replay.start.seed, digest(replay_to_bytes(replay))[:8]
        path = folder / f"{replay.game}-{self.setup.bot}-{seed}-{mark}.replay"
        try:
            write_replay(path, replay)
        except RunFileError as error:
            self.warnings.append(str(error))
        else:
            self.replays[seed] = path


def fill(
    batches: Sequence[Batch], seeds: range, executor: Executor, replay_folder: Path
) -> Iterator[Result]:
    """Plays each seed for each batch, and yields the results as they finish.

    If it is interrupted, the batches keep the finished runs.
    """
    by_setup = {batch.setup: batch for batch in batches}
    requests = (RunRequest(setup, seed) for seed in seeds for setup in by_setup)
    for request, (result, replay) in as_finished(executor, attempt, requests):
        batch = by_setup[request.setup]
        if replay is not None:
            batch.keep_replay(replay, replay_folder)
        batch.results[request.seed] = result
        yield result
