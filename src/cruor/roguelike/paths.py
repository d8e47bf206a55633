"""Distance maps, and the monsters' path-finding. All who head for one cell share one map."""

from collections import OrderedDict
from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from tcod.path import CustomGraph, Pathfinder

from cruor.roguelike.level import Level
from cruor.rules.creature import Creature
from cruor.rules.world import DIRECTIONS, Cell, distance, square_size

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
#: A monster's map has at least this radius. If it would cover more than this share, it covers all.
_LEAST_RADIUS, _MOST_OF_A_LEVEL = 12, 0.25


def distance_map(
    walkable: NDArray[np.bool_ | np.integer],
    goals: Iterable[Cell] | NDArray[np.bool_],
    *,
    straight: int = STRAIGHT,
    diagonal: int = DIAGONAL,
    at_most: NDArray[np.integer] | int = UNREACHABLE,
) -> NDArray[np.int32]:
    """A number in `walkable` is the steps that its cell costs. A `diagonal` of 0 forbids them.

    The goals are cells, or a mask. The search stops at a cell that is no nearer than `at_most`,
    and the cell is given that value. With an earlier map there, this adds goals to that map.
    """
    finder, distances = _begin_search(walkable, goals, straight, diagonal)
    inside = distances[1:-1, 1:-1]
    np.minimum(inside, at_most, out=inside)
    finder.resolve()
    return inside


def steps_between(walkable: NDArray[np.bool_], start: Cell, ends: Iterable[Cell]) -> list[int]:
    """The fewest steps from a cell to each of some others. The search stops at the farthest."""
    finder, distances = _begin_search(walkable, [start], straight=1, diagonal=1)
    places = [(x + 1) * distances.shape[1] + y + 1 for x, y in ends]
    for place in places:
        # Every step costs the same, so the first distance that a cell is given is its shortest.
        if distances.item(place) == UNREACHABLE:
            finder.resolve((place,))
    return [distances.item(place) for place in places]


def _begin_search(
    walkable: NDArray[np.bool_ | np.integer],
    goals: Iterable[Cell] | NDArray[np.bool_],
    straight: int,
    diagonal: int,
) -> tuple[Pathfinder, NDArray[np.int32]]:
    """Returns a path-finder, and the distance map that it fills when it is resolved.

    The map has a border of walls, so that a step is a change of index in a flat array.

    This is the only use that the rules make of tcod. A shortest distance in whole numbers has one
    right value, so it doesn't depend on how a release of the library finds it.
    """
    costs = np.zeros((walkable.shape[0] + 2, walkable.shape[1] + 2), dtype=np.int8)
    costs[1:-1, 1:-1] = walkable
    # tcod's dijkstra2d loses 32 KB of memory at each call. On a flat graph, this is about as quick.
    graph, flat = CustomGraph((costs.size,)), costs.ravel()
    for dx, dy in DIRECTIONS:
        if length := diagonal if dx and dy else straight:
            graph.add_edge((dx * costs.shape[1] + dy,), length, cost=flat)
    finder = Pathfinder(graph)
    distances = finder.distance.reshape(costs.shape)
    inside = distances[1:-1, 1:-1]
    for goal in [goals] if isinstance(goals, np.ndarray) else goals:
        inside[goal] = 0
    finder.rebuild_frontier()
    return finder, distances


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
    """The distances to a goal from the square round it, as a flat array with a border of walls.

    A way of at most `radius` steps can't leave the square, so distances up to that are exact. A
    square that would be much of the level is widened to all of it, and then they all are.
    """

    def __init__(self, costs: NDArray[np.int8], goal: Cell, radius: int) -> None:
        self.is_whole = square_size(radius) > costs.size * _MOST_OF_A_LEVEL
        self.goal = goal
        self.radius: int = max(costs.shape) if self.is_whole else radius
        left, top = max(goal[0] - self.radius, 0), max(goal[1] - self.radius, 0)
        square = costs[left : goal[0] + self.radius + 1, top : goal[1] + self.radius + 1]
        centre = goal[0] - left, goal[1] - top
        finder, distances = _begin_search(square, [centre], STRAIGHT, DIAGONAL)
        finder.resolve()
        self._distances = distances.ravel()
        self.towards: memoryview = self._distances.data
        #: The cell (x, y) has the index `x * column + y + first`.
        self.column: int = square.shape[1] + 2
        self.first = (1 - left) * self.column + 1 - top
        #: Each step, after its change of index. Of two that gain as much, the first wins.
        self.steps = [(dx * self.column + dy, (dx, dy)) for dx, dy in DIRECTIONS]
        self.last_round = 0

    @cached_property
    def away(self) -> memoryview:
        distances = self._distances
        return np.where(distances == UNREACHABLE, distances, -distances).data

    def is_exact_at(self, cell: Cell) -> bool:
        """Whether it has the true distance of a cell, and so of every cell that is nearer."""
        if distance(cell, self.goal) > self.radius:
            return False
        found: int = self.towards[cell[0] * self.column + cell[1] + self.first]
        return found <= self.radius * STRAIGHT


