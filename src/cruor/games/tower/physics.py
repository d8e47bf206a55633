"""Space, time and the curve of a jump. Across is in columns, and height in rows from the ground."""

import math
from dataclasses import dataclass

STEPS_A_SECOND = 30
#: Every screen shows just this much, at whatever scale.
COLUMNS, VIEW_ROWS = 49, 23
#: The camera rises to keep the slime within so many rows of the bottom.
CAMERA_LINE = 13
SLIME_WIDTH, SLIME_HEIGHT = 5, 1.5
#: The rows from one platform of the way up to the next. Even the widest leaves one in view.
LEAST_GAP, MOST_GAP = 2, 9
#: The rows that a jump may rise. The lowest clears the least gap.
LEAST_RISE, MOST_RISE = 3, 60
#: A jump is counted on only for a platform that it tops by this much.
_CLEARANCE = 0.6


@dataclass(frozen=True, slots=True)
class Jump:
    """The rest of a flight, from a height and an upward speed in rows a second."""

    height: float
    speed: float
    gravity: float

    @property
    def peak(self) -> float:
        rising = max(self.speed, 0)
        return self.height + rising * rising / (2 * self.gravity)

    @property
    def rows(self) -> range:
        """The higher rows that it surely tops, and that the camera won't have left behind."""
        lowest = max(self.height, self.peak - CAMERA_LINE)
        return range(math.floor(lowest) + 1, math.floor(self.peak - _CLEARANCE) + 1)

    def seconds_to(self, row: float) -> float:
        """Until it comes down to a row that is under its peak."""
        squared = self.speed * self.speed + 2 * self.gravity * (self.height - row)
        return (self.speed + math.sqrt(max(squared, 0))) / self.gravity


def speed_to_rise(rows: float, gravity: float) -> float:
    return math.sqrt(2 * gravity * rows)


def slide(x: float, velocity: float, ends: tuple[float, float], seconds: float) -> float:
    """Where something that goes to and fro between two ends will be."""
    left, span = ends[0], ends[1] - ends[0]
    if not span or not velocity:
        return x
    gone = (x - left + velocity * seconds) % (2 * span)
    return left + min(gone, 2 * span - gone)


def within_walls(x: float, width: float) -> float:
    """The nearest place for the middle of something so wide."""
    half = (width - 1) / 2
    return max(half, min(x, COLUMNS - 1 - half))
