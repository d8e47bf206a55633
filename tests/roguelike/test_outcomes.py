"""Trying the ways in which dice can fall."""

import pytest

from cruor.roguelike.forecast.outcomes import Allowance, Range, explore


def range_of(trial, most=200):
    futures = explore(trial, float, most=most, samples=8)
    return tuple(Range.of(futures)), futures.is_exact


@pytest.mark.parametrize(
    ("trial", "ends"),
    [
        (lambda dice: 7, (7, 7)),
        (lambda dice: dice.roll(1, 6) - dice.roll(1, 6), (-5, 5)),
        (lambda dice: 10 * (dice.roll(1, 6) == 3), (0, 10)),
        (lambda dice: dice.roll(1, 4) if dice.chance(1) else 0, (0, 4)),
        (lambda dice: sum(dice.roll(1, 2) for _ in range(dice.roll(1, 3))), (1, 6)),
    ],
)
def test_few_dice_give_the_exact_range_whichever_way_they_count(trial, ends):
    assert range_of(trial) == (ends, True)


def test_chances_are_exact_and_never_rounded_to_a_certainty():
    futures = explore(lambda dice: dice.roll(1, 4) * dice.chance(80), float, most=9, samples=1)
    assert futures.percent(lambda n: n > 2) == 40
    rare = explore(lambda dice: dice.chance(0.01), float, most=9, samples=1)
    assert (rare.percent(bool), rare.percent(lambda yes: not yes)) == (1, 99)


def test_many_dice_that_pull_both_ways_still_reach_both_ends():
    def opposed(dice):
        return sum(dice.roll(1, 6) - dice.roll(1, 6) for _ in range(6))

    def shielded(dice):
        return sum(dice.roll(1, 8) - dice.roll(1, 4) for _ in range(60))

    assert range_of(opposed) == ((-30, 30), False)
    assert range_of(shielded) == ((-180, 420), False)


def test_a_sampled_chance_is_close():
    def trial(dice):
        return dice.chance(85), dice.roll(1, 1000)

    futures = explore(trial, lambda future: future[1], most=10, samples=40)
    assert (futures.percent(lambda future: future[0]), futures.is_exact) == (85, False)


def test_a_python_effect_may_use_any_method_of_the_generator():
    assert range_of(lambda dice: int(dice.uniform(0, 10))) == ((0, 9), False)


def test_costly_trials_are_few():
    trials = []

    def trial(dice):
        trials.append(dice)
        dice.effort += 15_000
        return dice.roll(1, 100)

    assert range_of(trial) == ((1, 100), False)
    assert len(trials) == 6  # One for each of the four stages, and the two extremes.


def test_a_search_whose_trials_are_too_costly_to_finish_gives_up_early():
    allowance = Allowance(80_000)

    def trial(dice):
        return sum(dice.roll(1, 6) for _ in range(20_000))

    assert not explore(trial, float, most=36, samples=8, allowance=allowance).is_known
    assert allowance.left > 60_000


@pytest.mark.parametrize("work", [300, 600, 1200, 2400])
def test_an_estimate_from_few_samples_has_the_true_chance_to_hit(work):
    def blow(dice):
        dice.spend(work)
        return dice.roll(1, 500) if dice.chance(86) else 0

    futures = explore(blow, float, most=200, samples=40)
    assert (futures.is_exact, futures.percent(bool)) == (False, 86)
