import hashlib
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from cruor.roguelike.level import Level, cells_of
from cruor.roguelike.sight import field_of_view
from cruor.rules.dice import Dice


def rubble(seed, width=13, height=11):
    dice = Dice(seed)
    walls = dice.pick((4, 12, 30))
    rows = [["#" if dice.chance(walls) else "." for _ in range(width)] for _ in range(height)]
    return Level.from_rows(["".join(row) for row in rows])


def drawn(rows, radius):
    level = Level.from_rows(rows)
    [origin] = [(row.index("@"), y) for y, row in enumerate(rows) if "@" in row]
    visible = field_of_view(level, origin, radius)
    return [
        "".join(glyph if visible[x, y] else " " for x, glyph in enumerate(row))
        for y, row in enumerate(rows)
    ]


def is_line_blocked(level, start, end):
    """Whether the line between two centres passes through the middle of a wall's cell."""
    length = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    for step in range(1, length):
        point = [a + Fraction((b - a) * step, length) for a, b in zip(start, end, strict=True)]
        is_on_an_edge = any(part.denominator == 2 for part in point)
        if not is_on_an_edge and not level.is_open(tuple(map(round, point))):
            return True
    return False


def test_a_pillar_casts_a_widening_shadow_and_the_view_is_round():
    rows = [*["........."] * 3, "@.#......", *["........."] * 3]
    assert drawn(rows, 7) == [
        ".......  ",
        "........ ",
        ".....    ",
        "@.#      ",
        ".....    ",
        "........ ",
        ".......  ",
    ]


def test_every_wall_of_a_room_shows_and_nothing_behind_it():
    rows = ["#######..", "#@....#..", "#.....+..", "#######.."]
    assert drawn(rows, 50) == [row[:7] + "  " for row in rows]


@pytest.mark.parametrize("radius", [0, 1])
def test_the_next_cells_always_show(radius):
    assert drawn([".....", ".#...", "..@..", ".....", "....."], radius) == [
        "     ",
        " #.. ",
        " .@. ",
        " ... ",
        "     ",
    ]


@pytest.mark.parametrize("seed", range(6))
def test_two_floor_cells_see_each_other_or_neither_does_and_never_through_a_wall(seed):
    level = rubble(seed)
    views = {cell: field_of_view(level, cell, 9) for cell in cells_of(level.walkable)}
    for one, another in combinations(views, 2):
        assert views[one][another] == views[another][one]
        if views[one][another] and one[0] % 4 == 0:
            assert not is_line_blocked(level, one, another)


@pytest.mark.parametrize("seed", range(6))
def test_a_short_sight_is_the_near_part_of_a_long_one(seed):
    level, (x, y) = rubble(seed), np.indices((13, 11))
    for cell in cells_of(level.walkable)[::5]:
        is_near = (x - cell[0]) ** 2 + (y - cell[1]) ** 2 <= 12
        whole = field_of_view(level, cell, 10**9)
        assert (field_of_view(level, cell, 3) == whole & is_near).all()


def test_the_views_are_the_same_on_every_machine():
    views = hashlib.sha256()
    for level in map(rubble, range(10)):
        for cell in cells_of(level.walkable)[::3]:
            views.update(field_of_view(level, cell, 8).tobytes())
    assert views.hexdigest()[:16] == "45cd80664ea1a4a6"
