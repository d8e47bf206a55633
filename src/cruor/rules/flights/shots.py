"""A shot: a move along a line, which ends before a wall or on whoever is in the way."""

from cruor.rules.areas import SIDES
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.flights.geometry import Line, clearest_line
from cruor.rules.places import Cell

#: Who can stop a shot on its way: one of these sides, as the shooter sees them.
STOPPERS = ("enemies", "others", "nobody")


def course(
    shooter: Creature, origin: Cell, aim: Cell, ctx: Context, stopped_by: str = "enemies"
) -> tuple[Line, Cell]:
    """The line that a shot takes, and the cell on which it truly ends."""
    line = clearest_line(origin, aim, ctx.stops_shots)
    cells = line.cells(line.steps_before(ctx.stops_shots))
    for cell in cells if stopped_by in SIDES else ():
        met = ctx.world.occupant(cell)
        if met is not None and met.is_alive and SIDES[stopped_by](shooter, met):
            return line, cell
    return line, cells[-1] if cells else origin
