"""Tags that stand for random items, and shops whose wares are dealt."""

import pytest

from cruor.roguelike.quests import start_quest
from cruor.roguelike.sections import QUESTS
from cruor.roguelike.shops import price_of, wares
from tests.support.scenario import Scenario

GEMS = """
items:
  ruby: {tags: [gem, red], price: 30, found: {1: 5}}
  opal: {tags: [gem], price: 20, found: {1: 5}}
  jade: {tags: [gem, rare], price: 10, found: {3: 5}}
  glass: {tags: [gem, rare]}
  geode: {on_use: [give: gem]}
  casket: {on_use: [give: rare]}
monsters:
  jeweller: {hp: 5, glyph: J, sells: [bandage, {deal: 2, from: gem}]}
  magpie: {hp: 1, glyph: N, stats: {agility: -100}, drops: {red: 100}}
quests:
  errand: {reward: {red: 2}, stages: {wait: {trigger: on_turn_end}}}
"""


@pytest.fixture
def gems(shared_mod):
    return shared_mod(GEMS)


@pytest.mark.parametrize(
    ("box", "expected"), [("geode", {"ruby", "opal"}), ("casket", {"jade", "glass"})]
)
def test_a_tag_gives_what_is_found_at_the_depth_or_else_any(gems, box, expected):
    game = Scenario(gems, "@.")
    game.carry(box, 20)
    game.do("use", box, times=20)
    assert {item.id for item in game.hero.inventory if "gem" in item.kind.tags} == expected


def test_a_drop_and_a_reward_can_be_tags(gems):
    game = Scenario(gems, "@N")
    start_quest(gems.table(QUESTS)["errand"], game.ctx)
    cell = game.dungeon.cell_of(game.monster)
    game.do("move", 1, 0)
    assert [item.id for item in game.ctx.items_on(cell)] == ["ruby"]
    assert game.hero.inventory.find("ruby").count == 2


def test_wares_are_dealt_by_the_seed_and_never_without_a_price(gems):
    games = [Scenario(gems, "@J", seed=seed) for seed in range(12)]
    stocks = {frozenset(wares(game.dungeon, game.monster)) for game in games}
    assert stocks == {
        frozenset({"bandage", "ruby", "opal", "jade"} - {id}) for id in ("ruby", "opal", "jade")
    }


def test_a_dealt_ware_costs_its_price_and_is_not_replaced(gems):
    game = Scenario(gems, "@J")
    game.hero.gold, before = 100, wares(game.dungeon, game.monster)
    id = list(before)[-1]
    assert price_of(game.monster, before[id]) == gems.items[id].price
    game.do("buy", game.monster.id, id)
    assert game.hero.gold == 100 - gems.items[id].price
    assert wares(game.dungeon, game.monster).keys() == before.keys() - {id}


def test_a_tag_that_no_item_has_is_a_fault(faults_of):
    assert "unknown item 'undead'" in str(faults_of("items: {box: {on_use: [give: undead]}}"))
