"""A direction that the player holds, whether or not keys are ever reported to go up."""

import math

from cruor.rules.places import Cell

STILL: Cell = (0, 0)
#: Two keys that come within this many seconds were pressed together.
_TOGETHER = 0.09
#: A key that is kept down comes again within this many seconds.
_REPEAT = 0.7


class HeldDirection:
    """In a window it is the keys that are down. In a terminal it holds until another, or a stop.

    There, two keys at right angles that are pressed together make a diagonal.
    """

    def __init__(self) -> None:
        self._held: list[Cell] = []
        self._pressed_at = -math.inf
        #: False after a repeat, when the next key is a turn and not half of a diagonal.
        self._is_fresh = False
        #: A key that went down and up between two steps still counts for one.
        self._tapped = STILL

    def press(self, direction: Cell, now: float, *, has_releases: bool) -> None:
        since, self._pressed_at = now - self._pressed_at, now
        last = self._held[-1] if self._held else STILL
        if has_releases:
            self.release(direction)
            self._held.append(direction)
            self._tapped = direction
        elif direction == last and since <= _REPEAT:
            # Of two keys that are kept down, a terminal repeats only the last.
            pass
        elif since <= _TOGETHER and self._is_fresh and _are_square(last, direction):
            self._held = [last, direction]
        else:
            self._held = [direction]
        self._is_fresh = direction != last

    def release(self, direction: Cell) -> None:
        self._held = [one for one in self._held if one != direction]

    def stop(self) -> None:
        self._held, self._tapped = [], STILL

    def take(self) -> Cell:
        """The direction for the next step. Along each axis, the latest key decides."""
        keys, self._tapped = self._held or [self._tapped], STILL
        dx = next((x for x, _ in reversed(keys) if x), 0)
        dy = next((y for _, y in reversed(keys) if y), 0)
        return dx, dy


def _are_square(one: Cell, another: Cell) -> bool:
    """Whether one is along each axis."""
    return abs(one[0] + another[0]) == abs(one[1] + another[1]) == 1
