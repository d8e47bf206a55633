"""Units of time and distance. Positions are cells; distances are columns, with a row as two."""

import math

from cruor.rules.projectiles.bodies import CELL_HEIGHT, Point
from cruor.rules.projectiles.geometry import length_of
from cruor.script import angles

STEPS_A_SECOND = 20
#: The smallest screen shows this far from the player. No attack starts from beyond it.
VIEW_COLUMNS, VIEW_ROWS = 39, 10


def steps_in(seconds: float) -> int:
    return round(seconds * STEPS_A_SECOND)


def apart(one: Point, another: Point) -> float:
    """Returns the distance between two points, in columns."""
    return length_of(another[0] - one[0], (another[1] - one[1]) * CELL_HEIGHT)


def bearing(origin: Point, goal: Point) -> float:
    """Returns the angle to `goal` as seen on the screen, in radians clockwise from east."""
    return angle_of(goal[0] - origin[0], (goal[1] - origin[1]) * CELL_HEIGHT)


def angle_of(across: float, down: float) -> float:
    """Returns a vector's angle in radians clockwise from east. Both parts must share a unit."""
    return math.radians(angles.atan2(down, across))


def unit_vector(angle: float) -> Point:
    """Returns the cosine and the sine. Unlike those of `math`, they agree on every machine."""
    degrees = math.degrees(angle)
    return angles.cos(degrees), angles.sin(degrees)


def ahead(origin: Point, angle: float, columns: float) -> Point:
    """Returns the point that lies a number of columns from `origin`, along an angle."""
    (x, y), (across, down) = origin, unit_vector(angle)
    return x + columns * across, y + columns * down / CELL_HEIGHT
