"""What the Descent's log and screens say about fights, shops, allies and quests."""

from types import SimpleNamespace

import pytest

import cruor
from cruor.roguelike.actors import Mind
from cruor.roguelike.places import out_of_sight
from cruor.roguelike.quests import move_quest, start_quest
from cruor.roguelike.sections import QUESTS
from cruor.roguelike.shops import wares
from cruor.rules.attacks import attack
from cruor.rules.inventory import Item
from cruor.ui.roguelike.explore import travel
from cruor.ui.roguelike.item_uses import ItemUses
from cruor.ui.roguelike.targets import Targets
from tests.support.scenario import Scenario


@pytest.fixture(scope="module")
def descent():
    return cruor.load_content(game="descent")


def test_wares_keep_their_keys_and_the_shop_stays_open_beside_a_foe(descent):
    game = Scenario(descent, "@... ....")
    seller = game.level.spawn("pedlar", (1, 0))
    game.level.spawn("grey_rat", (0, 1)).mind = Mind.HUNTING
    game.hero.gold = 5000
    game.do("wait")
    stock = [item.id for item in wares(game.dungeon, seller).values()]
    assert "you have" in game.screen("l", "1", "1", "1", "3")
    assert seller.sold == [stock[0], stock[2]]


def test_a_ware_keeps_its_key_when_another_of_its_kind_is_bought(descent):
    game = Scenario(descent, "@... ....")
    seller = game.level.spawn("pedlar", (1, 0))
    game.hero.gold = 5000
    first, *_ = wares(game.dungeon, seller).values()
    seller.inventory.add(Item(first.kind))
    game.screen("l", "1", "1")
    assert game.said.count("trade.buys") == 1
    assert [item.id for item in seller.inventory] == [first.id]


def test_an_effect_at_its_most_stacks_is_not_announced_again(descent):
    game = Scenario(descent, "@.r")
    for _ in range(8):
        game.give(game.monster, "chill")
    assert game.said.count("fx.more.chill") == 2


def test_a_servant_that_crumbles_in_sight_is_forgotten(descent):
    game = Scenario(descent, "@...")
    servant = game.level.spawn("bone_servant", (2, 0))
    servant.base_side = game.hero.side
    game.give(servant, "borrowed_time", turns=2)
    game.do("wait", times=3)
    assert "The bone servant crumbles to dust." in game.lines()
    assert out_of_sight(game.dungeon) == []


def test_keeping_the_lens_is_not_called_a_failure(descent):
    game, quests = Scenario(descent, "@."), descent.table(QUESTS)
    for id in ("lost_lens", "lost_miner"):
        start_quest(quests[id], game.ctx)
        move_quest(quests[id], "failed", game.ctx)
    assert {"Quest over: The lost lens.", "Quest failed: The lost miner."} <= set(game.lines())


def test_a_heavy_blow_on_a_grown_boss_is_no_scratch(descent):
    game = Scenario(descent, "@r")
    game.monster.set_base_stat("max_hp", 500)
    game.monster.hp = 500
    attack(game.hero, game.monster, game.ctx, descent, damage=31)
    assert "combat.hit" in game.said


def test_fire_is_no_danger_to_a_cinder_heart(descent):
    game = Scenario(descent, "@.")
    game.level.set_ground((0, 0), descent.terrain["fire"], 5)
    assert "Danger here" in game.screen()
    game.give(game.hero, "cinder_heart", turns=9)
    assert "Danger here" not in game.screen()


def test_travel_to_a_monster_ends_by_saying_that_it_is_in_sight(descent):
    game = Scenario(descent, "@...r", mind=Mind.ASLEEP)
    with pytest.raises(StopIteration) as end:
        next(travel(game.dungeon, (4, 0)))
    assert end.value.value.key == "stop.spotted"


def test_the_reforging_kit_shows_the_rune_on_the_new_weapon(descent):
    game = Scenario(descent, "@.")
    game.hero.equipment["weapon"].attach(descent.make_effect("rain_strike"))
    game.carry("maul")
    menu = ItemUses(game.dungeon, descent.text("en")).of_item(game.carry("reforging_kit"), None)
    (detail,) = (one.detail for one in menu.choices)
    assert ("Rain strike:" in detail, "ends" in detail) == (True, False)


def test_the_fight_key_leaves_a_sleeper_for_a_foe_that_is_awake(descent):
    game = Scenario(descent, "......@.....")
    sleeper = game.level.spawn("grey_rat", (11, 0))
    sleeper.mind = Mind.ASLEEP
    game.do("wait")
    targets = Targets(SimpleNamespace(run=game.run))
    targets.note(("strike", sleeper.id))
    hunter = game.level.spawn("grey_rat", (1, 0))
    sleeper.mind, hunter.mind = Mind.ASLEEP, Mind.HUNTING
    assert (targets.last, targets.to_strike()) == (sleeper, hunter)
    targets.pick(sleeper)
    assert targets.to_strike() is sleeper
