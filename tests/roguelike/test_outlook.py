"""When an effect with no end leaves an outlook exact."""

import pytest

from cruor.roguelike.forecast.hero import outlook_of
from tests.support.scenario import Scenario


def test_a_trolls_regrowth_is_exact(content):
    scene = Scenario(content, "@.T")
    troll = scene.monsters[0]
    troll.hp = 5
    assert outlook_of(scene.dungeon, troll).is_exact
    scene.give(troll, "poison", turns=2, power=1)
    poisoned = outlook_of(scene.dungeon, troll)
    assert poisoned.is_exact
    assert poisoned.loss.high > 0


@pytest.mark.parametrize(
    "keys",
    [
        "on_turn: [heal: 1, {if: age > 5000, damage: 1}]",
        "on_turn: [{if: age < 5000, heal: 1, else: [damage: 1]}]",
        "on_turn: [do: [heal: 1, {if: age > 5000, damage: 1}]]",
        "on_turn: [heal: age > 5000], on_give_heal: [damage: 9]",
        "on_turn: [heal: 1], modifiers: {max_hp: -(age > 5000)}",
    ],
)
def test_one_that_may_do_harm_later_is_an_estimate(modded, keys):
    scene = Scenario(modded(f"game: dungeon\neffects: {{t: {{turns: forever, {keys}}}}}"), "@.g")
    scene.give(scene.monsters[0], "t")
    assert not outlook_of(scene.dungeon, scene.monsters[0]).is_exact
