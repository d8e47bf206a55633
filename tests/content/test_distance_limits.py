"""A push or a radius that is past its limit."""

import pytest

pytestmark = pytest.mark.core


@pytest.mark.parametrize("action", ["push: 50", "push: -21", "{heal: 1, to: {radius: 5 * 10}}"])
def test_a_distance_past_the_limit_gets_one_warning(modded, action):
    (warning,) = modded(f"effects: {{e: {{on_turn: [{action}]}}}}").warnings
    assert "20" in str(warning)
