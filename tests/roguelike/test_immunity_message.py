"""The log says when an ability's damage meets an immunity."""

import pytest

from tests.support.scenario import Scenario

MOD = """
abilities: {spark: {tags: [shock], range: 5, on_use: [damage: 2]}}
effects:
  sparking: {turns: 9, abilities: [spark]}
  earthed: {turns: 9, immune: [shock]}
terrain: {live_wire: {tags: [shock], on_turn: [damage: 1]}}
"""


@pytest.mark.parametrize(
    ("is_immune", "line"),
    [(True, "The goblin is immune (spark)."), (False, "The goblin takes 2 damage (spark).")],
)
def test_an_ability_says_what_came_of_its_damage(shared_mod, is_immune, line):
    game = Scenario(shared_mod(MOD), "@..g")
    game.give(game.hero, "sparking")
    if is_immune:
        game.give(game.monster, "earthed")
    game.do("ability", "spark", game.monster.id)
    assert [one for one in game.lines() if "(spark)" in one] == [line]


def test_the_ground_does_not_say_it_in_every_turn(shared_mod):
    game = Scenario(shared_mod(MOD), "@...")
    game.give(game.hero, "earthed")
    game.level.set_ground((0, 0), game.content.terrain["live_wire"], 9)
    game.do("wait", times=3)
    assert "combat.immune" not in game.said
