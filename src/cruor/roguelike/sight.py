"""Field of view, by symmetric shadowcasting in integer arithmetic.

tcod's is not used: its results differ between releases, and what the hero sees affects replays.
"""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.level import Level, cells_of
from cruor.rules.creature import Creature
from cruor.rules.world import Cell


def field_of_view(level: Level, origin: Cell, radius: int) -> NDArray[np.bool_]:
    """Returns the cells visible from `origin`. Adjacent cells are always visible."""
    if not level.is_on_map(origin):
        raise ValueError(f"{origin} is off the level, which is {level.width} by {level.height}")
    # Nothing beyond the radius can hide a cell within it, so only that square is scanned.
    (x, y), reach = origin, max(radius, 1)
    left, top = max(x - reach, 0), max(y - reach, 0)
    window = slice(left, x + reach + 1), slice(top, y + reach + 1)
    clear = level.transparent_in(window)
    visible = np.zeros(level.tiles.shape, dtype=bool)
    visible[window] = _view(clear.tobytes(), clear.shape, (x - left, y - top), radius)
    return visible


@lru_cache(maxsize=256)
def _view(clear: bytes, shape: tuple[int, ...], origin: Cell, radius: int) -> NDArray[np.bool_]:
    dx, dy = np.arange(shape[0])[:, None] - origin[0], np.arange(shape[1]) - origin[1]
    return np.asarray(shadowcast(clear, shape, origin) & _is_within(dx, dy, radius))


def shadowcast(clear: bytes, shape: tuple[int, ...], origin: Cell) -> NDArray[np.bool_]:
    """Returns the cells visible from the origin. `clear` is an array of bools, indexed [x, y].

    A clear cell is visible if its centre is, which makes sight between clear cells symmetric. An
    opaque cell is visible if any part of the line across its middle is.
    """
    (width, height), (x, y) = shape, origin
    seen, centre = bytearray(len(clear)), x * height + y
    seen[centre] = True
    columns, rows = (-x, width - 1 - x), (-y, height - 1 - y)
    _scan(clear, seen, centre, -1, y, height, columns)
    _scan(clear, seen, centre, 1, height - 1 - y, height, columns)
    _scan(clear, seen, centre, -height, x, 1, rows)
    _scan(clear, seen, centre, height, width - 1 - x, 1, rows)
    return np.frombuffer(seen, dtype=bool).reshape(shape)


def _scan(
    clear: bytes, seen: bytearray, centre: int, outwards: int, rows: int, across: int, ends: Cell
) -> None:
    """Marks one quarter of the view, a row at a time, going away from the origin.

    `outwards` and `across` are how far the index moves for a row and for a column. `ends` are the
    first and the last column that exist, counted from the origin's.
    """
    # A beam is a row's depth and the slopes of two edges, each a numerator and a denominator.
    beams = [(1, -1, 1, 1, 1)] if rows else []
    for depth, low, low_over, high, high_over in beams:
        first = max((2 * depth * low + low_over) // (2 * low_over), ends[0])
        last = min(-((high_over - 2 * depth * high) // (2 * high_over)), ends[1])
        if first > last:
            continue
        middle = centre + depth * outwards
        row = clear[middle + first * across : middle + last * across + 1 : across]
        # The beam may touch a clear cell at either end of the row, and yet miss its centre.
        start = first + (row[0] and first * low_over < depth * low)
        stop = last + 1 - (row[-1] and last * high_over > depth * high)
        if start < stop:
            cells = slice(middle + start * across, middle + (stop - 1) * across + 1, across)
            seen[cells] = b"\1" * (stop - start)
        if depth == rows:
            continue
        # Each stretch of clear cells lets a beam through to the next row.
        column = first
        for gap in row.split(b"\0"):
            after = column + len(gap)
            if gap:
                low_edge = (low, low_over) if column == first else (2 * column - 1, 2 * depth)
                high_edge = (high, high_over) if after > last else (2 * after - 1, 2 * depth)
                beams.append((depth + 1, *low_edge, *high_edge))
            column = after + 1


def is_noticeable(
    level: Level, watcher: Creature, watched: Creature, here: Cell, there: Cell
) -> bool:
    """Returns whether one creature would see another if no wall stood between their cells."""
    dx, dy = there[0] - here[0], there[1] - here[1]
    if not _is_within(dx, dy, watcher.stat("sight")):
        return False
    if -1 <= dx <= 1 and -1 <= dy <= 1:
        return True
    is_hidden = watched.has_flag("unseen") and not watcher.has_flag("sees_unseen", watched)
    if is_hidden or level.obscured[there]:
        return False
    is_near = _is_within(dx, dy, watcher.stat("own_light"))
    return bool(is_near) or there in lit_cells(level)


def in_light(level: Level, cells: NDArray[np.bool_], eye: Cell, light: int) -> NDArray[np.bool_]:
    """Returns those of the cells that terrain lights, or that are within the eye's own light."""
    dx, dy = np.arange(level.width)[:, None] - eye[0], np.arange(level.height) - eye[1]
    lit: NDArray[np.bool_] = _is_within(dx, dy, light)
    for cell in lit_cells(level):
        lit[cell] = True
    return cells & lit


def lit_cells(level: Level) -> set[Cell]:
    if level.lit[0] != level.sight_changes:
        lit = np.zeros(level.tiles.shape, dtype=bool)
        for terrain, cells in level.cells_with.items():
            if terrain.light is not None:
                for cell in cells:
                    lit |= field_of_view(level, cell, terrain.light[0])
        level.lit = level.sight_changes, set(cells_of(lit))
    return level.lit[1]


def is_in_range(watcher: Creature, here: Cell, there: Cell) -> bool:
    """Returns whether `there` is within the watcher's range of sight. Adjacent cells always are."""
    is_near: bool = _is_within(there[0] - here[0], there[1] - here[1], watcher.stat("sight"))
    return is_near


def sight_radius(watcher: Creature) -> int:
    """Returns the most steps at which it can see anything. Even the blind see adjacent cells."""
    return max(watcher.stat("sight"), 1)


def _is_within(dx: Any, dy: Any, radius: int) -> Any:
    """Tests whether an offset (numbers or arrays) is in a circle, rounded by an extra half cell."""
    # In whole numbers, this is the square of the radius and a half.
    return dx * dx + dy * dy <= (radius * radius + radius if radius > 1 else 2)
