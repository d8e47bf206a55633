"""What holds for all of the Descent's items and talents. Each one's rule has a test in its YAML."""

import pytest

import cruor
from cruor.content.explain.items import explain_item
from cruor.roguelike.experience import talents_on_offer
from cruor.roguelike.pools import possible_ids
from cruor.roguelike.sections import CLASSES, MONSTERS
from tests.support.scenario import Scenario


@pytest.fixture(scope="module")
def descent():
    return cruor.load_content(game="descent")


def tagged(content, *tags):
    return [kind for kind in content.items.values() if not kind.tags.isdisjoint(tags)]


def rules_of(kind, content):
    return " ".join(one.words for one in explain_item(kind, content, content.text("en")))


def offers(content, hero, seed, levels):
    """The talents that she is offered at each level, if she always takes the first."""
    game, offered = Scenario(content, "@"), []
    game.dungeon.seed = seed
    game.hero.kind, game.hero.level = content.table(CLASSES)[hero], levels + 1
    while offer := [talent.id for talent in talents_on_offer(game.dungeon)]:
        offered.append(frozenset(offer))
        game.hero.talents.append(offer[0])
    return offered


def test_an_upgrade_changes_every_ring_wand_and_piece_of_gear(descent):
    assert "upgrade level" not in rules_of(descent.items["dart"], descent)
    starting = {id for hero in descent.table(CLASSES).values() for id in hero.equipment}
    for kind in [*tagged(descent, "ring", "wand", "gear"), *map(descent.items.get, starting)]:
        assert "upgrade level" in rules_of(kind, descent), kind.id


@pytest.mark.parametrize("tag", ["ring", "wand", "arms", "garb", "supply"])
def test_each_kind_of_item_is_found_at_every_depth(descent, tag):
    for depth in range(1, 11):
        assert sum(bool(kind.found.get(depth)) for kind in tagged(descent, tag)) >= 8


def test_every_ware_has_a_price(descent):
    sellers = [kind for kind in descent.table(MONSTERS).values() if "shopkeeper" in kind.tags]
    wares = {id for seller in sellers for id in possible_ids(seller.sells)}
    assert {kind.id for kind in tagged(descent, "relic", "ring", "wand", "supply")} <= wares
    assert [id for id in wares if not descent.items[id].price] == []


@pytest.mark.parametrize("hero", ["barbarian", "rogue", "ice_mage"])
def test_every_level_offers_three_talents_and_the_offers_vary(descent, hero):
    runs = [offers(descent, hero, seed, 11) for seed in range(6)]
    assert all([len(offer) for offer in run] == [3] * 11 for run in runs)
    assert len({run[0] for run in runs}) > 3


@pytest.mark.parametrize("hero", ["barbarian", "rogue", "ice_mage"])
def test_the_dungeon_offers_two_talents_that_vary(content, hero):
    runs = [offers(content, hero, seed, 6) for seed in range(6)]
    assert all([len(offer) for offer in run] == [2] * 6 for run in runs)
    assert len({run[0] for run in runs}) > 1


def test_she_does_not_wait_for_hp_that_a_relic_withholds(descent):
    game = Scenario(descent, "@.")
    game.carry("blood_chalice")
    game.do("use", "blood_chalice")
    game.hero.hp, turns = 10, game.run.turns
    assert "Rest won't heal Iva." in game.screen("r")
    assert game.run.turns == turns


def test_a_relic_is_not_said_to_give_itself(descent):
    game = Scenario(descent, "@.")
    game.carry("witch_mirror")
    screen = game.screen("i")
    assert "A foe that gives you" in screen
    assert "gives witch's mirror" not in screen
