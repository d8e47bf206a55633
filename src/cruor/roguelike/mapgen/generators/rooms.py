"""Rectangular rooms, some with pillars. They lie on odd coordinates, as a maze's passages do."""

from cruor.roguelike.mapgen.draft import Draft, Mask, Room, area, corners_for, pick_cell, rectangle
from cruor.rules.dice import Dice
from cruor.rules.world import Cell

_CELLS_FOR_A_ROOM = 150
_SMALLEST = 5, 3


def dig(
    draft: Draft,
    dice: Dice,
    *,
    room_width: int = 13,
    room_height: int = 7,
    doors: int = 60,
    pillars: int = 30,
) -> list[Room]:
    free, rooms = draft.free.copy(), []
    for _ in range(draft.room_count(_CELLS_FOR_A_ROOM)):
        size = _odd(_SMALLEST[0], room_width, dice), _odd(_SMALLEST[1], room_height, dice)
        corner = _place(size, free, dice) or _place(size := _SMALLEST, free, dice)
        if corner is None:
            break
        cells = rectangle(corner, size)
        if min(size) >= 5 and dice.chance(pillars):
            (left, top), (right, bottom) = cells[0], cells[-1]
            posts = {(x, y) for x in (left + 1, right - 1) for y in (top + 1, bottom - 1)}
            cells = [cell for cell in cells if cell not in posts]
        draft.dig(cells)
        rooms.append(Room(cells, doors))
    return rooms


def _odd(least: int, most: int, dice: Dice) -> int:
    return 2 * dice.roll(least // 2, (most - 1) // 2) + 1


def _place(size: Cell, free: Mask, dice: Dice) -> Cell | None:
    """Picks a room's corner, and takes the room and the rock round it out of `free`."""
    corners = corners_for(size, free)
    corners[::2] = corners[:, ::2] = False
    if not corners.any():
        return None
    corner = pick_cell(corners, dice)
    free[area(corner, size, margin=2)] = False
    return corner
