"""Time passes on a level that the hero has left."""

import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.roguelike.deaths import settle
from cruor.rules.events import Trace
from cruor.runs.game import state_hash
from tests.support.scenario import Scenario

MOD = """
game: dungeon
effects:
  fuse: {turns: 5000, on_expire: [damage: 999]}
  stuck: {turns: 5, hold_timer: hp > 0}
  layers: {turns: 90000, stacking: stack, max_stacks: 50, stacks: 50, lose_stack_every: 100}
"""


def on_the_stairs(content, drawing="######## #@>.#.g# ########", mind=Mind.ASLEEP):
    game = Scenario(content, drawing, mind=mind)
    game.level.place(game.hero, (2, 1))
    game.ctx.view.look()
    return game


def go_below(game):
    game.do("descend")
    for monster in list(game.dungeon.floor.monsters):
        game.dungeon.floor.monsters.remove(monster)
        game.dungeon.level.remove(monster)


def stay_away(game, rounds):
    go_below(game)
    game.dungeon.rounds += rounds - 1
    game.do("ascend")


def test_timers_lose_just_the_turns_that_passed(content):
    game = on_the_stairs(content)
    game.give(game.monster, "weak", turns=50)
    game.monster.cooldowns = {"shout": 50}
    turns = game.run.turns
    go_below(game)
    game.do("wait", times=10)
    game.do("ascend")
    left = 50 - (game.run.turns - turns)
    assert (game.monster.find_effect("weak").turns, game.monster.cooldowns["shout"]) == (left, left)


def test_monsters_recover_as_fast_as_she_does_and_give_up_the_hunt(content):
    game = on_the_stairs(content)
    game.monster.hp = 1
    game.monster.hunt(6)
    stay_away(game, 4 * game.hero.kind.hp_every)
    assert (game.monster.hp, game.monster.mind) == (5, Mind.WANDERING)


def test_a_death_is_settled_and_the_map_keeps_it_from_her(content):
    game = on_the_stairs(content)
    game.level.seen[:] = True
    before = game.picture()
    game.give(game.monster, "bleed", turns=20, stacks=5, source=game.hero)
    stay_away(game, 100)
    assert list(game.level.corpses) == [(6, 1)]
    assert not game.level.items
    assert game.hero.experience == game.monster.kind.experience
    assert game.said[-2:] == ["stairs.up", "hero.unseen_kill"]
    assert game.picture() == before


def test_fire_has_burnt_out_and_does_not_touch_her(content):
    game = on_the_stairs(content)
    game.level.set_ground((2, 1), content.terrain["eruption"], 1)
    game.level.set_ground((3, 1), content.terrain["fire"], 8)
    game.level.stain((1, 1))
    stay_away(game, 100)
    assert [terrain.id for terrain in game.level.cells_with] == ["ash"]
    assert not game.level.has_fresh_blood((1, 1))
    assert game.hero.hp == game.hero.max_hp


def test_one_that_fell_catches_up_from_its_fall(content):
    game = on_the_stairs(content)
    game.do("wait", times=5)
    game.give(game.monster, "weak", turns=50)
    game.level.let_fall(game.monster)
    settle(game.dungeon)
    game.do("wait", times=10)
    game.do("descend")
    assert game.monster.find_effect("weak").turns == 39


def test_long_timers_run_by_their_own_rules_over_a_long_absence(modded):
    game = on_the_stairs(modded(MOD))
    for id in ("fuse", "stuck", "layers"):
        game.give(game.monster, id)
    stay_away(game, 2999)
    fuse, stuck, layers = game.monster.effects
    assert (fuse.turns, stuck.turns, layers.stacks) == (2000, 5, 20)
    stay_away(game, 2500)
    assert not game.monster.is_alive


@pytest.mark.parametrize("rounds", [2000, 10**9])
def test_the_work_does_not_grow_with_the_absence(content, rounds):
    game = on_the_stairs(content, f"#### #@># #### #{'g' * 200}#")
    for goblin in game.monsters:
        game.give(goblin, "regen", turns=1500)
    ticks = []
    game.ctx.listen(Trace, lambda trace: ticks.append(trace.owner == "regen"))
    stay_away(game, rounds)
    assert not any(goblin.effects for goblin in game.monsters)
    assert 0 < sum(ticks) < 7_000


def test_a_save_keeps_how_long_she_has_been_away(content):
    game = on_the_stairs(content)
    game.do("wait", times=3)
    game.give(game.monster, "weak", turns=50)
    go_below(game)
    game.do("wait", times=10)
    twin = GAME.restore(content, game.run.to_data())
    for run in (game.run, twin):
        run.perform(("ascend",))
    assert state_hash(twin) == state_hash(game.run)
