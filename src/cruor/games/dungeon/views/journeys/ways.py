"""Safe ways over the map as the hero knows it."""

from collections.abc import Generator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.hazards import hazard_of_step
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
        #: A hazard that ruled a step out in the last search, because she might stray into it.
        self._danger: Terrain | None = None

    def step_towards(self, goals: Mask) -> Command | None:
        """The first step to the nearest goal but her own cell. None if no safe way is known."""
        here = self._dungeon.cell_of(self._dungeon.hero)
        self._note_obstacles()
        self._danger = None
        while (cell := self._next_cell(here, goals)) is not None:
            hazard = hazard_of_step(self._dungeon, heading(here, cell))
            if hazard is None:
                return "move", *heading(here, cell)
            self._costs[cell], self._danger = 0, hazard
        return None

    def why_not(self, usual: str) -> Message:
        """The reason to give when there is no step."""
        if self._danger is None:
            return reason(usual, self._dungeon)
        return reason("hazard_near", self._dungeon, terrain=self._danger.name)

    def _next_cell(self, here: Cell, goals: Mask) -> Cell | None:
        level = self._dungeon.level
        distances = distance_map(self._costs * (level.walkable & level.seen), [here])
        to_goals = np.where(goals & (distances > 0), distances, UNREACHABLE)
        x, y = divmod(int(to_goals.argmin()), level.height)
        if to_goals[x, y] == UNREACHABLE:
            return None
        return path_down(distances, (x, y))[-2]

    def _note_obstacles(self) -> None:
        dungeon, costs = self._dungeon, self._costs
        for cell, layers in dungeon.level.known_terrain().items():
            for terrain, _ in layers:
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


def reason(name: str, dungeon: Dungeon, **args: Argument) -> Message:
    return Message(f"stop.{name}", {"name": dungeon.hero.name, **args})
