import pytest

from cruor.roguelike.actors import Mind
from cruor.roguelike.sections import MONSTERS
from cruor.rules.inventory import Item
from tests.support.scenario import Scenario

ROOM = "##### #@..# #####"


def test_looking_goes_through_monsters_items_and_ground_and_takes_no_turn(content):
    game = Scenario(content, "######## #@....g# ########", mind=Mind.ASLEEP)
    game.give(game.monster, "poison", turns=4)
    game.level.drop((2, 1), Item(content.items["bandage"]))
    game.level.set_ground((3, 1), content.terrain["water"], 1)
    first = game.screen("x")
    assert all(words in first for words in ("[g]", "Its club can stun", "poison: Costs HP"))
    assert "bandage: Stops bleeding" in game.screen("x", "x")
    assert "water: Soaks" in game.screen("x", "tab", "tab")
    assert game.screen("x", "l", "escape") == game.screen()
    assert game.run.turns == 1


def test_looking_tells_nothing_of_the_unseen(content):
    game = Scenario(content, "##### #@#g# #####", mind=Mind.ASLEEP)
    assert "Unexplored." in game.screen("x", "l", "l")


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
def test_every_monster_and_every_ground_that_acts_is_explained(content, language):
    acting = [
        id for id, one in content.terrain.items() if one.on_enter or one.on_turn or one.hazard
    ]
    keys = {f"terrain.about.{id}" for id in acting}
    keys |= {f"monster.about.{id}" for id in content.table(MONSTERS)}
    assert keys <= content.languages[language].entries.keys()


def test_she_rests_until_she_is_whole(content):
    game = Scenario(content, ROOM)
    game.hero.hp -= 3
    assert "The rest is over. Turns: 8." in game.screen("r", 5.0)
    assert (game.hero.hp, game.run.turns) == (48, 9)
    assert "Iva needs no rest." in game.screen("r")
    assert game.run.turns == 9


def test_any_key_stops_a_rest_and_does_nothing_else(content):
    game = Scenario(content, ROOM)
    game.hero.hp = 10
    assert "Stopped." in game.screen("r", "l")
    assert (game.run.turns, game.dungeon.cell_of(game.hero)) == (2, (1, 1))


def test_harm_stops_a_rest(content):
    game = Scenario(content, ROOM)
    game.give(game.hero, "burn", power=2)
    assert "Stopped: Iva has lost 2 HP." in game.screen("r", 5.0)
    assert game.run.turns == 2


def test_she_rests_neither_before_an_enemy_nor_in_fire(content):
    watched, burning = Scenario(content, "###### #@..g# ######"), Scenario(content, ROOM)
    watched.hero.hp = burning.hero.hp = 30
    burning.level.set_ground((1, 1), content.terrain["fire"], 5)
    assert "Not with a goblin in sight." in watched.screen("r")
    assert "Danger is too near: fire." in burning.screen("r")
    assert watched.run.turns == burning.run.turns == 1
