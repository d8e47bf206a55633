import random

import pytest

from cruor import Creature
from cruor.rules.places import DIRECTIONS, is_free
from cruor.world.level import Level, cells_of
from cruor.world.paths import Paths


def plainly_best_step(level, distances, origin, sign):
    gains = {
        (dx, dy): sign * (distances.item(origin) - distances.item(cell))
        for dx, dy in DIRECTIONS
        if is_free(level, cell := (origin[0] + dx, origin[1] + dy))
    }
    return max((step for step in gains if gains[step] > 0), key=gains.get, default=None)


@pytest.mark.parametrize("seed", range(10))
def test_the_first_free_step_that_gains_most_is_taken_even_at_the_edge_of_a_map(seed):
    dice = random.Random(seed)
    level = Level.from_rows(["".join(dice.choices("..#", k=11)) for _ in range(7)])
    goal, *cells = dice.sample(cells_of(level.walkable), 20)
    for cell in cells:
        level.place(Creature("rat", 1, {}), cell)
    paths = Paths(level)
    distances = paths.distances_to(goal)
    for rat, cell in level.positions.items():
        assert paths.step_towards(rat, goal) == plainly_best_step(level, distances, cell, 1)
        assert paths.step_away(rat, goal) == plainly_best_step(level, distances, cell, -1)
