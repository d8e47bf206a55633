"""How a bot finds its way: its costs for `Router`, and short walks."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from cruor.roguelike.bots.view import View
from cruor.roguelike.forecast.hazards import hazard_of_straying
from cruor.roguelike.routes import BLOCKED, Costs, Mask, Router, squares
from cruor.rules.world import Cell, cells_within, heading
from cruor.runs.game import Command

#: A bot waits for a passing hazard to go, and crosses a lasting one only if it has no other way.
CAUTIOUS = Costs(passing_hazard=60, enemy=8, ally=8)
RECKLESS = replace(CAUTIOUS, lasting_hazard=60)
#: The steps that a cell counts as, if it is near a sleeper that the bot wants to avoid.
_AVOIDED = 4
_STRAYING_REACH = 2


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
    # A forecast is costly, so none is made unless a hazard is near.
    near = filter(view.is_open, cells_within(view.here, _STRAYING_REACH))
    if not any(terrain.hazard for cell in near for terrain in view.terrain(cell)):
        return None
    if hazard_of_straying(dungeon, heading(view.here, route[-1])) is None:
        return None
    return Router(dungeon, CAUTIOUS).safe_step(squares(dungeon, [route[0]]))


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
    route = Router(view.dungeon, CAUTIOUS).route_to(squares(view.dungeon, [goal], 1))
    if route and view.is_safe(route[-1]):
        yield view.step_to(route[-1])
