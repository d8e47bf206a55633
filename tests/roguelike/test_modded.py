"""Monsters obey a mod's flags, and its ground works in the real dungeon."""

import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.roguelike.level import Tile
from cruor.runs.game import Start
from tests.support.scenario import Scenario

MOD = """
    effects:
      rooted: {turns: 9, flags: [cannot_move]}
      peaceful: {turns: 9, flags: [cannot_attack, cannot_cast]}
      afraid: {turns: 3, flags: [fleeing]}
      invisible: {turns: 99, flags: [unseen]}
      blind: {turns: 9, modifiers: {sight: {set: 0}}}
      charmed: {turns: 99, side: source}
      reversed: {turns: 9, before_move: [set: {event.dx: -event.dx}]}
      caller: {on_apply: [spawn: {monster: blood_wolf, side: bearer}]}
    terrain:
      nettles: {glyph: '"', on_enter: [damage: 5], on_turn: [damage: 1]}
"""
HALL = "########## #@..g....# ##########"


@pytest.fixture
def content(shared_mod):
    return shared_mod(MOD)


@pytest.mark.parametrize(
    ("effect", "row"),
    [("rooted", "#@..g....#"), ("afraid", "#@.....g.#"), ("reversed", "#@.....g.#")],
)
def test_where_a_monster_goes(content, effect, row):
    game = Scenario(content, HALL)
    game.give(game.monster, effect, source=game.hero)
    game.do("wait", times=3)
    assert game.picture()[1] == row


def test_a_monster_that_cannot_attack_or_cast_does_neither(content):
    game = Scenario(content, "#### #@L# ####")
    game.give(game.monster, "peaceful")
    game.ctx.log.entries.clear()
    game.do("wait", times=9)
    assert game.said == ["fx.off.peaceful"]


def test_an_unseen_hero_is_not_noticed_and_an_unseen_monster_is_not_shown(content):
    game = Scenario(content, HALL, mind=Mind.ASLEEP)
    game.give(game.hero, "invisible")
    game.give(game.monster, "invisible")
    game.do("wait", times=30)
    assert (game.monster.mind, game.picture()[1]) == (Mind.ASLEEP, "#@.......#")


def test_a_blind_hero_sees_only_the_next_cells(content):
    game = Scenario(content, HALL, mind=Mind.ASLEEP)
    game.give(game.hero, "blind")
    game.ctx.rng.fix(chances=[False])
    game.do("wait")
    assert (game.dungeon.in_sight(), game.ctx.view.visible.sum()) == ([], 9)


def test_a_frightened_hero_cannot_step_nearer(content):
    game = Scenario(content, HALL)
    game.give(game.hero, "afraid", source=game.monster)
    assert not game.do("move", 1, 0)


def test_a_charmed_monster_fights_its_old_friends_and_makes_way(content):
    game = Scenario(content, "###### #@wg.# ######")
    wolf, goblin = game.monsters
    game.give(wolf, "charmed", source=game.hero)
    game.ctx.rng.fix(rolls=[3], chances=[True])
    game.do("wait")
    assert (goblin.is_alive, game.hero.hp, game.dungeon.foes()) == (False, 48, [])
    game.level.place(wolf, (2, 1))
    game.do("move", 1, 0)
    assert game.picture()[1].startswith("#w@")


def test_a_spawned_monster_takes_turns(content):
    game = Scenario(content, HALL)
    game.give(game.hero, "caller")
    game.do("wait", times=6)
    assert any(line.startswith("The blood wolf") and "goblin" in line for line in game.lines())


def test_ground_is_drawn_and_acts_on_entering_and_each_turn(content):
    game = Scenario(content, "##### #@..# #####")
    game.level.set_ground((2, 1), content.terrain["nettles"], 1)
    assert game.picture()[1] == '#@".#'
    game.do("move", 1, 0)
    assert game.lines() == [
        "Iva takes 5 damage (nettles).",
        "Iva takes 1 damage (nettles).",
    ]


def test_ground_acts_after_a_change_of_level(content):
    run = GAME.start(content, Start(5))
    level, hero = run.dungeon.level, run.dungeon.hero
    stairs = level.find(Tile.STAIRS_DOWN)
    level.place(hero, stairs)
    run.perform(("descend",))
    level.set_ground(stairs, content.terrain["nettles"], 1)
    run.perform(("ascend",))
    hurts = [one.message.args["n"] for one in run.dungeon.ctx.log if "harmed" in one.message.key]
    assert hurts == [5, 1]


def test_a_variable_that_a_reload_adds_starts_as_in_a_new_dose(modded):
    game = Scenario(modded("effects: {x: {turns: 9, variables: {old: 1}}}"), HALL)
    game.give(game.hero, "x", variables={"old": 7})
    edited = modded("effects: {x: {variables: {old: 2 + 2, plain: 5, worked_out: max_hp}}}")
    effect = GAME.restore(edited, game.run.to_data()).dungeon.hero.find_effect("x")
    assert (effect.turns, effect.variables) == (9, {"old": 7, "plain": 5, "worked_out": 48})
