"""Wide halls that run into each other, with rows of pillars, lakes and rivers.

The bridges come from the connector, which treats any lake or river as a barrier.
"""

from collections.abc import Sequence

import numpy as np

from cruor.roguelike.level import Tile, cells_of
from cruor.roguelike.mapgen.draft import (
    Draft,
    Lake,
    Mask,
    Room,
    area,
    count_round,
    noise,
    pick_cell,
    sectors,
    widened,
    without_scraps,
)
from cruor.roguelike.paths import distance_map
from cruor.rules.dice import Dice

_CELLS_FOR_A_SECTOR = 150
#: Halls are added until they cover this percentage of the free cells.
_COVER = 58
_SMALLEST_SHORE = 10


def dig(
    draft: Draft,
    dice: Dice,
    *,
    lakes: Sequence[str] = (),
    lake_size: int = 80,
    rivers: Sequence[str] = (),
    bridge: str | None = None,
    pillars: int = 70,
) -> list[Room]:
    floor = _halls(draft.free, pillars, dice)
    dry = floor.copy()
    for number, terrain in enumerate((*rivers, *lakes)):
        if not dry.any():
            break
        is_river = number < len(rivers)
        wet = _river(floor, number, len(rivers), dice) if is_river else _lake(dry, lake_size, dice)
        draft.lakes.update(dict.fromkeys(cells_of(wet & dry), Lake(terrain, bridge)))
        dry &= ~wet
    shores = without_scraps(dry, _SMALLEST_SHORE)
    draft.tiles[shores | (floor & ~dry)] = Tile.FLOOR
    return sectors(shores, draft.room_count(_CELLS_FOR_A_SECTOR), dice)


def _halls(free: Mask, pillars: int, dice: Dice) -> Mask:
    floor, posts = np.zeros_like(free), np.zeros_like(free)
    while floor.sum() * 100 < free.sum() * _COVER:
        width, height = 4 * dice.roll(3, 6) + 1, 2 * dice.roll(3, 5) + 1
        x, y = pick_cell(free & ~floor, dice)
        left, top = max(x - width // 2, 0), max(y - height // 2, 0)
        hall = area((left, top), (width, height))
        floor[hall] = free[hall]
        posts[hall] = False
        if dice.chance(pillars):
            posts[hall][2::4, 2 :: max(height - 5, 4)] = True
    # Strips that are too narrow for a hall are filled in again.
    inside: Mask = count_round(floor) == 9
    return widened(inside) & ~(posts & inside)


def _river(floor: Mask, number: int, count: int, dice: Dice) -> Mask:
    """One of `count` rivers that cross the floor side by side, along its shorter side."""
    river = np.zeros_like(floor)
    is_wide = floor.any(axis=1).sum() >= floor.any(axis=0).sum()
    land, view = (floor, river) if is_wide else (floor.T, river.T)
    columns = np.nonzero(land)[0]
    # It runs where there is most floor on both banks, within the middle of its part of the map.
    first, last = (columns[len(columns) * (4 * number + n) // (4 * count)] for n in (1, 3))
    course = max(range(first, last + 1), key=lambda x: land[max(x - 6, 0) : x + 7].all(0).sum())
    middle, width = course, 4
    for along in range(view.shape[1]):
        middle = min(max(middle + dice.roll(-1, 1), course - 3), course + 3)
        width = min(max(width + dice.roll(-1, 1), 3), 6)
        view[max(middle - width // 2, 0) : max(middle + (width + 1) // 2, 0), along] = True
    return river


def _lake(dry: Mask, size: int, dice: Dice) -> Mask:
    """About `size` cells: those that are nearest to a point, over uneven ground."""
    roomy = count_round(count_round(dry) == 9) == 9
    source = pick_cell(roomy if roomy.any() else dry, dice)
    distances = distance_map(dry * (1 + noise(dry.shape, dice) // 8), [source], diagonal=0)
    reached = np.sort(distances[dry])
    return dry & (count_round(distances < reached[min(size, len(reached) - 1)]) >= 4)
