"""`cannot_attack` refuses any ability or item that has an `attack` among its actions."""

import pytest

from cruor.roguelike.commands import perform, use_ability
from cruor.rules.turns import Outcome
from tests.support.scenario import Scenario

MOD = """
effects:
  meek: {turns: 20, flags: [cannot_attack]}
  goaded: {turns: 20, flags: {cannot_attack: not other.is(source)}}
items:
  whip: {on_use: [{attack: 0, to: {radius: 2}}], on_throw: [attack: 0]}
  salve: {on_use: [heal: 1], on_throw: [heal: 1]}
abilities:
  snipe:
    {mana: 1, range: 5, aim: cell, on_use: [shoot: {projectile: dart, on_arrival: [attack: 0]}]}
  sweep: {mana: 1, on_use: [{attack: 0, to: {radius: 1}}]}
  zap: {mana: 1, range: 5, on_use: [damage: 1]}
monsters:
  dummy: {hp: 50, mana: 5, abilities: [snipe]}
patch:
  classes:
    barbarian: {abilities: [snipe, sweep, zap]}
"""


@pytest.fixture
def game(shared_mod):
    game = Scenario(shared_mod(MOD), "####### #.@...# #######")
    game.monsters = [game.level.spawn("dummy", (x, 1)) for x in (1, 5)]
    game.carry("whip")
    game.carry("salve")
    game.hero.restraints = None
    return game


def test_only_commands_with_an_attack_are_refused_and_they_cost_nothing(game):
    game.give(game.hero, "meek")
    mana = game.hero.mana
    for command in (
        ("ability", "snipe", 2),
        ("ability_at", "snipe", 4, 1),
        ("ability", "sweep", 0),
        ("use", "whip"),
        ("throw", "whip", 5, 1),
    ):
        assert (game.do(*command), game.said[-1]) == (False, "refused.cannot_attack")
    assert (game.hero.mana, len(game.hero.inventory)) == (mana, 2)
    assert perform(game.hero, game.ctx, ("ability", "zap", 2))
    assert perform(game.hero, game.ctx, ("throw", "salve", 5, 1))


@pytest.mark.parametrize(
    ("source", "command", "is_done"),
    [
        (0, ("ability", "sweep", 0), True),
        (1, ("ability", "sweep", 0), False),
        (0, ("ability", "snipe", 2), False),
        (1, ("ability", "snipe", 2), True),
    ],
)
def test_a_condition_refuses_it_only_if_everyone_in_reach_is_barred(game, source, command, is_done):
    game.give(game.hero, "goaded", source=game.monsters[source])
    assert bool(perform(game.hero, game.ctx, command)) is is_done


def test_a_monster_is_refused_too(game):
    game.give(game.monster, "meek")
    assert use_ability(game.monster, game.ctx, "snipe", game.hero) is Outcome.REFUSED
    assert game.monster.mana == 5
