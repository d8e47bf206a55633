"""Finds the creatures near a cell without checking every creature on the map."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from cruor.rules.creature import Creature
from cruor.rules.world import Cell

#: The side of a bucket: about twice the usual range of sight, so a query reads about four.
_SIDE = 16


class SpatialIndex:
    """Groups a level's creatures into square buckets by position."""

    def __init__(self, positions: Mapping[Creature, Cell], width: int, height: int) -> None:
        self._positions = positions
        self._last = width // _SIDE, height // _SIDE
        self._buckets: defaultdict[Cell, set[Creature]] = defaultdict(set)

    def note_move(self, creature: Creature, left: Cell | None, reached: Cell | None) -> None:
        """Records a move. `left` is None for an arrival, and `reached` is None for a removal."""
        old = left and (left[0] // _SIDE, left[1] // _SIDE)
        new = reached and (reached[0] // _SIDE, reached[1] // _SIDE)
        if old != new:
            if old:
                self._buckets[old].remove(creature)
            if new:
                self._buckets[new].add(creature)

    def within(self, centre: Cell, radius: int) -> Iterator[Creature]:
        """Yields the creatures at most `radius` steps from `centre`, in no particular order."""
        left, right = centre[0] - radius, centre[0] + radius
        top, bottom = centre[1] - radius, centre[1] + radius
        rows = _span(top, bottom, self._last[1])
        for column in _span(left, right, self._last[0]):
            for row in rows:
                for creature in self._buckets[column, row]:
                    x, y = self._positions[creature]
                    if left <= x <= right and top <= y <= bottom:
                        yield creature


def _span(low: int, high: int, last: int) -> range:
    return range(max(low // _SIDE, 0), min(high // _SIDE, last) + 1)
