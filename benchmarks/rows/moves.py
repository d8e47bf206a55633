"""A move in the real program, saving included: how soon it is drawn, and in how many bytes."""

from collections.abc import Generator
from contextlib import closing
from itertools import islice
from statistics import median, quantiles

from benchmarks.late_fights import late_fights
from benchmarks.measuring import Figure, Row
from benchmarks.players import CRAWL, CRUOR, DESCENT, moves_in, moves_in_run
from benchmarks.terminals import Answer
from cruor.runs.folders import Folders

_MOVES, _LATE_MOVES = 150, 100
#: The most moves that one fight adds, so that no single fight decides the figure.
_MOVES_A_FIGHT = 15


def _beside_crawl(
    moves: Generator[Answer, None, None], count: int
) -> tuple[list[float], list[float]]:
    """Returns our times and Crawl's. They move by turns, so that a busy moment falls on both."""
    with closing(moves_in(CRAWL)) as theirs, closing(moves) as ours:
        pairs = list(islice(zip(theirs, ours, strict=True), count))
    return [one.seconds for _, one in pairs], [one.seconds for one, _ in pairs]


def _time() -> Figure:
    ours, theirs = _beside_crawl(moves_in(CRUOR), _MOVES)
    return Figure(median(ours), median(theirs))


def _late_moves() -> Generator[Answer, None, None]:
    with closing(late_fights()) as homes:
        for seed, home in enumerate(homes):
            # A projectile's animation is a pause that the player has chosen, and not work.
            Folders(home, home).settings.write_text("animation_speed: 0\n")
            with closing(moves_in_run(DESCENT, home, seed)) as moves:
                yield from islice(moves, _MOVES_A_FIGHT)


def _late() -> Figure:
    ours, theirs = _beside_crawl(_late_moves(), _LATE_MOVES)
    return Figure(quantiles(ours, n=100, method="inclusive")[-1], median(theirs))


def _bytes(*, tiny: bool = False) -> Figure:
    with closing(moves_in(CRUOR)) as moves:
        sizes = [move.size for move in islice(moves, 2 if tiny else _MOVES)]
    return Figure(median(sizes), unit="bytes")


ROWS = [
    Row("move.time", "from a move's key to the last byte, against Crawl", 1.5, _time),
    Row("move.late", "the same in the Descent's late fights: the 99th percentile", 10, _late),
    Row("move.bytes", "bytes sent for a move, with lighting", 1500, _bytes, has_tiny_size=True),
]