class Paths:
    """A level's maps of distances, each kept while it is in use and the lasting hazards stay.

    A map reaches only as far as those who use it, so a near goal costs little on a large level.
    """

    def __init__(self, level: Level) -> None:
        self._level = level
        self._forget()

    def _forget(self) -> None:
        self._hazard_changes = self._level.hazard_changes
        #: The cost of each cell, for those on foot (True) and those who fly.
        self._costs: dict[bool, NDArray[np.int8]] = {}
        #: By their goal and whether they are for those on foot. The longest unused is first.
        self._maps: OrderedDict[tuple[Cell, bool], _KeptMap] = OrderedDict()
        self._cells_kept = 0

    def step_towards(
        self, walker: Creature, goal: Cell, hero: Creature | None = None
    ) -> Cell | None:
        """The free, safe step that gains most, or None. Those on the hero's side keep off traps."""
        kept = self._kept(goal, walker, self._level.positions[walker])
        return self._step_down(kept, kept.towards, walker, hero)

    def step_away(self, walker: Creature, threat: Cell) -> Cell | None:
        kept = self._kept(threat, walker, None)
        return self._step_down(kept, kept.away, walker, None)

    def _kept(self, goal: Cell, walker: Creature, start: Cell | None) -> _KeptMap:
        """A map that is exact from `start` to the goal; or with None, on the whole level."""
        if self._hazard_changes != self._level.hazard_changes:
            self._forget()
        key = goal, not walker.has_flag("flying")
        kept = self._maps.get(key)
        while kept is None or not (kept.is_whole or (start and kept.is_exact_at(start))):
            needed = distance(start, goal) if start else self._level.tiles.size
            radius = max(_LEAST_RADIUS, needed * 3 // 2, 2 * kept.radius if kept else 0)
            kept = self._make(key, radius)
        if kept.last_round != self._level.scent.round:
            kept.last_round = self._level.scent.round
            self._maps.move_to_end(key)
        return kept

    def _make(self, key: tuple[Cell, bool], radius: int) -> _KeptMap:
        """Makes a map in place of any smaller one, and drops the old maps."""
        stale = self._level.scent.round - _ROUNDS_KEPT
        if key in self._maps:
            self._drop(key)
        while self._maps:
            oldest = next(iter(self._maps))
            if self._maps[oldest].last_round >= stale and self._cells_kept <= _MOST_CELLS_KEPT:
                break
            self._drop(oldest)
        goal, on_foot = key
        if on_foot not in self._costs:
            self._costs[on_foot] = self._costs_for(on_foot)
        kept = self._maps[key] = _KeptMap(self._costs[on_foot], goal, radius)
        self._cells_kept += len(kept.towards)
        return kept

    def _drop(self, key: tuple[Cell, bool]) -> None:
        self._cells_kept -= len(self._maps.pop(key).towards)

    def _costs_for(self, on_foot: bool) -> NDArray[np.int8]:
        costs = self._level.walkable.astype(np.int8)
        for terrain, cells in self._level.cells_with.items():
            if on_foot and terrain.is_lasting_hazard and not terrain.fools_monsters:
                costs[tuple(zip(*cells, strict=True))] = _HAZARD_STEPS
        for cell in self._level.blocked:
            costs[cell] = 0
        return costs

    def _step_down(
        self, kept: _KeptMap, slope: memoryview, walker: Creature, hero: Creature | None
    ) -> Cell | None:
        level = self._level
        x, y = level.positions[walker]
        here = x * kept.column + y + kept.first
        best, lowest = None, slope[here]
        for offset, step in kept.steps:
            if (height := slope[here + offset]) < lowest:
                cell = x + step[0], y + step[1]
                if level.occupant(cell) is None and (
                    cell not in level.terrain or self._is_safe(cell, walker, hero)
                ):
                    best, lowest = step, height
        return best

    def _is_safe(self, cell: Cell, walker: Creature, hero: Creature | None) -> bool:
        level = self._level
        # One who stands in fire already has nothing to lose by crossing more of it.
        underfoot = level.terrain.get(level.positions[walker], {})
        is_familiar = level.terrain[cell].keys() <= underfoot.keys()
        sees_traps = hero is not None and walker.side == hero.side
        return is_familiar or not level.is_hazard(cell, walker, sees_traps=sees_traps)
