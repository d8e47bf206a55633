"""Journeys that must wait, or find their own way: holds, passing hazards and quests' places."""

import pytest

from cruor.roguelike.places import PlaceKind, known_places
from cruor.roguelike.quests import start_quest
from cruor.roguelike.sections import QUESTS
from tests.support.scenario import Scenario
from tests.ui.roguelike.test_journeys import WINDING, lay, place, to_the_end


@pytest.mark.parametrize("turns", [1, 4])
def test_exploring_waits_out_a_web_and_no_longer(content, turns):
    free, held = Scenario(content, WINDING), Scenario(content, WINDING)
    held.give(held.hero, "webbed", turns=turns)
    for game in (free, held):
        game.do("wait")
        assert "This level is explored." in to_the_end(game, "o")
    assert held.run.turns - free.run.turns == turns
    assert "can't move" not in " ".join(held.lines())


def test_a_way_that_fire_bars_is_said_to_open_again(content):
    game = Scenario(content, "########### #@......>.# #########.# #.........# ###########")
    lay(game, "fire", (5, 1))
    game.do("wait")
    assert "The way is barred for now: fire." in to_the_end(game, ">")


@pytest.fixture
def errand(shared_mod):
    """A quest's shrine at the far end of a winding way, which she hasn't seen."""
    content = shared_mod("""
        terrain: {shrine: {}}
        quests: {errand: {always: {terrain: shrine}, stages: {find: {if: stands_on(shrine)}}}}
    """)
    game = Scenario(content, WINDING)
    lay(game, "shrine", (7, 1))
    start_quest(content.table(QUESTS)["errand"], game.ctx)
    return game


def quest_places(game):
    return [one.cell for one in known_places(game.dungeon) if one.kind is PlaceKind.QUEST]


def test_a_quests_place_is_not_listed_until_she_knows_of_it(errand):
    assert quest_places(errand) == []


def test_she_finds_her_way_to_a_quests_place_that_was_revealed(errand):
    errand.level.seen[7, 1] = True
    assert "shrine (quest), 6 east" in errand.screen("G")
    to_the_end(errand, "G", "1")
    assert place(errand) == (7, 1)
    assert quest_places(errand) == []
