"""Distance maps, and the monsters' path-finding. All who head for one cell share one map."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from tcod.path import Pathfinder, SimpleGraph

from cruor.roguelike.level import Level
from cruor.rules.creature import Creature
from cruor.rules.world import DIRECTIONS, Cell

UNREACHABLE = np.iinfo(np.int32).max
#: A diagonal step counts a little more, so that of two equal ways the straighter is taken.
STRAIGHT, DIAGONAL = 10, 11
#: The straight steps come first. Of two neighbours that are equally near, a path takes the earlier.
_PATH_STEPS = (-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)
#: A way round a hazard is taken if it is no more than this many steps longer.
_HAZARD_STEPS = 100
#: Likewise for a way round a creature, in `find_path`.
_CREATURE_STEPS = 8
#: A map is dropped after this many rounds unused, or when all maps hold this many cells.
_ROUNDS_KEPT, _MOST_CELLS_KEPT = 10, 8_000_000


def distance_map(
    walkable: NDArray[np.bool_ | np.integer],
    goals: Iterable[Cell] | NDArray[np.bool_],
    *,
    straight: int = STRAIGHT,
    diagonal: int = DIAGONAL,
) -> NDArray[np.int32]:
    """A number in `walkable` is the steps that its cell costs. A `diagonal` of 0 forbids them.

    The goals are cells, or a mask.

    This is the only use that the rules make of tcod. A shortest distance in whole numbers has one
    right value, so it doesn't depend on how a release of the library finds it.
    """
    # tcod's dijkstra2d is a little quicker, but it loses 32 KB of memory at each call.
    costs = walkable.astype(np.int8, order="C")
    finder = Pathfinder(SimpleGraph(cost=costs, cardinal=straight, diagonal=diagonal))
    for goal in [goals] if isinstance(goals, np.ndarray) else goals:
        finder.distance[goal] = 0
    finder.rebuild_frontier()
    finder.resolve()
    return finder.distance


def path_down(distances: NDArray[np.int32], start: Cell, *, diagonal: bool = True) -> list[Cell]:
    """From a cell to the nearest goal, both included. Each step is to the lowest neighbour."""
    (width, height), steps = distances.shape, _PATH_STEPS if diagonal else _PATH_STEPS[:4]
    path, lowest = [start], distances.item(start)
    for x, y in path:
        best = None
        for dx, dy in steps:
            cell = x + dx, y + dy
            if 0 <= cell[0] < width and 0 <= cell[1] < height and distances.item(cell) < lowest:
                best, lowest = cell, distances.item(cell)
        if best is not None:
            path.append(best)
    return path


def find_path(level: Level, start: Cell, goal: Cell, *, diagonal: bool = True) -> list[Cell]:
    """The cells of a shortest way, without `start` and with `goal`. It is empty if there is none.

    It goes round a creature if the detour is short, and otherwise through its cell.
    """
    if not (level.holds_terrain(start) and level.is_open(goal)):
        return []
    costs = level.walkable.astype(np.int8)
    for creature in level.all_creatures():
        costs[level.positions[creature]] *= _CREATURE_STEPS
    costs[start] = 1
    distances = distance_map(costs, [goal], diagonal=DIAGONAL * diagonal)
    return path_down(distances, start, diagonal=diagonal)[1:]


class _KeptMap:
    """A distance map, also kept as a flat array with a border of walls, for fast indexing."""

    def __init__(self, distances: NDArray[np.int32]) -> None:
        self._bordered = np.pad(distances, 1, constant_values=UNREACHABLE)
        self.distances = self._bordered[1:-1, 1:-1]
        self.towards = self._bordered.ravel().data
        self.last_round = 0

    @cached_property
    def away(self) -> memoryview:
        distances = self._bordered.ravel()
        return np.where(distances == UNREACHABLE, distances, -distances).data


class Paths:
    """A level's maps of distances, each kept while it is in use and the lasting hazards stay."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._maps: dict[tuple[Cell, bool, int], _KeptMap] = {}
        self._column = level.height + 2
        #: Each step, after its offset in a flat array. Of two that gain as much, the first wins.
        self._steps = [(dx * self._column + dy, (dx, dy)) for dx, dy in DIRECTIONS]

    def distances_to(self, goal: Cell, *, on_foot: bool = True) -> NDArray[np.int32]:
        return self._kept(goal, on_foot).distances

    def _kept(self, goal: Cell, on_foot: bool) -> _KeptMap:
        key = goal, on_foot, self._level.hazard_changes
        kept = self._maps.get(key)
        if kept is None:
            self._make_room()
            kept = self._maps[key] = _KeptMap(self._map(goal, on_foot))
        kept.last_round = self._level.scent.round
        return kept

    def _make_room(self) -> None:
        stale = self._level.scent.round - _ROUNDS_KEPT
        fresh = [(key, kept) for key, kept in self._maps.items() if kept.last_round >= stale]
        self._maps = dict(fresh[-(_MOST_CELLS_KEPT // self._level.tiles.size + 1) :])

    def _map(self, goal: Cell, on_foot: bool) -> NDArray[np.int32]:
        cost = self._level.walkable.astype(np.int8)
        for terrain, cells in self._level.cells_with.items():
            if on_foot and terrain.is_lasting_hazard and not terrain.fools_monsters:
                cost[tuple(zip(*cells, strict=True))] = _HAZARD_STEPS
        for cell in self._level.blocked:
            cost[cell] = 0
        return distance_map(cost, [goal])

    def step_towards(
        self, walker: Creature, goal: Cell, *, sees_traps: bool = False
    ) -> Cell | None:
        """The free, safe step that gains most, or None if none gains."""
        kept = self._kept(goal, not walker.has_flag("flying"))
        return self._step_down(kept.towards, walker, sees_traps)

    def step_away(self, walker: Creature, threat: Cell) -> Cell | None:
        kept = self._kept(threat, not walker.has_flag("flying"))
        return self._step_down(kept.away, walker, sees_traps=False)

    def _step_down(self, slope: memoryview, walker: Creature, sees_traps: bool) -> Cell | None:
        level = self._level
        x, y = level.positions[walker]
        here = (x + 1) * self._column + y + 1
        best, lowest = None, slope[here]
        for offset, step in self._steps:
            if slope[here + offset] < lowest:
                cell = x + step[0], y + step[1]
                if level.occupant(cell) is None and (
                    cell not in level.terrain or self._is_safe(cell, walker, sees_traps)
                ):
                    best, lowest = step, slope[here + offset]
        return best

    def _is_safe(self, cell: Cell, walker: Creature, sees_traps: bool) -> bool:
        level = self._level
        # One who stands in fire already has nothing to lose by crossing more of it.
        underfoot = level.terrain.get(level.positions[walker], {})
        is_familiar = level.terrain[cell].keys() <= underfoot.keys()
        return is_familiar or not level.is_hazard(cell, walker, sees_traps=sees_traps)
