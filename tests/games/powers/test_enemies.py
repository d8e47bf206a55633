import math
from itertools import pairwise

import pytest

import cruor
from cruor.games.powers.play.ai import is_taking_aim, is_winding_up
from cruor.games.powers.play.geometry import STEPS_A_SECOND, apart, bearing
from tests.support.powers import NEVER, empty_run, enemy, new_run, steps

HERE = (0, 0)
GREAT = 2**29


def track(value, start, seconds):
    """Where an enemy is after each step, while the player stands still."""
    run = empty_run(GREAT)
    one, places = enemy(run, value, start), []
    while one.is_alive and len(places) < seconds * STEPS_A_SECOND:
        steps(run)
        places.append((one.x, one.y))
    return places


def strides(places):
    return [apart(*pair) for pair in pairwise(places)]


def test_the_last_digit_fixes_colour_and_behaviour_and_they_stay():
    run = empty_run()
    made = {2**n: enemy(run, 2**n, (30, n)) for n in range(1, 13)}
    looks = {(value % 10, one.kind.behaviour, one.kind.colour) for value, one in made.items()}
    assert [len(set(part)) for part in zip(*looks, strict=True)] == [len(looks)] * 3 == [4] * 3
    shrunk, before = made[1024], (made[1024].kind, made[1024].size)
    cruor.hurt(shrunk, 9 * shrunk.toughness, run.field.ctx)
    assert (shrunk.value, shrunk.kind, shrunk.size) == (2, *before)


def test_a_2_runs_straight_at_the_player():
    places = track(32, (30, 0), 10)
    assert {round(y, 6) for _, y in places} == {0}
    assert apart(HERE, places[-1]) < 7


def test_a_4_circles():
    places = track(64, (13, 0), 13)
    assert all(12 < apart(HERE, place) < 15 for place in places)
    assert len({bearing(HERE, place) // (math.pi / 2) for place in places}) == 4


@pytest.mark.parametrize("start", [(35, 0), (8, 0), (0, 14)])
def test_an_8_keeps_its_distance_and_stays_in_view(start):
    places = track(8, start, 6)
    assert places[-1] == places[-20]
    assert 16 <= apart(HERE, places[-1]) <= 19


def test_a_6_stands_and_then_charges_where_the_player_was():
    run = empty_run()
    one = enemy(run, 16, (15, 0))
    steps(run, 15, move=(0, 1))
    assert (is_winding_up(run.field, one), one.cell) == (True, (15, 0))
    steps(run, 20)
    assert (one.cell[0] < 0, one.cell[1] <= 1, run.outcome) == (True, True, None)


def test_the_body_is_as_wide_as_the_present_digits():
    run = empty_run()
    one = enemy(run, 1024, (10, 0), is_still=True)

    def covered():
        return [x for x in range(20) if run.field.enemy_on(x, 0)]

    assert covered() == [9, 10, 11, 12]
    cruor.hurt(one, 4 * one.toughness, run.field.ctx)
    assert (one.value, covered()) == (64, [10, 11])


def test_more_digits_move_faster():
    paces = [strides(track(value, (38, 0), 1))[0] for value in (2, 32, 512, 8192, 131072)]
    assert paces == sorted(set(paces))


def test_more_digits_dodge_more():
    def dodges(value):
        run, count = empty_run(), 0
        for _ in range(150):
            run.field.enemies.clear()
            run.field.shots.clear()
            run.field.player.reload = 0
            one = enemy(run, value, (18, 0))
            steps(run, aim=(1, 0), weapon=3)
            count += one.y != 0
        return count

    counts = [dodges(value) for value in (8, 128, 32768)]
    assert 0 == counts[0] < counts[1] < counts[2]


def test_the_digits_set_the_speed_and_pattern_of_fire():
    speeds, patterns = [], []
    for value in (8, 32, 128, 2048, 32768):
        run = empty_run(GREAT)
        enemy(run, value, (36, 0), is_armed=True)
        while not run.field.shots:
            steps(run)
        speeds.append(run.field.shots[0].body.travelled)
        patterns.append(len(run.field.shots))
    assert (speeds, patterns) == (sorted(set(speeds)), [1, 1, 3, 9, 5])


def test_an_enemy_is_seen_to_take_aim_for_half_a_second_before_it_fires():
    run = empty_run()
    one, seen = enemy(run, 8, (0, 16)), 0
    one.reload = 0
    while not run.field.shots:
        steps(run)
        seen += run.field.shows(one) and is_taking_aim(run.field, one)
    assert seen == STEPS_A_SECOND // 2


def late_run(second):
    run = new_run(1)
    run.field.ctx.steps = second * STEPS_A_SECOND
    return run


def test_enemies_arrive_out_of_view_never_merge_and_their_shots_are_all_in_view():
    run = late_run(200)
    field, known, shots = run.field, set(run.field.enemies), 0
    for _ in range(400):
        field.player.double(29)
        steps(run)
        assert not any(field.is_in_sight(one.cell) for one in field.enemies if one not in known)
        assert all(field.is_in_sight(shot.body.cell) for shot in field.shots)
        known, shots = set(field.enemies), shots + len(field.shots)
        cells = [(x, one.cell[1]) for one in known for x in one.columns()]
        cells += [(one.columns().stop, one.cell[1]) for one in known]
        assert len(cells) == len(set(cells))
    assert (len(known) > 10, shots > 100) == (True, True)


def test_greater_values_arrive_as_the_run_goes_on():
    def mean_exponent(second):
        run, exponents = late_run(second), []
        while len(exponents) < 30:
            run.field.enemies.clear()
            run.field.next_arrival, run.field.next_change = 0, NEVER
            steps(run)
            exponents += [one.exponent for one in run.field.enemies]
        return sum(exponents) / len(exponents)

    means = [mean_exponent(second) for second in (0, 40, 100, 160, 300, 100_000)]
    assert (means, means[-1]) == (sorted(set(means)), 29)
