"""Field of view."""

from functools import lru_cache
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
    in_line = tcod.map.compute_fov(
        level.transparent, origin, algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST
    )
    width, height = level.width, level.height
    left, top = width - origin[0], height - origin[1]
    return in_line & _disc(width, height, radius)[left : left + width, top : top + height]


@lru_cache(maxsize=8)
def _disc(width: int, height: int, radius: int) -> NDArray[np.bool_]:
    """Twice a level's size, so that a slice of it puts the centre on any cell."""
    dx, dy = np.ogrid[-width:width, -height:height]
    return np.asarray(_is_within(dx, dy, radius))


def is_noticeable(level: Level, watcher: Creature, watched: Creature) -> bool:
    """Whether one creature would see another, if nothing stood between them."""
    here, there = level.positions[watcher], level.positions[watched]
    if distance(here, there) <= 1:
        return True
    return is_in_range(watcher, here, there) and not (
        level.obscured[there] or watched.has_flag("unseen")
    )


def is_in_range(watcher: Creature, here: Cell, there: Cell) -> bool:
    return bool(_is_within(there[0] - here[0], there[1] - here[1], watcher.stat("sight")))


def _is_within(dx: Any, dy: Any, radius: int) -> Any:
    """Works on numbers and on arrays. The extra half cell makes the circle look round."""
    reach = radius + 0.5 if radius > 1 else 1.5
    return dx * dx + dy * dy <= reach * reach
