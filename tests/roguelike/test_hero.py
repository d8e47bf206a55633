import pytest

from cruor.roguelike.actors import Mind
from cruor.roguelike.experience import gain_experience
from cruor.rules.inventory import Item
from tests.support.scenario import Scenario

ROOM = "##### #@..# #####"
HALL = """
    ##############
    #g@.....######
    #######.######
    #######.######
    ##############
"""
BEND = "####### #g@..## ####.## ####.## ####..# #######"


@pytest.fixture
def game(content):
    return Scenario(content, ROOM)


def test_iva_as_she_starts(game):
    hero = game.hero
    assert (hero.name, hero.hp, hero.mana, hero.next_level_at) == ("Iva", 48, 4, 20)
    assert list(hero.equipment) == ["weapon", "armour"]


def test_twenty_experience_is_level_two(game):
    gain_experience(game.dungeon.hero, 19, game.dungeon.ctx)
    assert game.hero.level == 1
    gain_experience(game.dungeon.hero, 1, game.dungeon.ctx)
    assert (game.hero.level, game.hero.hp, game.hero.max_hp) == (2, 50, 50)


@pytest.mark.parametrize(("effect", "hp"), [("chill", 13), ("bleed", 10), ("poison", 10)])
def test_she_recovers_every_three_turns_unless_bleeding_or_poisoned(game, effect, hp):
    game.hero.hp = 10
    game.give(game.hero, effect, turns=9, power=0)
    game.do("wait", times=9)
    assert game.hero.hp == hp


def test_an_antidote_removes_three_effects_and_no_other(game):
    for id in ("poison", "bleed", "burn", "chill"):
        game.give(game.hero, id)
    game.carry("antidote")
    game.do("use", "antidote")
    assert ([effect.id for effect in game.hero.effects], game.hero.inventory.items) == (
        ["chill"],
        [],
    )


def test_a_bandage_stops_bleeding_and_heals_two_for_three_turns(game):
    game.hero.hp = 10
    game.give(game.hero, "bleed", stacks=4)
    game.carry("bandage", 2)
    game.do("use", "bandage")
    game.do("wait", times=3)
    healed = [one.message.args["n"] for one in game.ctx.log if one.message.key == "fx.tick.regen"]
    assert (healed, game.ctx.blood, game.hero.inventory.items[0].count) == ([2, 2, 2], 0, 1)


def test_rage_lasts_as_long_as_its_description_says(game):
    promised, base, strong_turns = game.content.abilities["rage"].numbers, 5, 0
    game.do("ability", "rage", 0)
    while game.hero.stat("strength") == base + promised["bonus"]:
        strong_turns += game.do("wait")
    assert strong_turns == promised["blows"]


def test_picking_up_equipping_and_dropping(game):
    game.level.drop((2, 1), Item(game.content.items["sword"]))
    game.level.drop((2, 1), Item(game.content.items["gold"], 7))
    game.do("move", 1, 0)
    assert game.lines()[-1] == "Here: a sword."
    game.do("pick_up")
    game.do("use", "sword")
    game.do("drop", "hand_axe")
    assert (game.hero.gold, game.hero.stat("weapon"), game.hero.inventory.items) == (7, 6, [])
    assert game.lines() == [
        "Iva picks up 7 gold pieces.",
        "Iva picks up a sword.",
        "Iva wields the sword.",
        "Iva drops a hand axe.",
    ]


def test_a_full_pack_loses_nothing(modded):
    stones = [f"stone_{n}" for n in range(19)]
    game = Scenario(modded(f"items: {{{': {}, '.join(stones)}: {{}}}}"), ROOM)
    for id in stones[1:]:
        game.carry(id)
    game.level.drop((1, 1), Item(game.content.items["stone_0"]))
    assert not game.do("pick_up")
    assert (game.said, game.level.items[1, 1][0].id) == (["refused.pack_full"], "stone_0")
    assert "s stone 18" in game.screen("i")


def test_a_failed_flight_costs_the_turn(content):
    game = Scenario(content, HALL)
    game.ctx.rng.fix(chances=[False])
    assert game.do("flee")
    assert game.dungeon.cell_of(game.hero) == (2, 1)
    assert game.said[-2:] == ["flee.fails", "combat.miss"]


def test_a_flight_gains_ground_and_leaves_her_winded(content):
    game = Scenario(content, HALL)
    game.ctx.rng.fix(chances=[True])
    game.do("flee")
    assert game.dungeon.distance_to(game.monster) >= 4
    game.do("wait", times=3)
    assert not game.do("flee")
    assert game.said[-1] == "refused.winded"


def test_a_flight_round_a_corner_shakes_hunters_off(content):
    game = Scenario(content, BEND)
    game.level.seen[:] = True
    game.ctx.rng.fix(chances=[True])
    game.do("flee")
    assert (game.monster.mind, game.said[-1]) == (Mind.WANDERING, "flee.escapes")


def test_there_is_no_fleeing_from_a_dead_end(content):
    game = Scenario(content, "#### #g@# ####")
    assert not game.do("flee")
    assert game.said[-1] == "refused.cornered"


def test_a_stunned_hero_gets_the_screen_back_and_loses_the_turn(game):
    game.give(game.hero, "stun")
    game.do("wait")
    assert "can't act" in game.screen()
    assert "stun:1" in game.screen()
    game.do("move", 1, 0)
    assert (game.dungeon.cell_of(game.hero), game.dungeon.hero_can_act) == ((1, 1), True)
