"""The camera, which chooses the part of a level that the map shows."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.level import Level
from cruor.rules.world import Cell

#: A rectangle of a level, as its columns and its rows. It can index the level's arrays.
Area: TypeAlias = tuple[slice, slice]
#: The view always shows this many cells on each side of the eye.
_LEAST_MARGIN = 2
#: The known part may be off centre by an eighth of the view, or by this many cells if that is more.
_LEAST_DRIFT = 4


def bounds(mask: NDArray[np.bool_]) -> Area:
    """Returns the smallest rectangle that holds all the true cells. It may be empty."""
    return _bounds(mask.tobytes(), mask.shape[1])


@lru_cache(maxsize=8)
def _bounds(mask: bytes, height: int) -> Area:
    rows = np.frombuffer(mask, dtype=bool).reshape(-1, height).any(axis=0).tobytes()
    return (
        slice(max(mask.find(1), 0) // height, mask.rfind(1) // height + 1),
        slice(max(rows.find(1), 0), rows.rfind(1) + 1),
    )


class Camera:
    """Keeps what is known in the middle of the view; or the eye, if the known part doesn't fit.

    Scrolling redraws the whole map, so the camera stays still until it has to move, and then jumps.
    """

    def __init__(self) -> None:
        #: A cell to keep in view even if the eye then isn't, such as the targeting cursor.
        self.focus: Cell | None = None
        self._corner: list[int | None] = [None, None]
        self._placed_for: tuple[Level, Cell] | None = None

    def follow(self, level: Level, eye: Cell, size: Cell, others: Iterable[Cell] = ()) -> Cell:
        """Returns the cell at the top left of a view of this size. It may be outside the level.

        `others` are the cells of the creatures in sight, which are shown if there is room.
        """
        if self._placed_for != (level, size):
            self._placed_for, self._corner = (level, size), [None, None]
        known, visible, cells = bounds(level.seen), bounds(level.visible), [eye, *others]
        corner = []
        for axis, length in enumerate((level.width, level.height)):
            room = size[axis]
            needed = _needed(eye[axis], visible[axis], [cell[axis] for cell in cells], room)
            # A view that is exactly as large as the level was made to show all of it.
            start = 0 if room == length else self._along(axis, eye[axis], known[axis], needed, room)
            if self.focus is not None:
                start = _showing(slice(self.focus[axis], self.focus[axis] + 1), start, room)
            corner.append(start)
        return corner[0], corner[1]

    def _along(self, axis: int, eye: int, known: slice, needed: slice, room: int) -> int:
        """Returns the first column or row of the view."""
        start, slack, drift = self._corner[axis], room // 4, max(room // 8, _LEAST_DRIFT)
        fits = 0 < known.stop - known.start <= room
        if fits:
            best = (known.start + known.stop - room) // 2
        else:
            # Only some of the view is left for the unknown, into which she may be walking.
            best = min(max(eye - room // 2, known.start - slack), known.stop + slack - room)
        if (
            start is None
            or start != _showing(needed, start, room)
            or (fits and (start != _showing(known, start, room) or abs(start - best) > drift))
        ):
            start = self._corner[axis] = _showing(needed, best, room)
        return start


def _needed(eye: int, visible: slice, creatures: list[int], room: int) -> slice:
    """Returns the columns or rows that must show: the creatures', and the nearer visible ones."""
    near, far = room // 3, (room - 1) // 2
    first = min(*creatures, eye - _LEAST_MARGIN, max(visible.start, eye - near))
    last = max(*creatures, eye + _LEAST_MARGIN, min(visible.stop - 1, eye + near))
    return slice(max(first, eye - far), min(last, eye + far) + 1)


def _showing(span: slice, start: int, room: int) -> int:
    """Returns the start nearest to `start` from which a view shows all of the span."""
    return int(max(span.stop - room, min(start, span.start)))
