"""What the log leaves out, and the order in which it says the rest."""

from cruor.roguelike.actors import Mind
from cruor.rules.health import hurt
from cruor.rules.inventory import Item
from tests.support.scenario import Scenario

HALL = "####### #.@...# #######"
FIGHT = "####### #.@g..# #######"


def step_on(content, terrain):
    game = Scenario(content, HALL)
    game.level.set_ground((3, 1), content.terrain[terrain], 3)
    game.do("move", 1, 0)
    return game.lines()


def test_terrain_is_named_only_if_it_is_a_hazard_that_says_nothing(content):
    assert step_on(content, "ash") == []
    assert step_on(content, "water") == ["Iva is wet."]
    assert step_on(content, "web") == ["Iva is caught in a web."]
    assert step_on(content, "tremor") == ["Here: coming slam."]


def test_picking_up_replaces_the_notice_of_the_item(content):
    game = Scenario(content, HALL)
    game.level.drop((3, 1), Item(content.items["dagger"]))
    game.do("move", 1, 0)
    assert game.lines() == ["Here: a dagger."]
    game.do("pick_up")
    assert game.lines() == ["Iva picks up a dagger."]


def test_a_foe_is_announced_before_what_it_does(modded):
    content = modded("patch: {odds: {wake: 100}}")
    game = Scenario(content, "####### #.@..g# #######", mind=Mind.ASLEEP)
    game.do("wait")
    assert game.lines() == ["Iva sees a goblin!", "The goblin wakes up."]


def test_a_sleeper_that_she_strikes_is_not_announced(content):
    game = Scenario(content, "####### #.@T..# #######", mind=Mind.ASLEEP)
    game.do("move", 1, 0)
    assert game.monster.is_announced
    assert "combat.spotted" not in game.said


def test_a_lost_turn_is_told_before_its_cause_wears_off(content):
    game = Scenario(content, FIGHT)
    game.give(game.monster, "stun")
    game.give(game.monster, "poison")
    game.do("wait")
    assert game.said[-3:] == ["combat.stunned", "fx.off.stun", "fx.tick.poison"]


def test_stacks_that_have_not_changed_are_not_told_again(content):
    game = Scenario(content, HALL)
    for _ in range(6):
        game.give(game.hero, "chill")
    assert game.lines() == ["Iva is chilled.", *(f"Iva has {n} layers of chill." for n in (2, 3))]


def test_the_log_ends_at_her_death(content):
    game = Scenario(content, FIGHT)
    game.give(game.monster, "poison")
    hurt(game.hero, 999, game.ctx)
    game.do("wait")
    assert game.monster.hp < game.monster.max_hp
    assert game.lines()[-1] == "Iva dies."


def test_a_blow_is_told_before_it_is_called_critical(content):
    game = Scenario(content, "##### #@T.# #####")
    game.ctx.rng.fix(chances=[True])
    game.do("strike", game.monster.id)
    blow = game.lines()[game.said.index("combat.critical") - 1]
    assert blow.startswith("Iva ")
    assert "troll (" in blow


def test_she_takes_an_altars_item_before_the_others_vanish(content):
    game = Scenario(content, HALL)
    offer = {(2, 1): {"bandage": 1}, (4, 1): {"bandage": 1}}
    for cell in offer:
        game.level.drop(cell, Item(content.items["bandage"]))
    game.level.offers.append(offer)
    game.do("pick_up")
    assert game.said[-2:] == ["pack.takes", "altar.chosen"]


def test_the_stacks_of_two_monsters_with_one_name_are_each_told(content):
    game = Scenario(content, "##### #g@g# #####")
    for _ in range(5):
        for goblin in game.monsters:
            game.give(goblin, "chill")
    assert game.said.count("fx.more.chill") == 4
