"""Finds the creatures near a cell without checking every creature on the map."""

from cruor.rules.creature import Creature
from cruor.rules.world import Cell

#: The side of a bucket: about twice the usual range of sight, so a query reads about four.
_SIDE = 16


class SpatialIndex:
    """Groups a level's creatures into square buckets by position."""

    def __init__(self, width: int, height: int) -> None:
        #: Indexed [x][y]. Each has the cells of the creatures in it.
        self._buckets: list[list[dict[Creature, Cell]]] = [
            [{} for _ in range(0, height, _SIDE)] for _ in range(0, width, _SIDE)
        ]

    def note_move(self, creature: Creature, left: Cell | None, reached: Cell | None) -> None:
        """Records a move. `left` is None for an arrival, and `reached` is None for a removal."""
        if left:
            del self._buckets[left[0] // _SIDE][left[1] // _SIDE][creature]
        if reached:
            self._buckets[reached[0] // _SIDE][reached[1] // _SIDE][creature] = reached

    def within(self, centre: Cell, radius: int) -> list[Creature]:
        """Returns the creatures at most `radius` steps from `centre`, in no particular order."""
        left, right = centre[0] - radius, centre[0] + radius
        top, bottom = centre[1] - radius, centre[1] + radius
        rows = _span(top, bottom)
        return [
            creature
            for column in self._buckets[_span(left, right)]
            for bucket in column[rows]
            for creature, (x, y) in bucket.items()
            if left <= x <= right and top <= y <= bottom
        ]


def _span(low: int, high: int) -> slice:
    return slice(low // _SIDE if low > 0 else 0, high // _SIDE + 1)
