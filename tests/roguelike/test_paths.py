import heapq
import random

import numpy as np
import pytest

from cruor import Creature
from cruor.roguelike.level import Level, cells_of
from cruor.roguelike.paths import UNREACHABLE, Paths, distance_map, path_down
from cruor.rules.dice import Dice
from cruor.rules.world import DIRECTIONS, is_free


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


def plain_distances(costs, goals, straight, diagonal):
    distances, queue = np.full(costs.shape, UNREACHABLE), [(0, goal) for goal in goals]
    cells = set(cells_of(costs > 0))
    while queue:
        so_far, (x, y) = heapq.heappop(queue)
        if so_far < distances[x, y]:
            distances[x, y] = so_far
            for dx, dy in DIRECTIONS:
                cell, length = (x + dx, y + dy), diagonal if dx and dy else straight
                if length and cell in cells:
                    heapq.heappush(queue, (so_far + length * costs.item(cell), cell))
    return distances


@pytest.mark.parametrize(("straight", "diagonal"), [(10, 11), (1, 0)])
@pytest.mark.parametrize("seed", range(8))
def test_the_librarys_distances_are_the_shortest(seed, straight, diagonal):
    dice = Dice(seed)
    costs = np.array([[dice.pick((0, 0, 1, 1, 1, 3, 100)) for _ in range(9)] for _ in range(14)])
    goals = [(dice.roll(0, 13), dice.roll(0, 8)) for _ in range(1 + seed % 3)]
    found = distance_map(costs, goals, straight=straight, diagonal=diagonal)
    assert found.tolist() == plain_distances(costs, goals, straight, diagonal).tolist()


def test_of_equal_paths_the_same_one_is_always_taken():
    room = np.ones((3, 3), dtype=bool)
    square = distance_map(room, [(1, 1)], diagonal=0)
    assert path_down(square, (0, 0), diagonal=False) == [(0, 0), (1, 0), (1, 1)]
    assert path_down(square, (2, 2), diagonal=False) == [(2, 2), (1, 2), (1, 1)]
    room[1, 1] = False
    assert path_down(distance_map(room, [(1, 0)]), (1, 2)) == [(1, 2), (0, 1), (1, 0)]
    assert path_down(distance_map(room, [(2, 1)]), (0, 1)) == [(0, 1), (1, 0), (2, 1)]


def test_a_path_from_where_no_goal_can_be_reached_goes_nowhere():
    distances = distance_map(np.array([[True, False, True]]), [(0, 0)])
    assert path_down(distances, (0, 2)) == [(0, 2)]
