"""Fresh blood, which can be smelt, and the order in which it fell."""

from collections.abc import Callable

from cruor.rules.bundled import FRESH_ROUNDS
from cruor.rules.world import DIRECTIONS, Cell, distance

#: A drop's stamp is its round times this, plus its place in that round.
_STAMPS_A_ROUND = 1000


class Scent:
    def __init__(self) -> None:
        self.round = 0
        #: The stamp of each fresh cell, oldest first. Later drops have greater stamps.
        self.stamps: dict[Cell, int] = {}

    def add(self, cell: Cell) -> None:
        latest = next(reversed(self.stamps.values()), 0)
        self.stamps.pop(cell, None)
        self.stamps[cell] = max(latest, self.round * _STAMPS_A_ROUND) + 1

    def freshness(self, cell: Cell) -> float:
        """From 1 for a new drop down to 0 for a dry one."""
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
        """The newest drop within some steps over cells that carry a scent, if it is newer."""
        drops = [cell for cell, stamp in self.stamps.items() if stamp > after]
        if not any(distance(origin, cell) <= reach for cell in drops):
            return None
        reached = edge = {origin}
        for _ in range(reach):
            around = {(x + dx, y + dy) for x, y in edge for dx, dy in DIRECTIONS}
            edge = set(filter(carries, around - reached))
            reached = reached | edge
        return next((cell for cell in reversed(drops) if cell in reached), None)
