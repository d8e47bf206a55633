"""Tower's dimensions and jump physics. `x` is in columns, and height in rows above the ground."""

import math
from dataclasses import dataclass

STEPS_A_SECOND = 30
#: The size of the view, which is scaled to fit the screen.
COLUMNS, VIEW_ROWS = 49, 23
#: The camera rises to keep the slime within this many rows of the bottom.
CAMERA_LINE = 13
SLIME_WIDTH, SLIME_HEIGHT = 5, 1.5
#: The range of rows between platforms on the route up. The largest keeps the next in view.
LEAST_GAP, MOST_GAP = 2, 9
#: The range of a jump's height, in rows. The lowest jump clears the smallest gap.
LEAST_RISE, MOST_RISE = 3, 60
#: A platform counts as reachable only if the jump peaks this far above it.
_CLEARANCE = 0.6


@dataclass(frozen=True, slots=True)
class Jump:
    """The rest of a jump, from a height and an upward speed in rows a second."""

    height: float
    speed: float
    gravity: float

    @property
    def peak(self) -> float:
        rising = max(self.speed, 0)
        return self.height + rising * rising / (2 * self.gravity)

    @property
    def rows(self) -> range:
        """The higher rows that the jump safely clears, and that will still be in view."""
        lowest = max(self.height, self.peak - CAMERA_LINE)
        return range(math.floor(lowest) + 1, math.floor(self.peak - _CLEARANCE) + 1)

    def seconds_to(self, row: float) -> float:
        """Returns the seconds until the slime falls to a row below the peak."""
        squared = self.speed * self.speed + 2 * self.gravity * (self.height - row)
        return (self.speed + math.sqrt(max(squared, 0))) / self.gravity


def speed_to_rise(rows: float, gravity: float) -> float:
    return math.sqrt(2 * gravity * rows)


def slide(x: float, velocity: float, ends: tuple[float, float], seconds: float) -> float:
    """Returns the position, after some seconds, of something that slides between two ends."""
    left, span = ends[0], ends[1] - ends[0]
    if not span or not velocity:
        return x
    gone = (x - left + velocity * seconds) % (2 * span)
    return left + min(gone, 2 * span - gone)


def within_walls(x: float, width: float) -> float:
    """Clamps `x`, the middle of something of this width, so that it fits between the walls."""
    half = (width - 1) / 2
    return max(half, min(x, COLUMNS - 1 - half))
