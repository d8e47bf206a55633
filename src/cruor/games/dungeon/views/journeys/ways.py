"""Safe ways over the map as the hero knows it."""

from collections.abc import Generator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.views.map_view import known_terrain
from cruor.rules.ground import Terrain
from cruor.rules.places import Cell, cells_within, heading
from cruor.rules.words import Argument, Message
from cruor.runs.game import Command
from cruor.world.paths import UNREACHABLE, distance_map, path_down

Plan: TypeAlias = Generator[Command, None, Message]
Mask: TypeAlias = NDArray[np.bool_]
#: The steps that a cell costs, if its ground does anything or an enemy sleeps beside it.
_ODD_GROUND, _BY_A_SLEEPER = 4, 6


class Ways:
    """It remembers what was in the way, or she would turn back whenever that went out of sight."""

    def __init__(self, dungeon: Dungeon) -> None:
        self._dungeon = dungeon
        self._costs = np.ones(dungeon.level.tiles.shape, dtype=np.int8)

    def step_towards(self, goals: Mask) -> Command | None:
        """The first step to the nearest goal but her own cell. None if no safe way is known."""
        dungeon = self._dungeon
        level, here = dungeon.level, dungeon.cell_of(dungeon.hero)
        self._note_obstacles()
        distances = distance_map(self._costs * (level.walkable & level.seen), [here])
        to_goals = np.where(goals & (distances > 0), distances, UNREACHABLE)
        x, y = divmod(int(to_goals.argmin()), level.height)
        if to_goals[x, y] == UNREACHABLE:
            return None
        return "move", *heading(here, path_down(distances, (x, y))[-2])

    def _note_obstacles(self) -> None:
        dungeon, costs = self._dungeon, self._costs
        for cell in dungeon.level.terrain:
            for terrain in known_terrain(dungeon, cell):
                if terrain.hazard:
                    costs[cell] = 0
                elif terrain.on_enter and costs[cell] == 1:
                    costs[cell] = _ODD_GROUND
        for monster in dungeon.in_sight():
            is_enemy = not dungeon.hero.is_ally_of(monster)
            # Any other ally makes way for her.
            if is_enemy or monster.kind.sells:
                costs[dungeon.cell_of(monster)] = 0
            for cell in cells_within(dungeon.cell_of(monster), 1) if is_enemy else ():
                if dungeon.level.is_open(cell) and costs[cell]:
                    costs[cell] = _BY_A_SLEEPER


def mask_of(dungeon: Dungeon, cells: list[Cell]) -> Mask:
    mask = np.zeros_like(dungeon.level.seen)
    for cell in cells:
        mask[cell] = True
    return mask


def hazard_at(dungeon: Dungeon, cell: Cell) -> Terrain | None:
    """Even one that can't touch her now, since what protects her may run out on the way."""
    if cell not in dungeon.level.terrain:
        return None
    return next((terrain for terrain in known_terrain(dungeon, cell) if terrain.hazard), None)


def reason(name: str, dungeon: Dungeon, **args: Argument) -> Message:
    return Message(f"stop.{name}", {"name": dungeon.hero.name, **args})
