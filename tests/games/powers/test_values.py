"""Halving, dividing and growing."""

import pytest

import cruor
from cruor.games.powers.play.geometry import STEPS_A_SECOND
from cruor.games.powers.schema import DROPS, MAX_EXPONENT
from cruor.rules.limits import MAX_VALUE
from tests.support.powers import content, empty_run, enemy, give, new_run, steps


@pytest.mark.parametrize("seed", range(5))
def test_the_player_starts_as_a_2_with_enemies_moving_in_view(seed):
    run = new_run(seed)
    field = run.field
    before = {one: one.cell for one in field.enemies}
    steps(run, STEPS_A_SECOND)
    assert (field.player.value, len(before)) == (2, 4)
    assert all(field.shows(one) and one.cell != cell for one, cell in before.items())


def test_nothing_harms_the_player_for_just_five_seconds():
    run = new_run()
    field, player = run.field, run.field.player
    for _ in range(5 * STEPS_A_SECOND):
        assert cruor.hurt(player, 1000, field.ctx) == 0
        assert not cruor.apply_effect(player, field.content.make_effect("burn"), field.ctx)
        enemy(run, 1024, player.cell)
        before = player.hp
        steps(run)
        assert player.hp >= before
    assert cruor.hurt(player, 1, field.ctx) == 1


@pytest.mark.parametrize("seed", range(5))
def test_no_danger_is_waiting_as_the_five_seconds_end(seed):
    run = new_run(seed)
    steps(run, 6 * STEPS_A_SECOND)
    assert run.outcome is None


def test_damage_builds_up_until_it_halves_and_at_1_an_enemy_dies():
    run = empty_run()
    target, values = enemy(run, 8, (20, 0)), []
    for _ in range(8):
        cruor.hurt(target, 4, run.field.ctx)
        values.append(target.value)
    steps(run)
    assert (values, run.field.enemies) == ([8, 8, 4, 4, 2, 2, 2, 1], [])


def test_each_enemy_shot_halves_the_player_down_to_death():
    run = empty_run(8)
    enemy(run, 8, (17, 0), is_armed=True)
    values = [8]
    while run.outcome is None:
        steps(run)
        if run.field.player.value != values[-1]:
            values.append(run.field.player.value)
    assert (values, run.summary()[0].key) == ([8, 4, 2, 1], "powers.end.shot")
    assert (run.measures().killer, run.measures().cause) == ("eight", "shot")


@pytest.mark.parametrize(("mine", "its", "left"), [(64, 8, 8), (64, 32, 2), (8, 8, 1), (8, 512, 1)])
def test_a_touch_divides_the_player_once(mine, its, left):
    run = empty_run(mine)
    enemy(run, its, (6, 0), is_still=True)
    steps(run, 20, move=(1, 0))
    assert (run.field.player.value, run.outcome, run.score) == (
        left,
        "death" * (left == 1) or None,
        0,
    )


def test_a_touch_goes_by_the_present_value():
    run = empty_run(16)
    cruor.hurt(enemy(run, 512, (6, 0), is_still=True), 80, run.field.ctx)
    steps(run, 20, move=(1, 0))
    assert run.field.player.value == 8


def test_the_ending_names_the_divisor():
    run = empty_run()
    enemy(run, 32, (5, 0))
    steps(run, 40)
    assert content().text("en").render(run.summary()[0]) == "A touch divided you by 32."
    assert not run.perform(("step", 1, 0, 0, 0, 0))


def test_the_player_grows_by_killing_and_scores_the_first_value():
    run = empty_run(mod="patch: {powers: {rules: {drop_chance: 0}}}")
    values = []
    for value in (2, 2, 2, 1024):
        cruor.hurt(enemy(run, value, (20, 0)), 1000, run.field.ctx, source=run.field.player)
        steps(run)
        values.append(run.field.player.value)
    assert (values, run.score) == ([4, 4, 8, 16], 1030)


def test_kills_drop_all_three_kinds_of_thing():
    run, dropped = empty_run(), set()
    for _ in range(600):
        cruor.hurt(enemy(run, 2, (20, 0)), 10, run.field.ctx, source=run.field.player)
        steps(run)
        dropped |= {drop.kind for drop in run.field.drops}
    assert dropped == set(content().table(DROPS).values())
    tags = [content().effects[kind.effect].tags for kind in dropped if kind.effect]
    assert all(len(one & {"boost", "weapon_modifier"}) == 1 for one in tags)
    steps(run, 12 * STEPS_A_SECOND)
    assert not run.field.drops


def test_multipliers_stop_at_the_greatest_value_that_the_engine_holds():
    run = empty_run()
    give(run, "double")
    give(run, "quadruple")
    assert run.field.player.value == 16
    for _ in range(20):
        give(run, "quadruple")
    assert run.field.player.value == 2**MAX_EXPONENT <= MAX_VALUE < 2 ** (MAX_EXPONENT + 1)


def test_a_boost_lasts_its_seconds():
    run = empty_run()
    give(run, "haste")
    steps(run, 10 * STEPS_A_SECOND - 2)
    assert run.field.player.stat("speed") == 135
    steps(run)
    assert run.field.player.stat("speed") == 100


def test_a_warded_player_kills_by_ramming():
    run = empty_run()
    give(run, "ward")
    enemy(run, 64, (6, 0), is_still=True)
    steps(run, 10, move=(1, 0))
    assert (run.outcome, run.score) == (None, 64)


def test_a_great_kill_doubles_once_and_banks_less_than_the_next_doubling():
    run = empty_run()
    player = run.field.player
    cruor.hurt(enemy(run, 1024, (20, 0)), 10_000, run.field.ctx, source=player)
    steps(run)
    assert (player.value, player.growth) == (4, 1)
