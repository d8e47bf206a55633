import pytest

from cruor.tools.sim.figures import change_interval, rate_interval


@pytest.mark.parametrize(
    ("wins", "runs", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_wilsons_interval(wins, runs, interval):
    assert rate_interval(wins, runs) == pytest.approx(interval, abs=1e-4)


def test_a_change_is_told_from_chance_by_the_seeds_that_changed_sides():
    assert change_interval(0, 0, 98) == pytest.approx((-0.0277, 0.0277), abs=1e-4)
    assert change_interval(12, 0, 100)[0] > 0
    assert change_interval(0, 12, 100)[1] < 0
    assert change_interval(36, 24, 100)[0] < 0
