"""The cells that a projectile crosses, its height above them, and the way that it points."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from cruor.rules.world import Cell, distance

#: Altitude is counted in hundredths of a cell.
HEIGHT_OF_A_CELL = 100

#: The step that each direction takes.
COMPASS: tuple[Cell, ...] = (
    (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1),
)  # fmt: skip

#: Given how far a shot goes across and how far up or down, whether each of the two counts.
System: TypeAlias = Callable[[float, float], tuple[bool, bool]]

SYSTEMS: dict[str, System] = {
    "eight_strict": lambda across, down: (True, True),
    "eight_diffuse": lambda across, down: (2 * across > down, 2 * down > across),
    "four_vertical": lambda across, down: (across > down, across <= down),
    "four_horizontal": lambda across, down: (across >= down, across < down),
}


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
        """The line's first cells after the origin; by default, as far as the aim."""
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


def direction_of(dx: float, dy: float, system: str) -> int | None:
    """None for a shot that goes nowhere."""
    is_across, is_down = SYSTEMS[system](abs(dx), abs(dy))
    step = ((dx > 0) - (dx < 0)) * is_across, ((dy > 0) - (dy < 0)) * is_down
    return COMPASS.index(step) if step in COMPASS else None
