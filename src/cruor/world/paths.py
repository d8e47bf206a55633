"""Finding the way. Everyone who heads for one cell shares one map of distances to it."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import tcod.path
from numpy.typing import NDArray

from cruor.rules.creature import Creature
from cruor.rules.places import DIRECTIONS, Cell, is_free
from cruor.world.level import Level

UNREACHABLE = np.iinfo(np.int32).max
#: A diagonal step counts a little more, so that of two equal ways the straighter is taken.
STRAIGHT, DIAGONAL = 10, 11
#: A way round a hazard is taken if it is no more than this many steps longer.
_HAZARD_STEPS = 100


def distance_map(walkable: NDArray[np.bool_ | np.int8], goals: Iterable[Cell]) -> NDArray[np.int32]:
    """A number in `walkable` is the steps that its cell costs."""
    distances = tcod.path.maxarray(walkable.shape, dtype=np.int32)
    for goal in goals:
        distances[goal] = 0
    tcod.path.dijkstra2d(distances, walkable.astype(np.int8), STRAIGHT, DIAGONAL, out=distances)
    return distances


def path_down(distances: NDArray[np.int32], start: Cell, *, diagonal: bool = True) -> list[Cell]:
    """From a cell to the nearest goal, both included."""
    return [(x, y) for x, y in tcod.path.hillclimb2d(distances, start, True, diagonal).tolist()]


class Paths:
    """A level's maps of distances, kept until its lasting hazards change."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._maps = lru_cache(maxsize=32)(self._map)

    def distances_to(self, goal: Cell, *, on_foot: bool = True) -> NDArray[np.int32]:
        return self._maps(goal, on_foot, self._level.hazard_changes)

    def _map(self, goal: Cell, on_foot: bool, hazard_changes: int) -> NDArray[np.int32]:
        cost = self._level.walkable.astype(np.int8)
        for terrain, cells in self._level.cells_with.items():
            if on_foot and terrain.is_lasting_hazard and not terrain.fools_monsters:
                cost[tuple(zip(*cells, strict=True))] = _HAZARD_STEPS
        return distance_map(cost, [goal])

    def step_towards(
        self, walker: Creature, goal: Cell, *, sees_traps: bool = False
    ) -> Cell | None:
        """The free, safe step that gains most, or None if none gains."""
        return self._best_step(walker, goal, 1, sees_traps)

    def step_away(self, walker: Creature, threat: Cell) -> Cell | None:
        return self._best_step(walker, threat, -1, sees_traps=False)

    def _best_step(self, walker: Creature, pole: Cell, sign: int, sees_traps: bool) -> Cell | None:
        level = self._level
        x, y = origin = level.positions[walker]
        distances = self.distances_to(pole, on_foot=not walker.has_flag("flying"))
        gains = [
            (sign * (distances.item(origin) - distances.item(x + dx, y + dy)), (dx, dy))
            for dx, dy in DIRECTIONS
            if is_free(level, (x + dx, y + dy))
        ]
        for gain, (dx, dy) in sorted(gains, key=lambda pair: -pair[0]):
            cell = x + dx, y + dy
            # One who stands in fire already has nothing to lose by crossing more of it.
            is_familiar = level.terrain.get(cell, {}).keys() <= level.terrain.get(origin, {}).keys()
            if gain > 0 and (
                is_familiar or not level.is_hazard(cell, walker, sees_traps=sees_traps)
            ):
                return dx, dy
        return None
