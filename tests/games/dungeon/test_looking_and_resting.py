import pytest

from cruor.games.dungeon.play.actors import Mind
from cruor.games.dungeon.schema import MONSTERS
from cruor.world.level import Stack
from tests.support.scenario import Scenario

ROOM = "##### #@..# #####"


def test_looking_goes_through_monsters_items_and_ground_and_takes_no_turn(content):
    game = Scenario(content, "######## #@....g# ########", mind=Mind.ASLEEP)
    game.give(game.monster, "poison", turns=4)
    game.level.drop((2, 1), Stack(content.items["bandage"]))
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
    game.screen("r", *[None] * 7, "l")
    assert (game.hero.hp, game.run.turns, game.dungeon.cell_of(game.hero)) == (48, 10, (2, 1))


def test_any_key_stops_a_rest_and_does_nothing_else(content):
    game = Scenario(content, ROOM)
    game.hero.hp = 10
    game.screen("r", None, "l")
    assert (game.run.turns, game.dungeon.cell_of(game.hero)) == (3, (1, 1))


@pytest.mark.parametrize(
    ("drawing", "effect"), [(ROOM, "burn"), ("###### #@..g# ######", "shield")]
)
def test_harm_or_an_enemy_stops_a_rest(content, drawing, effect):
    game = Scenario(content, drawing)
    game.hero.hp = 30
    game.give(game.hero, effect)
    game.screen("r", ".")
    assert game.run.turns == 3
