"""A formula whose result is too large for a float counts as the greatest value."""

import pytest

import cruor
from cruor.rules.limits import MAX_VALUE


@pytest.mark.parametrize(
    "huge", [" * ".join(["1000000000"] * 36), "floor(pow(10, 200)) * floor(pow(10, 200))"]
)
def test_it_can_be_halved_and_resisted(huge):
    effect = {
        "tags": ["fire"],
        "modifiers": {"defense": [{"add": huge}, {"multiply": 0.5}]},
        "resist": {"cold": huge},
        "on_turn": [{"damage": huge}],
    }
    content, ctx = (
        cruor.load_content(game="core", mods=[{"effects": {"vast": effect}}]),
        cruor.Quiet(),
    )
    giant = cruor.Creature("giant", MAX_VALUE, {"defense": 0}, resist={"fire": 50})
    cruor.apply_effect(giant, content.make_effect("vast"), ctx)
    assert (giant.stat("defense"), giant.resistance({"cold"})) == (MAX_VALUE // 2, 100)
    cruor.tick_effects(giant, ctx)
    assert (giant.hp, ctx.faults) == (MAX_VALUE // 2, {})
