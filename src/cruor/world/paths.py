"""Finding the way. Everyone who heads for one cell shares one map of distances to it."""

from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np
import tcod.path
from numpy.typing import NDArray

from cruor.rules.places import DIRECTIONS, Cell, is_free
from cruor.world.level import Level

UNREACHABLE = np.iinfo(np.int32).max
#: A diagonal step counts a little more, so that of two equal ways the straighter is taken.
STRAIGHT, DIAGONAL = 10, 11


def distance_map(walkable: NDArray[np.bool_], goals: Iterable[Cell]) -> NDArray[np.int32]:
    distances = tcod.path.maxarray(walkable.shape, dtype=np.int32)
    for goal in goals:
        distances[goal] = 0
    tcod.path.dijkstra2d(distances, walkable.astype(np.int8), STRAIGHT, DIAGONAL, out=distances)
    return distances


def path_down(distances: NDArray[np.int32], start: Cell, *, diagonal: bool = True) -> list[Cell]:
    """From a cell to the nearest goal, both included."""
    return [(x, y) for x, y in tcod.path.hillclimb2d(distances, start, True, diagonal).tolist()]


class Paths:
    """Walls never move, so a map of distances stays true for as long as it is kept."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self.distances_to: Callable[[Cell], NDArray[np.int32]] = lru_cache(maxsize=32)(
            lambda goal: distance_map(level.walkable, [goal])
        )

    def step_towards(self, origin: Cell, goal: Cell) -> Cell | None:
        """The free step that gains most, or None if none gains."""
        return self._best_step(origin, goal, sign=1)

    def step_away(self, origin: Cell, threat: Cell) -> Cell | None:
        return self._best_step(origin, threat, sign=-1)

    def _best_step(self, origin: Cell, pole: Cell, sign: int) -> Cell | None:
        distances = self.distances_to(pole)
        best, least = None, sign * distances.item(origin)
        for dx, dy in DIRECTIONS:
            cell = origin[0] + dx, origin[1] + dy
            if is_free(self._level, cell) and sign * distances.item(cell) < least:
                best, least = (dx, dy), sign * distances.item(cell)
        return best
