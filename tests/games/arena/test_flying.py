"""A ship's orders and senses, number by number."""

import math

import pytest

from cruor.games.arena.game import GAME
from tests.support.arena import begin, staged, steps

SENSES = "v = enemy_visible\na = enemy_angle\nd = enemy_distance"


def test_ships_start_at_rest_in_random_places_with_five_points_of_shield():
    ships = [ship for seed in range(100) for ship in begin(seed=seed).duel.ships]
    assert {(ship.speed, ship.hp) for ship in ships} == {(0, 5)}
    assert len({(ship.x, ship.y) for ship in ships}) == 200
    assert {(ship.x // 200, ship.y // 200) for ship in ships} == {
        (x, y) for x in range(3) for y in range(3)
    }


def test_a_second_has_fifty_cycles_and_both_scripts_run_in_each():
    duel, first, second = staged("n = n + 1", "n = n + 2")
    steps(duel, GAME.steps_a_second)
    assert (first.variables, second.variables) == ({"n": 50}, {"n": 100})


@pytest.mark.parametrize(
    ("direction", "place"), [(0, (2, 597)), (90, (7, 2)), (180, (2, 7)), (270, (597, 2))]
)
def test_a_ship_moves_the_way_it_points_and_the_field_wraps_at_600(direction, place):
    duel, ship, _ = staged(at=(2, 2, direction, 5))
    duel.step()
    assert (ship.x, ship.y) == place
    steps(duel, 119)
    assert (ship.x, ship.y) == (2, 2)


def test_faster_goes_from_0_to_5_in_250_cycles_and_no_further():
    duel, ship, _ = staged("faster")
    steps(duel, 249)
    assert ship.speed == 4.98
    duel.step()
    assert ship.speed == 5
    steps(duel, 10)
    assert ship.speed == 5


def test_slower_stops_at_0():
    duel, ship, _ = staged("slower", at=(0, 0, 0, 5))
    steps(duel, 250)
    assert ship.speed == 0
    duel.step()
    assert ship.speed == 0


@pytest.mark.parametrize(
    ("script", "change"),
    [
        ("faster", 0.02),
        ("faster(2.5)", 0.05),
        ("faster(-1)", -0.02),
        ("slower(2)", -0.04),
        ("slower(-3)", 0.06),
        ("faster\nfaster\nslower(0.5)", 0.03),
        ("faster(1000)", 0.1),
        ("faster\n" * 20, 0.1),
        ("slower(4)\nslower(4)", -0.1),
        ("faster(pow(10, 999))", 0.1),
    ],
)
def test_speed_changes_by_a_fiftieth_of_the_impulse_and_by_a_tenth_at_most(script, change):
    duel, ship, _ = staged(script, at=(0, 0, 0, 2))
    duel.step()
    assert ship.speed == pytest.approx(2 + change)


def test_at_rest_right_turns_a_full_circle_in_300_cycles():
    duel, ship, _ = staged("right")
    steps(duel, 299)
    assert ship.direction == 358.8
    duel.step()
    assert ship.direction == 0


@pytest.mark.parametrize(
    ("script", "speed", "direction"),
    [
        ("left", 0, 358.8),
        ("right(2)", 0, 2.4),
        ("right(-2)", 0, 357.6),
        ("left(-1)", 0, 1.2),
        ("right(3)\nleft", 0, 2.4),
        ("right(99)", 0, 6),
        ("left\n" * 9, 0, 354),
        ("right(99)", 2, 2),
        ("right(99)", 0.5, 4),
        ("right", 5, 1),
    ],
)
def test_a_turn_is_1_2_times_the_amount_and_6_over_1_plus_speed_at_most(script, speed, direction):
    duel, ship, _ = staged(script, at=(0, 0, 0, speed))
    duel.step()
    assert ship.direction == direction


def test_senses_hold_still_while_a_script_runs():
    script = "faster(5)\nright(5)\nd = direction\ns = speed\ne = energy"
    duel, ship, _ = staged(script, at=(0, 0, 30, 2))
    ship.hp = 3
    duel.step()
    assert ship.variables == {"d": 30, "s": 2, "e": 3}


@pytest.mark.parametrize(
    ("place", "enemy", "senses"),
    [
        ((300, 300, 0), (300, 200), (1, 0, 100)),
        ((300, 300, 0), (400, 200), (1, 45, 100 * math.sqrt(2))),
        ((300, 300, 0), (200, 300), (1, -90, 100)),
        ((300, 300, 0), (400, 300), (1, 90, 100)),
        ((300, 300, 0), (400, 300.1), (0, 0, 0)),
        ((300, 300, 0), (200, 300.1), (0, 0, 0)),
        ((300, 300, 0), (300, 400), (0, 0, 0)),
        ((300, 300, 350), (300, 200), (1, 10, 100)),
        ((300, 300, 90), (540, 480), (1, math.degrees(math.atan(0.75)), 300)),
        ((300, 300, 90), (540, 480.1), (0, 0, 0)),
        ((590, 10, 90), (40, 10), (1, 0, 50)),
        ((10, 10, 0), (580, 580), (1, -45, 30 * math.sqrt(2))),
        ((590, 10, 270), (40, 10), (0, 0, 0)),
        ((10, 10, 200), (10, 10), (1, 0, 0)),
    ],
)
def test_the_enemy_is_seen_within_300_and_the_180_degrees_ahead(place, enemy, senses):
    duel, ship, _ = staged(SENSES, at=place, against=(*enemy, 0))
    duel.step()
    assert tuple(ship.variables.values()) == pytest.approx(senses)


def test_both_see_the_field_as_it_was_before_either_moved():
    duel, first, second = staged(SENSES, SENSES, at=(100, 100, 90, 5), against=(200, 100, 270, 5))
    duel.step()
    assert first.variables == second.variables == {"v": 1, "a": 0, "d": 100}


def test_a_rift_quickly_reaches_two_and_a_half_times_the_speed_and_ends():
    duel, ship, _ = staged("if not n\n rift\nend\nn = 1\ns = speed", at=(0, 0, 90, 4))
    strides = []
    for _ in range(40):
        before = ship.x
        duel.step()
        strides.append(ship.x - before)
        assert ship.variables["s"] == ship.speed == 4
    assert strides == [6, 8, *[10] * 28, *[4] * 10]


def test_a_rift_passes_the_top_speed():
    duel, ship, _ = staged("rift", at=(0, 0, 90, 5))
    steps(duel, 5)
    assert ship.dx == 12.5


def cycles_that_answer(script, count):
    duel, ship, _ = staged(f"n = n + 1\n{script}")
    answers = []
    for cycle in range(1, count + 1):
        duel.step()
        answers += [cycle] * int(ship.variables["did"])
    return answers


def test_fire_starts_ready_and_works_once_in_50_cycles():
    assert cycles_that_answer("did = fire + fire", 120) == [1, 51, 101]


def test_for_150_cycles_from_a_rift_there_is_no_other_and_no_shot():
    assert cycles_that_answer("did = rift + rift", 320) == [1, 151, 301]
    assert cycles_that_answer("if n == 1\n rift\nend\ndid = fire", 210) == [151, 201]
