"""Who is in which part of a map, so that looking round costs the same however many are on it."""

from collections import defaultdict
from collections.abc import Iterator

from cruor.rules.creature import Creature
from cruor.rules.places import Cell

#: About twice the usual range of sight, so that a look meets four districts.
_SIDE = 16


class Districts:
    def __init__(self, width: int, height: int) -> None:
        self._last = width // _SIDE, height // _SIDE
        self._people: defaultdict[Cell, dict[Creature, Cell]] = defaultdict(dict)

    def add(self, creature: Creature, cell: Cell) -> None:
        self._people[cell[0] // _SIDE, cell[1] // _SIDE][creature] = cell

    def remove(self, creature: Creature, cell: Cell) -> None:
        del self._people[cell[0] // _SIDE, cell[1] // _SIDE][creature]

    def within(self, centre: Cell, radius: int) -> Iterator[Creature]:
        """Those who are no more than so many steps away, in no order that a save would keep."""
        left, right = centre[0] - radius, centre[0] + radius
        top, bottom = centre[1] - radius, centre[1] + radius
        rows = _span(top, bottom, self._last[1])
        for column in _span(left, right, self._last[0]):
            for row in rows:
                for creature, (x, y) in self._people[column, row].items():
                    if left <= x <= right and top <= y <= bottom:
                        yield creature


def _span(low: int, high: int, last: int) -> range:
    return range(max(low // _SIDE, 0), min(high // _SIDE, last) + 1)
