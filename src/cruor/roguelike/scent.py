"""The scent of fresh blood, which monsters follow from older drops to newer ones."""

from collections.abc import Callable
from itertools import product, takewhile

from cruor.rules.bundled import FRESH_ROUNDS
from cruor.rules.projectiles.geometry import cells_between
from cruor.rules.world import DIRECTIONS, Cell, distance, square_size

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

    def pass_round(self, rounds: int = 1) -> None:
        self.round += rounds
        for cell in list(takewhile(lambda cell: self.freshness(cell) <= 0, self.stamps)):
            del self.stamps[cell]

    def drops_within(self, centre: Cell, radius: int) -> list[Cell]:
        """Returns the cells with fresh blood in the square round a cell, oldest first."""
        if len(self.stamps) < square_size(radius):
            return [cell for cell in self.stamps if distance(centre, cell) <= radius]
        square = product(*(range(at - radius, at + radius + 1) for at in centre))
        return sorted(self.stamps.keys() & square, key=self.stamps.__getitem__)

    def freshest(
        self, origin: Cell, reach: int, after: int, carries: Callable[[Cell], bool]
    ) -> Cell | None:
        """Returns the newest drop within `reach` steps whose timestamp is later than `after`.

        Steps are counted only over cells for which `carries` is true.
        """
        drops = [cell for cell in self.drops_within(origin, reach) if self.stamps[cell] > after]
        if not drops:
            return None
        # Most often the newest lies in the open, and one line of steps shows that it is reached.
        if all(map(carries, (*cells_between(origin, drops[-1]), drops[-1]))):
            return drops[-1]
        reached, edge = {origin}, {origin}
        for _ in range(reach):
            around = {(x + dx, y + dy) for x, y in edge for dx, dy in DIRECTIONS}
            edge = set(filter(carries, around - reached))
            reached |= edge
            if drops[-1] in edge:
                break
        return next((cell for cell in reversed(drops) if cell in reached), None)
