"""A monster that dies by accident gives experience only if the hero sees it, or has harmed it."""

import pytest

from cruor.roguelike.actors import Mind
from tests.support.scenario import Scenario


@pytest.mark.parametrize(
    ("row", "is_hurt", "kills"), [("#@.g#", False, 1), ("#@#g#", False, 0), ("#@#g#", True, 1)]
)
def test_a_death_with_no_killer(content, row, is_hurt, kills):
    game = Scenario(content, f"##### {row} #####", mind=Mind.ASLEEP)
    game.monster.hp, game.monster.is_hurt_by_hero = 1, is_hurt
    game.give(game.monster, "poison")
    game.do("wait")
    assert not game.monster.is_alive
    assert (game.dungeon.kills, game.hero.experience) == (kills, kills * game.monster.experience)
    assert ("hero.unseen_kill" in game.said) == is_hurt
