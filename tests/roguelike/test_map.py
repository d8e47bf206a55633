"""Moving, seeing, blood and stairs."""

import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.roguelike.level import Tile
from cruor.roguelike.level_save import level_to_data
from cruor.rules.inventory import Item
from cruor.runs.game import Start
from tests.support.creatures import give
from tests.support.scenario import Scenario


def test_a_door_hides_a_room_until_it_is_opened_and_then_it_is_remembered(content):
    game = Scenario(content, "####### #@.+.g# #######", mind=Mind.ASLEEP)
    game.ctx.rng.fix(chances=[False])
    assert game.picture()[1] == "#@.+"
    game.do("move", 1, 0, times=2)
    game.do("move", -1, 0)
    assert game.picture()[1] == "#.@'.g#"


def test_a_monster_out_of_sight_is_drawn_where_it_was_last_seen(content):
    game = Scenario(content, "###### #@..g# #.#### #.#### ######", mind=Mind.ASLEEP)
    game.ctx.rng.fix(chances=[False])
    game.do("move", 0, 1, times=2)
    game.level.place(game.monster, (3, 1))
    assert game.picture()[1] == "#...g#"


def test_a_wall_costs_no_turn(content):
    game = Scenario(content, "### #@# ###")
    assert not game.do("move", 1, 0)
    assert (game.run.turns, game.lines()) == (1, ["A wall is in the way."])


def test_blood_lands_only_on_clean_floor_and_hides_nothing(content):
    game = Scenario(content, "######### #@'.....# #########")
    game.level.drop((3, 1), Item(content.items["sword"]))
    game.level.corpses[4, 1] = "goblin"
    game.give(game.hero, "bleed", turns=9)
    game.do("move", 1, 0, times=6)
    assert game.picture()[1] == "#,')%,,@#"
    assert not game.level.blood[2:5, 1].any()


def test_out_of_sight_a_monster_bleeds_quietly_and_drops_nothing(shared_mod):
    content = shared_mod("patch: {monsters: {goblin: {drops: {club: 100}}}}")
    game = Scenario(content, "##### #@#g# #####", mind=Mind.ASLEEP)
    game.give(game.monster, "bleed", stacks=5, source=game.hero)
    game.do("wait", times=3)
    assert (game.said, game.level.items) == (["hero.unseen_kill"], {})
    assert (game.ctx.blood, game.level.blood[3, 1]) == (15, True)
    assert (list(game.level.corpses), game.hero.experience, game.dungeon.kills) == ([(3, 1)], 4, 1)


def test_in_sight_it_is_logged_and_leaves_loot(shared_mod):
    content = shared_mod("patch: {monsters: {goblin: {drops: {club: 100}}}}")
    game = Scenario(content, "###### #@..g# ######")
    game.give(game.monster, "bleed", stacks=5, power=5)
    game.do("wait")
    assert game.lines()[-2:] == ["The goblin bleeds (25).", "The goblin dies."]
    assert "club" in [stack.id for stack in game.level.items[4, 1]]


def test_stairs_go_both_ways_and_leave_things_as_they_were(content):
    run = GAME.start(content, Start(5))
    dungeon, hero = run.dungeon, run.dungeon.hero
    first = dungeon.level
    stairs = first.find(Tile.STAIRS_DOWN)
    first.place(hero, stairs)
    dungeon.ctx.view.look()
    give(content, hero, "shield", dungeon.ctx, turns=9, power=2)
    left = level_to_data(first), {one: first.position(one) for one in dungeon.floor.monsters}

    assert run.perform(("descend",))
    assert (dungeon.level.depth, dungeon.level.tile(dungeon.cell_of(hero))) == (2, Tile.STAIRS_UP)
    assert (hero.find_effect("shield").turns, hero.find_effect("shield").power) == (8, 2)
    assert not run.perform(("descend",))
    assert (level_to_data(first), first.positions) == left
    assert run.perform(("ascend",))
    assert (dungeon.level, dungeon.cell_of(hero)) == (first, stairs)


@pytest.mark.parametrize("command", [("fly",), ("move", 1), ("move", 5, 0), ("use", 3)])
def test_a_command_that_does_not_exist_is_an_error(content, command):
    with pytest.raises(ValueError, match=r"no command|not one step"):
        Scenario(content, "### #@# ###").do(*command)
