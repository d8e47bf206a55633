import heapq
import random

import numpy as np
import pytest
from tcod.path import Pathfinder

from cruor import Creature
from cruor.roguelike.level import Level, cells_of
from cruor.roguelike.mapgen.connect import _NO_WAY, _cheapest_ways
from cruor.roguelike.mapgen.draft import inner_cells
from cruor.roguelike.paths import UNREACHABLE, Paths, distance_map, path_down, steps_between
from cruor.rules.dice import Dice
from cruor.rules.world import DIRECTIONS, cells_within, is_free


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
    distances = distance_map(level.walkable, [goal])
    for rat, cell in level.positions.items():
        assert paths.step_towards(rat, goal) == plainly_best_step(level, distances, cell, 1)
        assert paths.step_away(rat, goal) == plainly_best_step(level, distances, cell, -1)


@pytest.mark.parametrize("seed", range(6))
def test_on_a_large_level_the_step_is_that_of_a_map_of_all_of_it(seed):
    dice = random.Random(seed)
    # With so many walls, a near goal is often a long walk away, or out of reach.
    level = Level.from_rows(["".join(dice.choices(".#", k=110)) for _ in range(100)])
    floor, rat = cells_of(level.walkable), Creature("rat", 1, {})
    for goal in dice.sample(floor, 4):
        paths, distances = Paths(level), distance_map(level.walkable, [goal])
        for cell in filter(level.is_open, cells_within(goal, 20)[::7]):
            level.place(rat, cell)
            assert paths.step_towards(rat, goal) == plainly_best_step(level, distances, cell, 1)
        assert paths.step_away(rat, goal) == plainly_best_step(level, distances, cell, -1)


@pytest.fixture
def maps_made(monkeypatch):
    """The number of cells in each map of distances that is made, with its border."""
    sizes = []

    def counting(graph):
        sizes.extend(graph.shape)
        return Pathfinder(graph)

    monkeypatch.setattr("cruor.roguelike.paths.Pathfinder", counting)
    return sizes


def rat_on_open_ground(side):
    level, rat = Level.from_rows(["." * side] * side), Creature("rat", 1, {})
    level.place(rat, (side // 2, side // 2))
    return level, rat


def test_a_near_goal_costs_no_map_of_the_whole_level(maps_made):
    level, rat = rat_on_open_ground(120)
    assert Paths(level).step_towards(rat, (65, 60)) == (1, 0)
    assert maps_made == [27 * 27]


def test_a_map_of_distances_is_kept_only_while_it_is_used(maps_made):
    level, rat = rat_on_open_ground(20)
    paths = Paths(level)
    paths.step_towards(rat, (0, 0))
    for x in range(1, 20):
        level.scent.pass_round()
        paths.step_towards(rat, (x, 0))
        paths.step_towards(rat, (0, 0))
    assert len(maps_made) == 20
    paths.step_towards(rat, (1, 0))
    assert len(maps_made) == 21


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


def test_a_search_stops_at_a_limit_and_can_add_a_goal_to_an_earlier_map():
    costs = np.random.default_rng(0).integers(0, 4, (12, 9))
    first, both = distance_map(costs, [(1, 1)]), distance_map(costs, [(1, 1), (9, 7)])
    assert (distance_map(costs, [(1, 1)], at_most=70) == np.minimum(first, 70)).all()
    assert (distance_map(costs, [(9, 7)], at_most=first) == both).all()
    assert (both < first).any()


@pytest.mark.parametrize("seed", range(5))
def test_a_search_that_stops_at_its_ends_finds_their_true_distances(seed):
    rng = np.random.default_rng(seed)
    floor = rng.random((21, 15)) > 0.5
    start, *ends = (cells_of(floor)[at] for at in rng.permutation(floor.sum())[:8])
    whole = distance_map(floor, [start], straight=1, diagonal=1)
    assert steps_between(floor, start, ends) == [whole[end] for end in ends]


@pytest.mark.parametrize("seed", range(5))
def test_the_costs_of_corridors_are_exact_as_far_as_the_nearest_end(seed):
    rng, size = np.random.default_rng(seed), (21, 15)
    costs = rng.integers(0, 30, size) * inner_cells(size)
    starts, ends = np.zeros(size, dtype=bool), np.zeros(size, dtype=bool)
    starts[2, 3:6] = ends[15:18, 11] = True
    whole = distance_map(costs, starts, straight=1, diagonal=0)
    found = _cheapest_ways(np.where(costs, costs, _NO_WAY).astype(np.int32), starts, ends)
    is_near = whole <= whole[ends].min()
    assert (is_near == (found <= whole[ends].min())).all()
    assert (found[is_near] == whole[is_near]).all()
