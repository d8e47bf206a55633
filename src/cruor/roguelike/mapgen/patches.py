"""Lays a level's patches of terrain, and fills whole rooms with it."""

from collections.abc import Sequence

from cruor.roguelike.drawings import beside
from cruor.roguelike.level import Level, Tile
from cruor.roguelike.level_kinds import Patches
from cruor.roguelike.mapgen.draft import Mask, Room, pick_cell
from cruor.roguelike.mapgen.reach import cuts_off
from cruor.rules.definitions import Terrain
from cruor.rules.dice import Dice
from cruor.rules.world import Cell


def lay_terrain(
    level: Level, terrain: Terrain, patches: Patches, rooms: Sequence[Room], bare: Mask, dice: Dice
) -> None:
    """Patches grow on the `bare` cells, and take them out of `bare`.

    So does a hazard that fills a room. Other terrain covers a whole room, beneath whatever is
    there, and leaves it bare.
    """
    is_obstacle = terrain.hazard or terrain.blocks_movement
    unfilled, filled = list(rooms), 0
    while unfilled and filled < patches.rooms:
        room = unfilled.pop(dice.roll(0, len(unfilled) - 1))
        cells = [cell for cell in room.cells if level.tile(cell) != Tile.WALL]
        if is_obstacle:
            filled += _lay(level, terrain, patches, [one for one in cells if bare[one]], bare)
        else:
            _lay_beneath(level, terrain, patches.amount, cells)
            filled += bool(cells)
    for _ in range(patches.patches):
        if bare.any():
            seed, size = pick_cell(bare, dice), dice.roll((patches.size + 1) // 2, patches.size)
            _lay(level, terrain, patches, _grow(seed, size, bare, dice), bare)


def _lay(level: Level, terrain: Terrain, patches: Patches, cells: list[Cell], bare: Mask) -> bool:
    """Lays terrain unless it would cut a way off, and returns whether it did."""
    if terrain.is_lasting_hazard and cuts_off(level, cells):
        return False
    for cell in cells:
        level.set_ground(cell, terrain, patches.amount)
        bare[cell] = False
    return bool(cells)


def _lay_beneath(level: Level, terrain: Terrain, amount: int, cells: list[Cell]) -> None:
    """A cell shows its newest terrain, so what is there, such as a lever, is laid again on top."""
    for cell in cells:
        above = level.ground(cell)
        level.set_ground(cell, terrain, amount)
        for other, its_amount in above:
            level.set_ground(cell, other, 0)
            level.set_ground(cell, other, its_amount)


def _grow(seed: Cell, size: int, bare: Mask, dice: Dice) -> list[Cell]:
    patch: dict[Cell, None] = {}
    # A candidate is listed once for each neighbour in the patch, so hollows tend to fill first.
    edge = [seed]
    while edge and len(patch) < size:
        patch[cell := dice.pick(edge)] = None
        edge = [one for one in edge + beside(cell) if bare.item(one) and one not in patch]
    return list(patch)
