"""How a bot finds its way: its costs for `Router`, and short walks."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from cruor.roguelike.bots.view import View
from cruor.roguelike.forecast.hazards import hazard_of_straying
from cruor.roguelike.routes import BLOCKED, Costs, Mask, Router, squares
from cruor.rules.creature import Creature
from cruor.rules.effect import shown_effects
from cruor.rules.world import Cell, cells_within, distance, heading
from cruor.runs.game import Command

#: A bot waits for a passing hazard to go, and crosses a lasting one only if it has no other way.
CAUTIOUS = Costs(passing_hazard=60, enemy=8, ally=8)
RECKLESS = replace(CAUTIOUS, lasting_hazard=60)
#: The steps that a cell counts as, if it is near a sleeper that the bot wants to avoid.
_AVOIDED = 4
_STRAYING_REACH = 2
_MOVE_TRIGGERS = frozenset({"before_move", "on_move"})


def router_avoiding(view: View, avoided: Mask) -> Router:
    """It also keeps clear of the allies who have lately refused to swap places."""
    base = np.where(avoided, _AVOIDED, 1).astype(np.int8)
    for monster in view.in_sight:
        if view.attempts.is_recent(("swap", monster.id)):
            base[view.cell_of(monster)] = BLOCKED
    return Router(view.dungeon, CAUTIOUS, base)


def step_round_straying(view: View, route: list[Cell]) -> Cell | None:
    """A safer first step, if the route's own may make her slide or stagger into a hazard."""
    dungeon = view.dungeon
    # A forecast is costly, so none is made unless something may move her, and a hazard is near.
    is_steady = all(
        _MOVE_TRIGGERS.isdisjoint(one.definition.triggers) for one in shown_effects(view.hero)
    )
    if is_steady and not any(terrain.on_enter for terrain in view.terrain(route[-1])):
        return None
    near = filter(view.is_open, cells_within(view.here, _STRAYING_REACH))
    if not any(terrain.hazard for cell in near for terrain in view.terrain(cell)):
        return None
    if hazard_of_straying(dungeon, heading(view.here, route[-1])) is None:
        return None
    return Router(dungeon, CAUTIOUS).safe_step(squares(dungeon, [route[0]]))


def beside(mask: Mask) -> Mask:
    """The cells that have one of the mask's straight above, below or next to them."""
    near = np.zeros_like(mask)
    near[1:-1, 1:-1] = mask[:-2, 1:-1] | mask[2:, 1:-1] | mask[1:-1, :-2] | mask[1:-1, 2:]
    return near


def without_pockets(mask: Mask) -> Mask:
    """The cells of a mask that are in a square of three by three such cells."""
    rows = mask[:-2] & mask[1:-1] & mask[2:]
    corners = rows[:, :-2] & rows[:, 1:-1] & rows[:, 2:]
    (width, height), kept = corners.shape, np.zeros_like(mask)
    for x, y in product(range(3), repeat=2):
        kept[x : x + width, y : y + height] |= corners
    return kept


class Walk:
    """A route that a bot follows until it ends, is blocked, or has become useless."""

    def __init__(self) -> None:
        self._route: list[Cell] = []
        self._is_useful: Callable[[Cell], bool] | None = None
        #: The cell from which her last step was to swap places, and with whom.
        self._swap: tuple[Cell, Creature] | None = None

    def begin(self, route: list[Cell], is_useful: Callable[[Cell], bool] | None = None) -> bool:
        """Returns whether there is a route. `is_useful` is asked of its goal at each step."""
        self._route, self._is_useful = route, is_useful
        return bool(route)

    def stop(self) -> None:
        self._route = []

    def holds(self, view: View) -> bool:
        if self._swap is not None and self._swap[0] == view.here:
            view.attempts.begin(("swap", self._swap[1].id))
            self.stop()
        self._swap, route = None, self._route
        if not route or distance(view.here, route[-1]) != 1:
            return False
        if self._is_useful is not None and not self._is_useful(route[0]):
            return False
        cell = route[-1]
        return view.is_open(cell) and view.is_safe(cell) and view.occupant(cell) is None

    def steps(self, view: View, *, is_careful: bool) -> Iterator[Command]:
        if not self._route:
            return
        cell = self._route[-1]
        if is_careful and (detour := step_round_straying(view, self._route)):
            self.stop()
            yield ("move", *detour)
        # Fire and gas pass, so it pays to wait for them.
        elif not is_careful or view.is_safe(cell) or all(one.lasts for one in view.hazards(cell)):
            if (other := view.occupant(cell)) and view.hero.is_ally_of(other):
                self._swap = None if view.is_held else (view.here, other)
            yield view.step_to(self._route.pop())
        self.stop()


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
    route = Router(view.dungeon, CAUTIOUS).route_to(squares(view.dungeon, [goal], 1))
    if route and view.is_safe(route[-1]):
        yield view.step_to(route[-1])
