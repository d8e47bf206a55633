"""The cells that a shot crosses, and its height above them."""

from collections.abc import Callable
from dataclasses import dataclass

from cruor.rules.places import Cell, distance

#: Altitude is counted in hundredths of a cell.
HEIGHT_OF_A_CELL = 100


@dataclass(frozen=True, slots=True)
class Line:
    """A ray from the origin through the aim. It goes on past the aim in the same pattern."""

    origin: Cell
    aim: Cell
    #: How early it steps sideways, from 0 to just under its length. None is half way.
    lean: int | None = None

    @property
    def length(self) -> int:
        return distance(self.origin, self.aim)

    def cell(self, steps: int) -> Cell:
        length = self.length or 1
        lean = (length - 1) // 2 if self.lean is None else self.lean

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


def clearest_line(origin: Cell, aim: Cell, is_solid: Callable[[Cell], bool]) -> Line:
    """The middle line; or, if that clips a corner, the nearest that doesn't.

    Sight passes corners on either side, and what can be seen must be possible to hit.
    """
    middle = Line(origin, aim)
    leans = sorted(range(middle.length), key=lambda lean: abs(2 * lean + 1 - middle.length))
    lines = (Line(origin, aim, lean) for lean in leans)
    return next((line for line in lines if line.steps_before(is_solid) == line.length), middle)


def altitude(share: float, arc: int, rise: int = 0) -> int:
    """The height after a share of the way. An arc's strength is its height at the middle."""
    return round(4 * arc * share * (1 - share) + HEIGHT_OF_A_CELL * rise * share)
