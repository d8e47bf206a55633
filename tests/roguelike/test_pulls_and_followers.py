"""Where a pulled creature ends, and where an ally steps."""

import pytest

from cruor.roguelike.actors import Mind
from tests.support.scenario import Scenario

ROOM = "########### " + "#.........# " * 3 + "#....@....# " + "#.........# " * 2 + "###########"


def test_a_pull_ends_beside_the_puller_from_any_cell(modded):
    content = modded("""
        abilities:
          reel: {range: 4, on_use: [push: -3]}
        patch:
          classes: {barbarian: {abilities: [reel]}}
    """)
    for cell in [(7, 3), (6, 2), (9, 3), (2, 6), (8, 4), (8, 1)]:
        game = Scenario(content, ROOM)
        goblin = game.level.spawn("goblin", cell)
        goblin.base_stats["speed"], goblin.energy = 1, 0
        game.do("wait")
        assert game.do("ability", "reel", goblin.id)
        assert game.dungeon.distance_to(goblin) == 1, cell


@pytest.mark.parametrize(("side", "is_caught"), [("side: hero", False), ("", True)])
def test_an_ally_keeps_off_a_trap_that_an_enemy_walks_into(modded, side, is_caught):
    content = modded(f"monsters: {{hound: {{glyph: Ħ, hp: 50, {side}}}}}")
    game = Scenario(
        content,
        "######### #.......# #@.....Ħ# #.......# #########",
        mind=Mind.HUNTING if is_caught else Mind.WANDERING,
    )
    game.level.set_ground((5, 2), content.terrain["spike_trap"], 1)
    game.do("wait", times=5)
    assert (game.monster.hp < 50) is is_caught
    assert game.dungeon.distance_to(game.monster) <= game.dungeon.rules.follow_distance
