"""A move in the real program, saving included: how soon it is drawn, and in how many bytes."""

from contextlib import closing
from functools import cache
from itertools import islice
from statistics import median

from benchmarks.measuring import Figure, Row
from benchmarks.players import CRAWL, CRUOR, Move, moves_in

_MOVES = 150


@cache
def _pairs() -> list[tuple[Move, Move]]:
    """The two games move by turns, so that a busy moment falls on both alike."""
    with closing(moves_in(CRAWL)) as theirs, closing(moves_in(CRUOR)) as ours:
        return list(islice(zip(theirs, ours, strict=True), _MOVES))


def _time(*, only_with_monsters: bool) -> Figure:
    theirs, ours = (
        median(move.answer.seconds for move in moves if move.has_monsters or not only_with_monsters)
        for moves in zip(*_pairs(), strict=True)
    )
    return Figure(ours, theirs)


def _bytes(*, tiny: bool = False) -> Figure:
    with closing(moves_in(CRUOR)) as moves:
        sizes = [move.answer.size for move in islice(moves, 2 if tiny else _MOVES)]
    return Figure(median(sizes), unit="bytes")


ROWS = [
    Row(
        "move.time",
        "from a move's key to the last byte, against Crawl",
        2,
        lambda: _time(only_with_monsters=False),
    ),
    Row(
        "move.fight",
        "the same, of the moves with a monster in sight",
        None,
        lambda: _time(only_with_monsters=True),
    ),
    Row("move.bytes", "bytes sent for a move, with lighting", 1500, _bytes, has_tiny_size=True),
]
