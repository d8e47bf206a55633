"""The scent of fresh blood, which monsters follow from older drops to newer ones."""

from collections.abc import Callable

from cruor.rules.bundled import FRESH_ROUNDS
from cruor.rules.world import DIRECTIONS, Cell, distance

#: A drop's timestamp is its round times this, plus its position in that round.
_STAMPS_A_ROUND = 1000


class Scent:
    """The cells of one level that have fresh blood, and when each drop fell."""

    def __init__(self) -> None:
        self.round = 0
        #: The timestamp of each cell with fresh blood, oldest first.
        self.stamps: dict[Cell, int] = {}

    def add(self, cell: Cell) -> None:
        latest = next(reversed(self.stamps.values()), 0)
        self.stamps.pop(cell, None)
        self.stamps[cell] = max(latest, self.round * _STAMPS_A_ROUND) + 1

    def freshness(self, cell: Cell) -> float:
        """Returns a value from 1 for a new drop down to 0 for a dry one."""
        if cell not in self.stamps:
            return 0
        return 1 - (self.round - self.stamps[cell] // _STAMPS_A_ROUND) / FRESH_ROUNDS

    def pass_round(self) -> None:
        self.round += 1
        while self.stamps and self.freshness(oldest := next(iter(self.stamps))) <= 0:
            del self.stamps[oldest]

    def freshest(
        self, origin: Cell, reach: int, after: int, carries: Callable[[Cell], bool]
    ) -> Cell | None:
        """Returns the newest drop within `reach` steps whose timestamp is later than `after`.

        Steps are counted only over cells for which `carries` is true.
        """
        drops = [cell for cell, stamp in self.stamps.items() if stamp > after]
        if not any(distance(origin, cell) <= reach for cell in drops):
            return None
        reached = edge = {origin}
        for _ in range(reach):
            around = {(x + dx, y + dy) for x, y in edge for dx, dy in DIRECTIONS}
            edge = set(filter(carries, around - reached))
            reached = reached | edge
        return next((cell for cell in reversed(drops) if cell in reached), None)
