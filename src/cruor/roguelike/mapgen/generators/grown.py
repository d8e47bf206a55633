"""Rooms of varied shape, each added to the wall of an earlier one, as in Brogue."""

from collections.abc import Callable, Sequence

from cruor.roguelike.drawings import SIDES, beside
from cruor.roguelike.level import cells_of
from cruor.roguelike.mapgen.draft import Draft, Room, rectangle
from cruor.rules.dice import Dice
from cruor.rules.world import DIRECTIONS, Cell

_CELLS_FOR_A_ROOM = 85
#: How many shapes are tried for each room, and how many places for each shape.
_SHAPE_TRIES, _PLACE_TRIES = 4, 40


def _centred(width: int, height: int) -> list[Cell]:
    return rectangle((-(width // 2), -(height // 2)), (width, height))


def _oval(across: int, down: int, centre: Cell = (0, 0)) -> list[Cell]:
    width, height = 2 * across + 1, 2 * down + 1
    return [
        (centre[0] + x, centre[1] + y)
        for x, y in _centred(width, height)
        if 4 * (x * x * height * height + y * y * width * width) <= width * width * height * height
    ]


def _box(dice: Dice) -> list[Cell]:
    return _centred(dice.roll(4, 9), dice.roll(3, 5))


def _cross(dice: Dice) -> list[Cell]:
    return _centred(2 * dice.roll(4, 6) + 1, 3) + _centred(dice.pick((3, 5)), dice.pick((5, 7)))


def _corner(dice: Dice) -> list[Cell]:
    width, height, arm = dice.roll(7, 11), dice.roll(5, 7), dice.roll(3, 4)
    upright = rectangle((dice.pick((0, width - arm)), 0), (arm, height))
    return upright + rectangle((0, dice.pick((0, height - 3))), (width, 3))


def _round(dice: Dice) -> list[Cell]:
    down = dice.roll(2, 3)
    return _oval(down + dice.roll(0, 2), down)


def _ring(dice: Dice) -> list[Cell]:
    across = dice.roll(4, 6)
    core = _centred(2 * across - 5, 3)
    return [cell for cell in _oval(across, 3) if cell not in core]


def _cavern(dice: Dice) -> list[Cell]:
    cells = _oval(3, 2)
    for _ in range(dice.roll(3, 5)):
        cells += _oval(dice.roll(1, 3), dice.roll(1, 2), (dice.roll(-4, 4), dice.roll(-2, 2)))
    return cells


_SHAPES: dict[str, Callable[[Dice], list[Cell]]] = {
    "box": _box,
    "cross": _cross,
    "corner": _corner,
    "round": _round,
    "ring": _ring,
    "cavern": _cavern,
}


def dig(
    draft: Draft,
    dice: Dice,
    *,
    shapes: Sequence[str] = ("box", *_SHAPES),
    corridors: int = 30,
    doors: int = 50,
) -> list[Room]:
    count, free = draft.room_count(_CELLS_FOR_A_ROOM), cells_of(draft.free)
    #: The free cells that touch no floor.
    clear = set(free)
    rooms: list[Room] = []
    for _ in range(count * _SHAPE_TRIES if free else 0):
        shape = sorted(set(_SHAPES[dice.pick(shapes)](dice)))
        length = dice.roll(3, 7) if dice.chance(corridors) else 1
        for _ in range(_PLACE_TRIES):
            side = dice.pick(SIDES)
            way = _way_out(dice.pick(rooms), side, length, dice) if rooms else [dice.pick(free)]
            entry = way.pop()
            if entry not in clear or not clear.issuperset(way[1:]):
                continue
            cells = _entered_at(shape, entry, side, dice)
            if clear.issuperset(cells) and all(draft.free[cell] for cell in way):
                draft.dig(cells + way)
                clear -= {near for cell in cells + way for near in beside(cell, DIRECTIONS)}
                rooms.append(Room(cells, doors))
                break
        if len(rooms) == count:
            break
    return rooms


def _way_out(room: Room, side: Cell, length: int, dice: Dice) -> list[Cell]:
    """A passage from one side of a room, and then the cell that it leads to."""
    (x, y), (dx, dy) = dice.pick(_edge(room.cells, side)), side
    return [(x + dx * step, y + dy * step) for step in range(1, length + 2)]


def _entered_at(shape: Sequence[Cell], entry: Cell, heading: Cell, dice: Dice) -> list[Cell]:
    """A shape, moved so that whoever comes to `entry` with this heading is on its near edge."""
    x, y = dice.pick(_edge(shape, (-heading[0], -heading[1])))
    return beside((entry[0] - x, entry[1] - y), shape)


def _edge(cells: Sequence[Cell], side: Cell) -> list[Cell]:
    farthest = max(x * side[0] + y * side[1] for x, y in cells)
    return [(x, y) for x, y in cells if x * side[0] + y * side[1] == farthest]
