"""Maps that are drawn as rows of characters, and groups of cells that touch."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from cruor.rules.world import DIRECTIONS, Cell

T = TypeVar("T")

WALL, FLOOR, DOOR, START, STAIRS = "#", ".", "+", "<", ">"
SIDES = DIRECTIONS[:4]


def marks_of(rows: Iterable[str]) -> dict[Cell, str]:
    """Each cell's character, in reading order. A space is no cell."""
    return {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "}


def size_of(cells: Collection[Cell]) -> Cell:
    xs, ys = zip(*cells, strict=True)
    return max(xs) + 1, max(ys) + 1


def beside(cell: Cell, steps: Iterable[Cell] = SIDES) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in steps]


def groups(cells: Iterable[Cell], steps: Collection[Cell] = DIRECTIONS) -> list[list[Cell]]:
    """Splits cells into groups, in each of which every cell can be reached from the others."""
    left = set(cells)
    return [flood([first], left, steps) for first in sorted(left) if first in left]


def flood(
    starts: Iterable[Cell], left: set[Cell], steps: Collection[Cell] = DIRECTIONS
) -> list[Cell]:
    """Returns the starts and the cells of `left` that they lead to, and removes those from it."""
    group = list(starts)
    left.difference_update(group)
    for x, y in group:
        for dx, dy in steps:
            if (near := (x + dx, y + dy)) in left:
                left.remove(near)
                group.append(near)
    return group


def outside_of(cells: Collection[Cell]) -> set[Cell]:
    """The cells round a drawing, without any holes that it encloses."""
    width, height = size_of(cells)
    frame = ((x, y) for x in range(-1, width + 1) for y in range(-1, height + 1))
    return set(groups((cell for cell in frame if cell not in cells), SIDES)[0])


def shifted(cells: Mapping[Cell, T], by: Cell) -> dict[Cell, T]:
    return {(x + by[0], y + by[1]): value for (x, y), value in cells.items()}


def oriented(cells: Mapping[Cell, T], turns: int, is_mirrored: bool) -> dict[Cell, T]:
    """A drawing after quarter turns clockwise and any mirroring, with its corner at (0, 0)."""
    moved = {(-x if is_mirrored else x, y): value for (x, y), value in cells.items()}
    for _ in range(turns):
        moved = {(-y, x): value for (x, y), value in moved.items()}
    return shifted(moved, (-min(x for x, _ in moved), -min(y for _, y in moved)))
