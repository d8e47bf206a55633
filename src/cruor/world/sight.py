"""Field of view."""

from typing import Any

import numpy as np
import tcod.constants
import tcod.map
from numpy.typing import NDArray

from cruor.rules.creature import Creature
from cruor.rules.places import Cell, distance
from cruor.world.level import Level


def field_of_view(level: Level, origin: Cell, radius: int) -> NDArray[np.bool_]:
    """The cells that show from one. The next cells always do."""
    # Nothing beyond the radius can hide what is within it, so only that square is looked at.
    (x, y), reach = origin, max(radius, 1) + 1
    left, top = max(x - reach, 0), max(y - reach, 0)
    window = slice(left, x + reach + 1), slice(top, y + reach + 1)
    in_line = tcod.map.compute_fov(
        level.transparent_in(window),
        (x - left, y - top),
        algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST,
    )
    width, height = in_line.shape
    dx, dy = np.arange(width)[:, None] + (left - x), np.arange(height) + (top - y)
    visible = np.zeros(level.tiles.shape, dtype=bool)
    visible[window] = in_line & _is_within(dx, dy, radius)
    return visible


def is_noticeable(level: Level, watcher: Creature, watched: Creature) -> bool:
    """Whether one creature would see another, if nothing stood between them."""
    here, there = level.positions[watcher], level.positions[watched]
    if not is_in_range(watcher, here, there):
        return False
    return distance(here, there) <= 1 or not (level.obscured[there] or watched.has_flag("unseen"))


def is_in_range(watcher: Creature, here: Cell, there: Cell) -> bool:
    """The next cells always are."""
    return bool(_is_within(there[0] - here[0], there[1] - here[1], watcher.stat("sight")))


def _is_within(dx: Any, dy: Any, radius: int) -> Any:
    """Works on numbers and on arrays. The extra half cell makes the circle look round."""
    reach = radius + 0.5 if radius > 1 else 1.5
    return dx * dx + dy * dy <= reach * reach
