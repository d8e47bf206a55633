import math
from collections import namedtuple

import pytest

from cruor.games.powers.play.geometry import STEPS_A_SECOND, apart
from tests.support.powers import column, empty_run, enemy, give, lay, steps

PISTOL, MACHINE_GUN, SHOTGUN = 1, 2, 3
Trial = namedtuple("Trial", "volleys shots damage degrees")


def trial(weapon, *drops):
    """Five seconds of fire to the east."""
    run, seen, volleys = empty_run(), {}, 0
    for drop in drops:
        give(run, drop)
    for _ in range(5 * STEPS_A_SECOND):
        steps(run, aim=(10, 0), weapon=weapon)
        new = {id(shot): shot for shot in run.field.shots if id(shot) not in seen}
        seen, volleys = seen | new, volleys + bool(new)
    angles = [math.degrees(math.atan2(2 * one.body.dy, one.body.dx)) for one in seen.values()]
    (damage,) = {shot.damage for shot in seen.values()}
    return Trial(volleys, len(seen) // volleys, damage, max(angles) - min(angles))


def test_the_three_weapons_differ_as_they_should():
    pistol, machine_gun, shotgun = map(trial, (PISTOL, MACHINE_GUN, SHOTGUN))
    assert machine_gun.volleys >= 3 * pistol.volleys >= 9 * shotgun.volleys
    assert machine_gun.damage < pistol.damage < shotgun.damage
    assert pistol.degrees <= 2 < 15 < machine_gun.degrees < shotgun.degrees
    assert (pistol.shots, machine_gun.shots, shotgun.shots) == (1, 1, 5)


def test_modifiers_and_boosts_change_the_volleys():
    assert trial(PISTOL)[:3] == (15, 1, 10)
    assert trial(PISTOL, "heavy", "heavy").damage == 14
    assert trial(PISTOL, "rapid").volleys == 17
    assert trial(PISTOL, "frenzy").volleys == 29
    assert trial(PISTOL, "triple")[1:3] == (3, 7)


def test_changing_weapon_is_no_way_round_a_reload():
    run = empty_run()
    steps(run, aim=(1, 0), weapon=SHOTGUN)
    steps(run, 15, aim=(1, 0), weapon=MACHINE_GUN)
    assert run.field.shots == []


@pytest.mark.parametrize(("drops", "values"), [([], [16, 32, 32]), (["piercing"], [16, 16, 32])])
def test_a_shot_strikes_each_once_and_pierces_as_many_as_it_may(drops, values):
    run = empty_run()
    row = [enemy(run, 32, (x, 0), is_still=True) for x in (8, 14, 20)]
    for id in drops:
        give(run, id)
    steps(run, aim=(1, 0))
    steps(run, 15)
    assert [one.value for one in row] == values


def test_a_kill_by_burning_is_the_players():
    run = empty_run()
    enemy(run, 4, (8, 0), is_still=True)
    give(run, "incendiary")
    steps(run, aim=(1, 0))
    steps(run, 3 * STEPS_A_SECOND)
    assert (run.score, run.measures().on_others.damage) == (4, {"burn": 6})


@pytest.mark.parametrize("cell", [(20, 0), (0, -10), (-14, 7), (19, -3), (-3, 9)])
def test_a_shot_hits_the_cell_that_is_aimed_at(cell):
    run = empty_run()
    enemy(run, 2, cell, is_still=True)
    steps(run, aim=cell)
    steps(run, 10)
    assert run.score == 2


@pytest.mark.parametrize("direction", [(1, 0), (0, 1), (-1, -1)])
def test_speed_and_range_look_the_same_in_every_direction(direction):
    run = empty_run()
    steps(run, aim=direction)
    body = run.field.shots[0].body
    steps(run, STEPS_A_SECOND, move=direction)
    player = run.field.player
    assert apart((0, 0), (player.x, player.y)) == pytest.approx(15)
    assert apart((0, 0), (body.x, body.y)) == pytest.approx(34)


def test_a_wall_stops_a_shot_and_a_hole_does_not():
    scores = []
    for tiles in ("walls", "holes"):
        run = empty_run()
        lay(run, **{tiles: column(5)})
        enemy(run, 2, (10, 0), is_still=True)
        steps(run, 10, aim=(1, 0))
        scores.append(run.score)
    assert scores == [0, 2]


@pytest.mark.parametrize("command", [("step",), ("step", 2, 0, 0, 0, 0), ("fire", 0, 0, 0, 0, 0)])
def test_another_command_is_refused(command):
    with pytest.raises(ValueError, match="no command"):
        empty_run().perform(command)
