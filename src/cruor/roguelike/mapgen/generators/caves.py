"""Caves: rough chambers, with narrow gaps and winding tunnels between them.

Each cell belongs to the nearest of some scattered points. Rock is likely where two of those areas
meet, and floor elsewhere. A cellular automaton then smooths the noise.
"""

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.level import Tile
from cruor.roguelike.mapgen.draft import (
    Draft,
    Mask,
    Room,
    count_round,
    noise,
    pick_cell,
    sectors,
    without_scraps,
)
from cruor.rules.dice import Dice

_CELLS_FOR_A_CHAMBER = 150
_SMALLEST_CHAMBER = 12
#: A point is the one of so many tries that is farthest from the others.
_TRIES = 6
#: Rock divides two chambers where the distances to their points differ by less than this.
_DIVIDE = 3
#: The chance of floor before smoothing, at an `openness` of 0: in a chamber, and between two.
_IN_CHAMBER, _BETWEEN = 52, 4
_SMOOTHINGS = 3


def dig(draft: Draft, dice: Dice, *, openness: int = 50) -> list[Room]:
    free, count = draft.free, draft.room_count(_CELLS_FOR_A_CHAMBER)
    if not free.any():
        return []
    nearest, second = _distances_to_points(free, count, dice)
    chances = np.where(
        second - nearest < _DIVIDE, _BETWEEN + openness // 2, _IN_CHAMBER + openness // 5
    )
    rolls = noise(free.shape, dice)
    floor = free & (rolls < chances)
    for _ in range(_SMOOTHINGS):
        floor = free & (count_round(floor) >= 5)
    floor = without_scraps(floor, _SMALLEST_CHAMBER)
    draft.tiles[floor] = Tile.FLOOR
    draft.hardness[free] = 1 + rolls[free] % 10 * 3
    return sectors(floor, count, dice)


def _distances_to_points(free: Mask, count: int, dice: Dice) -> list[NDArray[np.float64]]:
    """Scatters points, and returns each cell's distance to the nearest and the second nearest."""
    xs, ys = np.indices(free.shape)
    nearest = second = np.full(free.shape, float(free.size))
    for _ in range(count):
        x, y = max((pick_cell(free, dice) for _ in range(_TRIES)), key=nearest.item)
        # A cell is drawn taller than it is wide, so a step up or down counts for more.
        distances = np.sqrt((xs - x) * (xs - x) + 2 * (ys - y) * (ys - y))
        second = np.minimum(second, np.maximum(nearest, distances))
        nearest = np.minimum(nearest, distances)
    return [nearest, second]
