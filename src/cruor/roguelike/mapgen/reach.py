"""What can be reached on a level without crossing a lasting hazard or finding a secret door."""

from collections.abc import Container, Iterable

import numpy as np

from cruor.roguelike.drawings import groups
from cruor.roguelike.level import Level, Tile
from cruor.roguelike.mapgen.draft import Mask, inner_cells, mask_of, widened
from cruor.roguelike.paths import UNREACHABLE, distance_map, path_down
from cruor.rules.world import Cell

#: What it costs a new way to go through rock, a secret door, a hazard, and a drawn wall.
_ROCK_COST, _SECRET_COST, _HAZARD_COST, _DRAWN_WALL_COST = 4, 20, 40, 127


def safe_cells(level: Level, openers: Container[str | None] = ()) -> Mask:
    """The cells with no wall or lasting hazard. The locks of these `openers` count as open."""
    safe: Mask = level.tiles != Tile.WALL.value
    for terrain, cells in level.cells_with.items():
        if terrain.is_lasting_hazard and terrain.opened_by not in openers:
            safe &= ~mask_of(cells, safe.shape)
    return safe


def safe_ground(level: Level, start: Cell, openers: Container[str | None] = ()) -> Mask:
    """The safe cells that can be reached from `start`."""
    safe = safe_cells(level, openers)
    return safe & (distance_map(safe, [start]) < UNREACHABLE)


def all_openers(level: Level) -> set[str]:
    """The ids of the keys and levers that the level's locks need."""
    return {terrain.opened_by for terrain in level.cells_with if terrain.opened_by}


def count_locks(level: Level, opener: str) -> int:
    kinds = level.cells_with.items()
    return sum(len(groups(cells)) for terrain, cells in kinds if terrain.opened_by == opener)


def cuts_off(level: Level, cells: Iterable[Cell]) -> bool:
    """Whether a hazard on these cells would part the safe cells that are round them."""
    covered = mask_of(cells, level.tiles.shape)
    safe = safe_cells(level) & ~covered
    shore = widened(covered) & safe
    first = divmod(int(shore.argmax()), level.height)
    return bool((distance_map(safe, [first])[shore] == UNREACHABLE).any())


def open_way(level: Level, start: Cell, goal: Cell, drawn: Mask) -> None:
    """Makes a safe way to a goal, if there is none. It may pass locks, since those get openers.

    It digs as little as it can, and spares the `drawn` cells' hazards and walls most of all.
    """
    safe = safe_cells(level, all_openers(level))
    if distance_map(safe, [goal]).item(start) < UNREACHABLE:
        costs = safe.astype(int)
    else:
        costs = np.where(level.tiles == Tile.WALL.value, _ROCK_COST, _HAZARD_COST)
        costs[drawn & (costs == _ROCK_COST)] = _DRAWN_WALL_COST
        costs[mask_of(level.secret_doors, safe.shape)] = _SECRET_COST
        costs[safe] = 1
    for cell in path_down(distance_map(costs * inner_cells(safe.shape), [goal]), start):
        if level.tile(cell) == Tile.WALL:
            level.set_tile(cell, "door" if cell in level.secret_doors else "floor")
        for terrain, _ in level.ground(cell):
            is_in_way = terrain.is_lasting_hazard and (cell != goal or terrain.blocks_movement)
            if is_in_way and not terrain.opened_by:
                level.set_ground(cell, terrain, 0)
