"""Running: straight across a room, and round the bends of a corridor."""

from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.hazards import hazard_at, hazard_of_step
from cruor.games.dungeon.views.journeys.ways import Plan, reason
from cruor.rules.places import DIRECTIONS, Cell
from cruor.rules.words import Message
from cruor.world.level import Tile

_STRAIGHT = DIRECTIONS[:4]


def run(dungeon: Dungeon, step: Cell) -> Plan:
    start = dungeon.cell_of(dungeon.hero)
    here = start
    while (obstacle := _obstacle(dungeon, step)) is None:
        yield "move", *step
        behind, here = here, dungeon.cell_of(dungeon.hero)
        if stacks := dungeon.level.items.get(here):
            return reason("item", dungeon, item=stacks[-1].item.name)
        if (tile := dungeon.level.tile(here)) != Tile.FLOOR:
            return reason("door" if tile == Tile.OPEN_DOOR else "stairs", dungeon)
        if here == start:
            return reason("there", dungeon)
        if step not in _STRAIGHT:
            continue
        sides = [(step[1], step[0]), (-step[1], -step[0])]
        openings = [
            side
            for side in sides
            if _is_open(dungeon, here, side) and not _is_open(dungeon, behind, side)
        ]
        onward = [way for way in (step, *sides) if _is_open(dungeon, here, way)]
        if len(onward) == 1 and onward == openings:
            step = onward[0]
        elif openings:
            return reason("opening", dungeon)
    return obstacle


def _obstacle(dungeon: Dungeon, step: Cell) -> Message | None:
    cell = _beside(dungeon.cell_of(dungeon.hero), step)
    if not dungeon.level.is_open(cell):
        return reason("wall", dungeon)
    for monster in dungeon.in_sight():
        if dungeon.cell_of(monster) == cell:
            return reason("creature_ahead", dungeon, other=monster.name)
    if hazard := hazard_at(dungeon, cell):
        return reason("hazard_ahead", dungeon, terrain=hazard.name)
    hazard = hazard_of_step(dungeon, step)
    return None if hazard is None else reason("hazard_near", dungeon, terrain=hazard.name)


def _beside(cell: Cell, step: Cell) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]


def _is_open(dungeon: Dungeon, cell: Cell, step: Cell) -> bool:
    there = _beside(cell, step)
    return dungeon.level.is_open(there) and bool(dungeon.level.seen[there])
