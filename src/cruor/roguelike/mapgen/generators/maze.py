"""A maze with some loops and a few rooms. Its junctions lie on odd coordinates."""

from dataclasses import replace

from cruor.roguelike.drawings import SIDES, beside
from cruor.roguelike.level import Tile, cells_of
from cruor.roguelike.mapgen.draft import Draft, Room, mask_of, sectors, widened, without_scraps
from cruor.roguelike.mapgen.generators import rooms as rectangles
from cruor.rules.dice import Dice
from cruor.rules.world import Cell

_CELLS_FOR_A_ROOM = 150
_SMALLEST_PART = 7


def dig(
    draft: Draft, dice: Dice, *, chambers: int = 50, dead_ends: int = 40, winding: int = 50
) -> list[Room]:
    count, rooms = draft.room_count(_CELLS_FOR_A_ROOM), []
    if wanted := count * chambers // 100:
        rooms = rectangles.dig(replace(draft, rooms=wanted), dice, room_width=9, room_height=5)
    in_rooms = mask_of((cell for room in rooms for cell in room.cells), draft.free.shape)
    free = {*cells_of(draft.free & ~widened(in_rooms))}
    junctions = sorted(cell for cell in free if cell[0] % 2 and cell[1] % 2)
    dug: set[Cell] = set()
    for start in junctions:
        if start not in dug:
            _carve(start, free, dug, winding, dice)
    for cell in junctions:
        if len(dug.intersection(beside(cell))) == 1 and not dice.chance(dead_ends):
            ways = [wall for wall, _ in _ways(cell, free).values() if wall not in dug]
            dug.update([dice.pick(ways)] if ways else ())
    passages = without_scraps(mask_of(dug, draft.free.shape), _SMALLEST_PART)
    draft.tiles[passages] = Tile.FLOOR
    return rooms + sectors(passages, count - len(rooms), dice)


def _ways(cell: Cell, free: set[Cell]) -> dict[Cell, tuple[Cell, Cell]]:
    """For each side on which a passage may go on, the wall there and the junction behind it."""
    x, y = cell
    ways = {(dx, dy): ((x + dx, y + dy), (x + 2 * dx, y + 2 * dy)) for dx, dy in SIDES}
    return {side: way for side, way in ways.items() if free.issuperset(way)}


def _carve(start: Cell, free: set[Cell], dug: set[Cell], winding: int, dice: Dice) -> None:
    """Digs to every junction that can be reached, depth first."""
    dug.add(start)
    stack, side = [start], SIDES[0]
    while stack:
        ways = {one: way for one, way in _ways(stack[-1], free).items() if way[1] not in dug}
        if not ways:
            stack.pop()
            continue
        if side not in ways or dice.chance(winding):
            side = dice.pick(list(ways))
        dug.update(ways[side])
        stack.append(ways[side][1])
