"""Finding the way over the cells that have been seen."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.bots.view import View
from cruor.roguelike.paths import UNREACHABLE, distance_map, path_down
from cruor.rules.world import Cell
from cruor.runs.game import Command

Mask = NDArray[np.bool_]
#: The steps that a cell costs: a hazard, a creature to go round, and being near a dreaded sleeper.
_HAZARD, _CROWDED, _SHUNNED = 60, 8, 4


class Navigator:
    """The cheapest ways from where the hero stands. Only a `reckless` one crosses what lasts."""

    def __init__(self, view: View, shunned: Mask | None = None, *, reckless: bool = False) -> None:
        level = view.level
        cost = (level.walkable & level.seen).astype(np.int8)
        if shunned is not None:
            cost[shunned] *= _SHUNNED
        for monster in view.company:
            cost[level.positions[monster]] = 0 if monster.kind.sells else _CROWDED
        for cell, layers in level.known_terrain().items():
            for terrain, _ in layers:
                if terrain.endangers(view.hero) and cost[cell]:
                    cost[cell] = _HAZARD if reckless or not terrain.lasts else 0
        cost[view.here] = 1
        self._distances = distance_map(cost, [view.here])

    def route_to(self, goals: Mask) -> list[Cell]:
        """The cells to the nearest goal, with the first step last. Empty if there is no way."""
        distances = np.where(goals & (self._distances > 0), self._distances, UNREACHABLE)
        x, y = divmod(int(distances.argmin()), distances.shape[1])
        return [] if distances[x, y] == UNREACHABLE else path_down(self._distances, (x, y))[:-1]


def squares(view: View, centres: list[Cell], radius: int = 0) -> Mask:
    mask = np.zeros_like(view.level.seen)
    for x, y in centres:
        mask[max(x - radius, 0) : x + radius + 1, max(y - radius, 0) : y + radius + 1] = True
    return mask


def frontier(view: View) -> Mask:
    """The cells that lie next to an unseen one."""
    unseen = ~view.level.seen
    beside = np.zeros_like(unseen)
    beside[1:-1, 1:-1] = unseen[:-2, 1:-1] | unseen[2:, 1:-1] | unseen[1:-1, :-2] | unseen[1:-1, 2:]
    return beside


def first_steps(view: View, reach: int) -> dict[Cell, tuple[int, Cell]]:
    """Each cell that a short, safe walk comes to, with the walk's length and its first cell."""
    found = {view.here: (0, view.here)}
    edge = [view.here]
    for length in range(1, reach + 1):
        behind, edge = edge, []
        for start in behind:
            for cell in view.around(start):
                if cell not in found and view.occupant(cell) is None and view.is_safe(cell):
                    found[cell] = length, cell if length == 1 else found[start][1]
                    edge.append(cell)
    return found


def approach(view: View, goal: Cell) -> Iterator[Command]:
    """A step towards a cell beside the goal, if a safe one leads there."""
    route = Navigator(view).route_to(squares(view, [goal], 1))
    if route and view.is_safe(route[-1]):
        yield view.step_to(route[-1])
