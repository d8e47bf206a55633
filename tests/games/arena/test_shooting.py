"""Shots, hits, losses and points."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cruor.games.arena.play.run import STEP, restart
from cruor.games.arena.play.save import duel_to_data, restore_duel
from cruor.games.arena.schema import MAX_SHOTS
from tests.support.arena import arena_content, begin, staged, steps

ONCE = "if not done\n done = fire\nend"


@pytest.mark.parametrize("speed", [0, 5])
def test_a_shot_flies_10_a_cycle_whatever_the_ships_speed_for_450(speed):
    duel, _, _ = staged(ONCE, at=(300, 100, 90, speed))
    duel.step()
    (shot,) = duel.shots
    for cycle in range(1, 45):
        assert duel.shots == [shot]
        assert (shot.body.x, shot.body.y) == ((300 + 10 * cycle) % 600, 100)
        duel.step()
    assert (duel.shots, shot.body.x) == ([], 150)


@pytest.mark.parametrize(
    ("place", "hp"), [((560, 100), 4), ((560.1, 100), 5), ((300, 110), 4), ((300, 110.1), 5)]
)
def test_a_hit_takes_one_point_within_the_ships_radius(place, hp):
    duel, _, target = staged(ONCE, at=(100, 100, 90), against=(*place, 0))
    steps(duel, 50)
    assert (target.hp, duel.shots) == (hp, [])


def test_a_ships_own_shot_never_hurts_it():
    duel, ship, _ = staged(ONCE, at=(100, 100, 90))
    steps(duel, 5)
    ship.x = 200
    steps(duel, 45)
    assert ship.hp == 5


@given(st.floats(0, 600), st.floats(0, 360), st.floats(30, 290), st.floats(-9.9, 9.9))
def test_a_shot_never_jumps_over_a_ship_that_rifts_at_it(corner, direction, gap, aside):
    across, up = math.sin(math.radians(direction)), math.cos(math.radians(direction))
    x, y = corner + gap * across + aside * up, corner - gap * up + aside * across
    places = {"at": (corner, corner, direction), "against": (x % 600, y % 600, direction + 180, 5)}
    duel, _, target = staged(ONCE, "rift", **places)
    steps(duel, 20)
    assert target.hp == 4


def test_a_ship_that_was_in_the_shots_way_at_another_moment_isnt_hit():
    duel, _, target = staged(ONCE, at=(100, 100, 90), against=(200, 100, 0, 5))
    steps(duel, 45)
    assert target.hp == 5


def test_at_0_a_ship_reappears_and_the_other_scores_and_regains_its_shield():
    duel, winner, loser = staged(
        "fire", "n = n + 1", at=(100, 100, 90, 1), against=(150, 100, 90, 1)
    )
    winner.hp = 2
    steps(duel, 201)
    assert (loser.hp, winner.hp, winner.points) == (1, 2, 0)
    while not winner.points:
        duel.step()
    assert (loser.hp, loser.speed, loser.points, loser.is_alive) == (5, 0, 0, True)
    assert loser.y != 100
    assert loser.variables == {"n": duel.steps}
    assert (winner.x, winner.y, winner.speed, winner.direction) == (100 + duel.steps, 100, 1, 90)
    assert (winner.hp, winner.points) == (5, 1)


@pytest.mark.parametrize("speeds", [(0, 0), (0.1, 0), (0, 0.1)])
def test_both_can_be_destroyed_in_one_cycle_and_both_score(speeds):
    places = {"at": (100, 100, 90, speeds[0]), "against": (205, 100, 270, speeds[1])}
    duel, *ships = staged("fire", "fire", **places)
    for ship in ships:
        ship.hp = 1
    steps(duel, 10)
    assert [(ship.points, ship.hp, ship.speed) for ship in ships] == [(1, 5, 0)] * 2


def test_the_wait_after_a_rift_outlasts_the_ship_but_the_rift_doesnt():
    script = "n = n + 1\nif n == 1\n rift\nend\nif not first and fire\n first = n\nend"
    duel, ship, other = staged(script, ONCE, at=(100, 100, 0), against=(200, 100, 270))
    ship.hp = 1
    steps(duel, 10)
    assert (other.points, ship.stat("speed")) == (1, 100)
    steps(duel, 150)
    assert ship.variables["first"] == 151


@pytest.mark.parametrize(
    ("points", "outcome", "verdict"),
    [
        ((2, 1), "victory", "A beats B, 2 to 1."),
        ((0, 3), "defeat", "B beats A, 3 to 0."),
        ((1, 1), "draw", "A and B draw, 1 to 1."),
    ],
)
def test_a_round_lasts_its_cycles_and_the_most_points_wins(points, outcome, verdict):
    run = begin()
    assert run.duel.length == 9000
    run.perform(restart(3))
    for ship, scored in zip(run.duel.ships, points, strict=True):
        ship.points = scored
    assert [run.perform(STEP) and run.outcome for _ in range(4)] == [None, None, outcome, False]
    assert (run.turns, run.score) == (3, points[0])
    assert arena_content().text().render(run.summary()[0]) == verdict


@pytest.mark.parametrize(("gap", "hits"), [(114, 1), (116, 0)])
def test_a_shot_whose_range_ends_within_a_cycle_hits_nothing_past_it(write_mod, gap, hits):
    content = arena_content(write_mod("patch: {arenas: {standard: {shot: {range: 105}}}}"))
    duel, ship, _ = staged("fire", against=(100 + gap, 100, 0), at=(100, 100, 90), content=content)
    steps(duel, 20)
    assert ship.hits == hits


@pytest.fixture
def endless_fire(tmp_path):
    """A ship may fire in every cycle, and a shot lasts for 150."""
    (path := tmp_path / "mod.yaml").write_text(
        "game: arena\n"
        "patch: {arenas: {standard: {size: 9000, ship: {reload: 1}, shot: {speed: 1, range: 150}}}}"
    )
    return arena_content(path)


def test_a_ship_with_100_shots_in_flight_waits_for_one_to_end(endless_fire):
    duel, ship, other = staged("fired = fire", "fire", content=endless_fire)
    steps(duel, 150)
    assert (ship.shots_fired, other.shots_fired, ship.variables["fired"]) == (100, 100, 0)
    steps(duel, 1)
    assert (ship.shots_fired, ship.variables["fired"]) == (101, 1)
    for _ in range(200):
        duel.step()
        assert len(duel.shots) <= 2 * MAX_SHOTS


def test_a_save_with_more_shots_than_the_limit_keeps_them(endless_fire):
    duel, _, _ = staged("fire", content=endless_fire)
    steps(duel, 60)
    data = duel_to_data(duel)
    data["shots"] *= 5
    duel = restore_duel(endless_fire, data)
    steps(duel, 10)
    assert (len(duel.shots), duel.ships[0].shots_fired) == (300, 60)
