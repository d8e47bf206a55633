"""Time and space. Places are cells; distances are columns, and a row counts as two."""

import math

from cruor.rules.flights.bodies import CELL_HEIGHT, Point

STEPS_A_SECOND = 20
#: The smallest screen shows this far from the player. No threat begins beyond it.
VIEW_COLUMNS, VIEW_ROWS = 39, 10


def steps_in(seconds: float) -> int:
    return round(seconds * STEPS_A_SECOND)


def apart(one: Point, another: Point) -> float:
    return math.hypot(another[0] - one[0], (another[1] - one[1]) * CELL_HEIGHT)


def bearing(origin: Point, goal: Point) -> float:
    """In radians, clockwise from east, as it looks on the screen."""
    return math.atan2((goal[1] - origin[1]) * CELL_HEIGHT, goal[0] - origin[0])


def ahead(origin: Point, angle: float, columns: float) -> Point:
    x, y = origin
    return x + columns * math.cos(angle), y + columns * math.sin(angle) / CELL_HEIGHT
