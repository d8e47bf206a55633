"""Time and space. Places are cells; distances are columns, and a row counts as two."""

import math

from cruor.rules.projectiles.bodies import CELL_HEIGHT, Point
from cruor.rules.projectiles.geometry import length_of
from cruor.script import angles

STEPS_A_SECOND = 20
#: The smallest screen shows this far from the player. No threat begins beyond it.
VIEW_COLUMNS, VIEW_ROWS = 39, 10


def steps_in(seconds: float) -> int:
    return round(seconds * STEPS_A_SECOND)


def apart(one: Point, another: Point) -> float:
    return length_of(another[0] - one[0], (another[1] - one[1]) * CELL_HEIGHT)


def bearing(origin: Point, goal: Point) -> float:
    """In radians, clockwise from east, as it looks on the screen."""
    return angle_of(goal[0] - origin[0], (goal[1] - origin[1]) * CELL_HEIGHT)


def angle_of(across: float, down: float) -> float:
    """In radians, clockwise from east, with both measured in one unit."""
    return math.radians(angles.atan2(down, across))


def unit_vector(angle: float) -> Point:
    """Returns the cosine and the sine. Unlike those of `math`, they agree on every machine."""
    degrees = math.degrees(angle)
    return angles.cos(degrees), angles.sin(degrees)


def ahead(origin: Point, angle: float, columns: float) -> Point:
    (x, y), (across, down) = origin, unit_vector(angle)
    return x + columns * across, y + columns * down / CELL_HEIGHT
