"""What a row is, and how its work is measured beside its baseline."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal


class SkippedError(Exception):
    """A row can't be measured on this machine. The message says why."""


@dataclass(frozen=True)
class Figure:
    work: float
    #: None if the row's limit is on the work itself.
    baseline: float | None = None
    unit: Literal["seconds", "bytes"] = "seconds"

    @property
    def value(self) -> float:
        """What is held against the limit."""
        return self.work if self.baseline is None else self.work / self.baseline


@dataclass(frozen=True)
class Row:
    #: Naming `tick` on the command line picks `tick.classes` and `tick.yaml`.
    name: str
    about: str
    #: None for a figure that is only of interest.
    limit: float | None
    measure: Callable[..., Figure]
    #: Whether `measure(tiny=True)` does the same work in a moment, for the tests.
    has_tiny_size: bool = False


def cpu_seconds(work: Callable[[], object]) -> float:
    """This process's own time, which other programs on the machine don't add to."""
    start = time.process_time()
    work()
    return time.process_time() - start


def side_by_side(
    work: Callable[[], float],
    baseline: Callable[[], float],
    *,
    rounds: int = 9,
    pick: Callable[[Iterable[float]], float] = min,
    unit: Literal["seconds", "bytes"] = "seconds",
) -> Figure:
    """Take the two measurements by turns, so that a busy moment falls on both alike."""
    works, baselines = zip(*[(work(), baseline()) for _ in range(rounds)], strict=True)
    return Figure(pick(works), pick(baselines), unit)


def middle_pair(work: Callable[[], float], baseline: Callable[[], float], rounds: int) -> Figure:
    """For work of some milliseconds: of many pairs of times, the one whose ratio is the median.

    A shared processor changes its pace by the second, so the two best times are no fair pair.
    """
    pairs = [Figure(work(), baseline()) for _ in range(rounds)]
    return sorted(pairs, key=lambda pair: pair.value)[rounds // 2]
