"""The hero's path-finding, over the map as she knows it.

Travel, auto-explore, the `strike` command and the bots all use `Router`, each with its own `Costs`.
Monsters know the whole map, and share the distance maps of `paths.py`.
"""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.hazards import hazard_of_step
from cruor.roguelike.level import Tile
from cruor.roguelike.paths import UNREACHABLE, distance_map, path_down
from cruor.rules.definitions import Terrain
from cruor.rules.world import Cell, cells_within, heading

Mask: TypeAlias = NDArray[np.bool_]
BLOCKED = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Costs:
    """How many steps each kind of cell counts as. `BLOCKED` cells are never entered."""

    lasting_hazard: int = BLOCKED
    #: A hazard that fades or drifts, such as fire.
    passing_hazard: int = BLOCKED
    #: Whether to avoid a hazard that can't touch her now, since her protection may run out.
    avoids_harmless_hazards: bool = False
    #: Terrain that is no hazard but does something when entered, such as ice.
    active_terrain: int = 1
    unseen: int = BLOCKED
    enemy: int = BLOCKED
    beside_enemy: int = 1
    #: An ally that can swap places with her. Any other blocks the way.
    ally: int = 1


#: Where the way round a hazard is long, `strike` goes up to it and leaves the choice to the player.
TO_ENEMY = Costs(lasting_hazard=8, passing_hazard=8, unseen=1, enemy=3, ally=3)


class Router:
    """Finds the cheapest routes from the hero's cell.

    It remembers obstacles between calls of `update`. Otherwise she would turn back whenever one
    went out of sight.
    """

    def __init__(
        self, dungeon: Dungeon, costs: Costs, base: NDArray[np.int8] | None = None
    ) -> None:
        """`base` is the cost of each cell before its terrain and creatures count. By default 1."""
        self._dungeon, self._costs = dungeon, costs
        self._grid = np.ones(dungeon.level.tiles.shape, dtype=np.int8) if base is None else base
        self._distances: NDArray[np.int32] | None = None
        #: The hazard that last made `safe_step` rule out a step, because she might stray into it.
        self.danger: Terrain | None = None
        self.update()

    def update(self) -> None:
        """Take in the terrain and the creatures that she knows of now."""
        dungeon, costs, hero = self._dungeon, self._costs, self._dungeon.hero
        self._distances = None
        level = dungeon.level
        cells = set(level.memory).union(
            *(cells for terrain, cells in level.cells_with.items() if self._minds(terrain))
        )
        for cell in cells:
            for terrain, _ in level.known_ground(cell):
                if terrain.blocks_movement:
                    self._raise(cell, BLOCKED)
                elif terrain.hazard and (costs.avoids_harmless_hazards or terrain.endangers(hero)):
                    self._raise(
                        cell, costs.lasting_hazard if terrain.lasts else costs.passing_hazard
                    )
                elif terrain.on_enter:
                    self._raise(cell, costs.active_terrain)
        for monster in dungeon.in_sight():
            cell = dungeon.cell_of(monster)
            if hero.is_ally_of(monster):
                is_fixed = monster.kind.sells or monster.has_flag("cannot_move")
                self._raise(cell, BLOCKED if is_fixed else costs.ally)
                continue
            self._raise(cell, costs.enemy)
            for near in filter(dungeon.level.is_open, cells_within(cell, 1)):
                self._raise(near, costs.beside_enemy)

    def _minds(self, terrain: Terrain) -> bool:
        is_costly = terrain.on_enter is not None and self._costs.active_terrain != 1
        return terrain.blocks_movement or terrain.hazard or is_costly

    def _raise(self, cell: Cell, cost: int) -> None:
        if cost == BLOCKED or BLOCKED < self._grid.item(cell) < cost:
            self._grid[cell] = cost

    def route_to(self, goals: Mask) -> list[Cell]:
        """The cells to the nearest goal other than her own, first step last. Empty if no way."""
        level = self._dungeon.level
        if self._distances is None:
            known = np.where(level.seen, level.known_tiles() != Tile.WALL.value, self._costs.unseen)
            here = self._dungeon.cell_of(self._dungeon.hero)
            self._distances = distance_map(self._grid * known, [here])
        to_goals = np.where(goals & (self._distances > 0), self._distances, UNREACHABLE)
        x, y = divmod(int(to_goals.argmin()), level.height)
        return [] if to_goals[x, y] == UNREACHABLE else path_down(self._distances, (x, y))[:-1]

    def safe_step(self, goals: Mask) -> Cell | None:
        """The first step of the best route on which she can't slide or stagger into a hazard."""
        here, self.danger = self._dungeon.cell_of(self._dungeon.hero), None
        self.update()
        while route := self.route_to(goals):
            step = heading(here, route[-1])
            hazard = hazard_of_step(self._dungeon, step)
            if hazard is None:
                return step
            self._grid[route[-1]], self._distances, self.danger = BLOCKED, None, hazard
        return None


def squares(dungeon: Dungeon, centres: list[Cell], radius: int = 0) -> Mask:
    """A mask of the cells within a radius of any of the centres."""
    mask = np.zeros_like(dungeon.level.seen)
    for x, y in centres:
        mask[max(x - radius, 0) : x + radius + 1, max(y - radius, 0) : y + radius + 1] = True
    return mask


def step_towards_enemy(dungeon: Dungeon, goal: Cell) -> Cell | None:
    """The step that `strike` takes. None if an enemy or a new hazard is in the way."""
    level, hero = dungeon.level, dungeon.hero
    here = dungeon.cell_of(hero)
    route = Router(dungeon, TO_ENEMY).route_to(squares(dungeon, [goal]))
    if not route or ((met := level.occupant(route[-1])) and not hero.is_ally_of(met)):
        return None
    # One who already stands in fire loses nothing by crossing more of it.
    hazards = (terrain for terrain, _ in level.known_ground(route[-1]) if terrain.endangers(hero))
    return heading(here, route[-1]) if all(level.amount(here, one) for one in hazards) else None
