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
    in_line = tcod.map.compute_fov(
        level.transparent, origin, algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST
    )
    x, y = np.ogrid[: level.width, : level.height]
    in_reach: NDArray[np.bool_] = _is_within(x - origin[0], y - origin[1], radius)
    return in_line & in_reach


def is_noticeable(watcher: Creature, here: Cell, watched: Creature, there: Cell) -> bool:
    """Whether one creature would see another, if no wall stood between them."""
    if distance(here, there) <= 1:
        return True
    is_near = _is_within(there[0] - here[0], there[1] - here[1], watcher.stat("sight"))
    return bool(is_near) and not watched.has_flag("unseen")


def _is_within(dx: Any, dy: Any, radius: int) -> Any:
    """Works on numbers and on arrays. The extra half cell makes the circle look round."""
    return dx * dx + dy * dy <= (max(radius, 1) + 0.5) ** 2
