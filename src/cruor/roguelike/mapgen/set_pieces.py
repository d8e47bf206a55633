"""Adds set pieces (hand-drawn rooms) and patches of terrain to a level."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.kinds import LegendEntry, Patches, SetPiece
from cruor.roguelike.level import Level, Tile, cells_of
from cruor.roguelike.mapgen.rooms import Room, digging_costs
from cruor.roguelike.paths import UNREACHABLE, distance_map, path_down
from cruor.rules.definitions import Terrain
from cruor.rules.dice import Dice
from cruor.rules.inventory import make_items
from cruor.rules.rulebook import Rulebook
from cruor.rules.world import DIRECTIONS, Cell

_TILES = {"#": Tile.WALL, "+": Tile.DOOR}
#: The path cost of removing a hazard from a cell. It is high so that few are removed.
_CLEARING_STEPS = 100


def legend_entries(piece: SetPiece, room: Room) -> Iterator[tuple[Cell, LegendEntry]]:
    """Yields each cell of a placed set piece whose character is in the legend, with its entry."""
    for cell, mark in zip(room.cells, "".join(piece.rows), strict=True):
        if mark in piece.legend:
            yield cell, piece.legend[mark]


def stamp(level: Level, piece: SetPiece, room: Room, rulebook: Rulebook) -> None:
    """Copies a set piece's tiles, terrain and items into its room. Monsters are added later."""
    for cell, mark in zip(room.cells, "".join(piece.rows), strict=True):
        level.tiles[cell] = _TILES.get(mark, Tile.FLOOR)
    for cell, legend_entry in legend_entries(piece, room):
        if legend_entry.terrain is not None:
            level.set_ground(cell, rulebook.terrain[legend_entry.terrain], legend_entry.amount)
        if legend_entry.item is not None:
            for item in make_items(rulebook.items[legend_entry.item], legend_entry.count):
                level.drop(cell, item)


def open_ways(level: Level, halls: Sequence[Room], start: Cell, goals: Sequence[Cell]) -> None:
    """Makes a safe path to each goal that the set pieces' hazards cut off from `start`.

    It digs a corridor round the hazard if it can, and otherwise clears a path through it.
    """
    safe = safe_ground(level, start)
    for goal in goals:
        if safe[goal]:
            continue
        cost, hazards = digging_costs(level.tiles), _lasting_hazards(level)
        hazards[goal] = False
        for hall in halls:
            cost[hall.area()] = level.walkable[hall.area()]
        distances = distance_map(np.where(hazards, 0, cost), [goal], diagonal=0)
        must_clear = bool(distances[start] == UNREACHABLE)
        if must_clear:
            distances = distance_map(np.where(hazards, _CLEARING_STEPS, cost), [goal])
        for cell in path_down(distances, start, diagonal=must_clear)[:-1]:
            if level.tile(cell) == Tile.WALL:
                level.tiles[cell] = Tile.FLOOR
            for terrain, _ in level.ground(cell):
                if terrain.is_lasting_hazard:
                    level.set_ground(cell, terrain, 0)
        safe = safe_ground(level, start)


def lay_patches(
    level: Level,
    terrain: Terrain,
    patches: Patches,
    bare: NDArray[np.bool_],
    start: Cell,
    dice: Dice,
) -> None:
    """Grows patches of terrain on the `bare` cells, and removes the cells it uses from `bare`.

    A patch of a lasting hazard is skipped if it would cut any cell off from `start`.
    """
    for _ in range(patches.patches):
        if not bare.any():
            return
        patch = _grow(
            dice.pick(cells_of(bare)), dice.roll((patches.size + 1) // 2, patches.size), bare, dice
        )
        if terrain.is_lasting_hazard and _cuts_off(level, patch, start):
            continue
        for cell in patch:
            level.set_ground(cell, terrain, patches.amount)
            bare[cell] = False


def _grow(seed: Cell, size: int, bare: NDArray[np.bool_], dice: Dice) -> list[Cell]:
    patch: list[Cell] = []
    # A candidate is listed once for each neighbour in the patch, so hollows tend to fill first.
    edge = [seed]
    while edge and len(patch) < size:
        x, y = cell = dice.pick(edge)
        patch.append(cell)
        sides = [(x + dx, y + dy) for dx, dy in DIRECTIONS[:4]]
        edge = [one for one in edge + sides if bare[one] and one not in patch]
    return patch


def _cuts_off(level: Level, patch: list[Cell], start: Cell) -> bool:
    before = safe_ground(level, start)
    for cell in patch:
        before[cell] = False
    return bool((distance_map(before, [start])[before] == UNREACHABLE).any())


def safe_ground(level: Level, start: Cell) -> NDArray[np.bool_]:
    """Returns the cells that can be reached from `start` without crossing a lasting hazard."""
    safe = level.walkable & ~_lasting_hazards(level)
    return safe & (distance_map(safe, [start]) < UNREACHABLE)


def _lasting_hazards(level: Level) -> NDArray[np.bool_]:
    hazards = np.zeros(level.tiles.shape, dtype=bool)
    for terrain, cells in level.cells_with.items():
        for cell in cells if terrain.is_lasting_hazard else ():
            hazards[cell] = True
    return hazards
