"""What holds for all of the Descent's items and talents. Each one's rule has a test in its YAML."""

import pytest

import cruor
from cruor.content.explain.items import explain_item
from cruor.games.dungeon.game import GAME
from cruor.roguelike.dungeon import plan_run
from cruor.roguelike.experience import talents_on_offer
from cruor.roguelike.floors import go_to_level
from cruor.roguelike.mapgen.populate import FloorBuilder
from cruor.roguelike.pools import possible_ids
from cruor.roguelike.sections import CLASSES, MONSTERS
from cruor.roguelike.shops import wares
from cruor.rules.loot import choose_kind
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
    sold = {id for seller in sellers for id in possible_ids(seller.sells)}
    assert {kind.id for kind in tagged(descent, "relic", "ring", "wand", "supply")} <= sold
    assert [id for id in sold if not descent.items[id].price] == []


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
    assert "Your harmful effects leave" in screen
    assert "gives witch's mirror" not in screen


def test_every_shop_sells_what_any_build_can_use(descent):
    for seller in (kind for kind in descent.table(MONSTERS).values() if "shopkeeper" in kind.tags):
        assert {"whetstone", "reforging_kit", "life_potion"} <= set(seller.sells)


@pytest.mark.parametrize("kits", [0, 1])
def test_the_bot_takes_a_better_weapon_once_its_runes_can_come_along(descent, kits):
    game, bot = Scenario(descent, "@...."), GAME.bots["smart"](0)
    axe = game.hero.equipment["weapon"]
    axe.base_upgrade = 4
    axe.attach(descent.make_effect("frost_strike"))
    game.carry("battle_axe")
    game.carry("reforging_kit", kits)
    game.run.perform(bot(game.run))
    weapon = game.hero.equipment["weapon"]
    assert weapon.id == ("battle_axe" if kits else "hand_axe")
    assert (weapon.upgrade, [one.id for one in weapon.effects]) == (4, ["frost_strike"])


def test_no_gift_and_no_shop_offers_a_relic_that_she_has(descent):
    game = Scenario(descent, "@.")
    dealer = game.level.spawn("curio_dealer", (1, 0))
    offered = {id for id, item in wares(game.dungeon, dealer).items() if "relic" in item.tags}
    held = {*offered, *(kind.id for kind in tagged(descent, "relic")[:20])}
    for id in held:
        game.carry(id)
    assert len(offered) == 2
    assert held.isdisjoint(wares(game.dungeon, dealer))
    assert held.isdisjoint(choose_kind("relic", descent.items, game.ctx).id for _ in range(20))


def test_an_altar_offers_another_relic_in_place_of_one_that_she_has(descent):
    game, plan = Scenario(descent, "@."), list(plan_run(descent, 0).values())[1]
    (usual,) = FloorBuilder(descent, 0, plan).floor.level.offers
    (held,) = next(iter(usual.values()))
    game.carry(held)
    go_to_level(game.dungeon, plan)
    level = game.dungeon.level
    (offer,) = level.offers
    lying = {cell: level.items[cell][0] for cell in offer}
    assert offer == {cell: {item.id: 1} for cell, item in lying.items()}
    assert len({item.id for item in lying.values() if "relic" in item.tags} - {held}) == 3
