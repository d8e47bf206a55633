"""Geometry on a square that wraps. Directions are degrees clockwise from up; y grows downwards."""

from math import sqrt

# Unlike those of `math`, these give identical results on every machine, which replays need.
from cruor.script.angles import atan2, cos, sin


def wrapped(value: float, size: float) -> float:
    """Returns the value wrapped into the range from 0 up to, but excluding, `size`."""
    # Twice, because the remainder of a tiny negative number is rounded up to `size` itself.
    return value % size % size


def nearest(gap: float, size: float) -> float:
    """Returns a difference of coordinates, measured the shorter way round."""
    return (gap + size / 2) % size - size / 2


def along(direction: float, length: float) -> tuple[float, float]:
    return (sin(direction) * length, -cos(direction) * length) if length else (0.0, 0.0)


def bearing(dx: float, dy: float) -> float:
    return atan2(dx, -dy)


def first_touch(x: float, y: float, dx: float, dy: float, radius: float) -> float | None:
    """Returns the fraction of its move at which a point comes within `radius` of (0, 0), if any."""
    outside = x * x + y * y - radius * radius
    if outside <= 0:
        return 0
    closing, squared = -(x * dx + y * dy), dx * dx + dy * dy
    spare = closing * closing - squared * outside
    if closing <= 0 or spare < 0:
        return None
    share = (closing - sqrt(spare)) / squared
    return share if share <= 1 else None
