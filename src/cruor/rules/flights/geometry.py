"""The cells that a shot crosses, and its height above them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from cruor.rules.places import Cell, distance

#: Altitude is counted in hundredths of a cell.
HEIGHT_OF_A_CELL = 100


@dataclass(frozen=True, slots=True)
class Line:
    """A ray from the origin through the aim. It goes on past the aim in the same pattern."""

    origin: Cell
    aim: Cell
    #: Where it runs just between two cells, it takes the one nearer its axis, except at these.
    swerves: frozenset[int] = frozenset()

    @property
    def length(self) -> int:
        return distance(self.origin, self.aim)

    def cell(self, steps: int) -> Cell:
        length = self.length or 1
        lean = (length - (steps not in self.swerves)) // 2

        def along(start: int, end: int) -> int:
            gone = (steps * abs(end - start) + lean) // length
            return start + gone if end >= start else start - gone

        return along(self.origin[0], self.aim[0]), along(self.origin[1], self.aim[1])

    def cells(self, count: int | None = None) -> list[Cell]:
        """The first so many after the origin; by default, as far as the aim."""
        return [self.cell(n) for n in range(1, (self.length if count is None else count) + 1)]

    def steps_before(self, is_solid: Callable[[Cell], bool]) -> int:
        """How far it gets towards the aim."""
        solid = (n for n in range(self.length) if is_solid(self.cell(n + 1)))
        return next(solid, self.length)


def length_of(dx: float, dy: float) -> float:
    """Unlike `math.hypot`, this gives the same bits in every version of Python."""
    return math.sqrt(dx * dx + dy * dy)


def cells_between(start: Cell, end: Cell) -> list[Cell]:
    """Returns the cells of the line from one to the other, without either."""
    x, y = start
    return [(x + dx, y + dy) for dx, dy in _offsets_before(end[0] - x, end[1] - y)]


@lru_cache(maxsize=4096)
def _offsets_before(dx: int, dy: int) -> list[Cell]:
    return Line((0, 0), (dx, dy)).cells()[:-1]


def clearest_line(origin: Cell, aim: Cell, is_solid: Callable[[Cell], bool]) -> Line:
    """Sight passes a corner on either side, and what can be seen must be possible to hit."""
    cells = enumerate(Line(origin, aim).cells(), start=1)
    return Line(origin, aim, frozenset(step for step, cell in cells if is_solid(cell)))


def altitude(share: float, arc: int, rise: int = 0) -> int:
    """The height after a share of the way. An arc's strength is its height at the middle."""
    return round(4 * arc * share * (1 - share) + HEIGHT_OF_A_CELL * rise * share)
