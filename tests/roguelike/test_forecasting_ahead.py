"""What makes forecasts quick changes none of them: reused copies, and warnings made ahead."""

from collections import deque
from itertools import count

import pytest

from cruor.roguelike.forecast.hero import allowance_for, outlook_of
from cruor.roguelike.forecast.knowledge import HeroKnowledge
from cruor.roguelike.forecast.outcomes import LoadedDice
from cruor.roguelike.forecast.warnings import prepare_warnings, risk_of
from cruor.runs.game import state_hash
from tests.support.creatures import give
from tests.support.scenario import Scenario

FIGHT = "####### #.....# #.@g..# #.....# #######"
BLOW = ("move", 1, 0)
MOD = """
effects:
  barbs: {turns: 9, on_attacked: [{damage: 1d6, to: other}]}
  tally: {turns: forever, variables: {n: 0}, on_turn: [set: {n: n + 1}]}
  fading: {like: tally, modifiers: {max_hp: -n}}
  stench: {turns: forever, aura: {effect: poison, radius: 1, side: enemies}}
  rising_stench: {like: tally, aura: {effect: poison, radius: "if(n > 2, 3, 0)", side: everyone}}
"""


@pytest.fixture
def mod(modded):
    return modded(MOD)


def risky_fight(mod):
    game = Scenario(mod, FIGHT)
    game.hero.hp = 3
    game.give(game.monster, "barbs")
    return game


def new_sandbox(knowledge, game):
    return knowledge.sandbox(game.ctx, LoadedDice(lambda roll: 0))


@pytest.fixture
def trials(monkeypatch):
    made, sandbox = [], HeroKnowledge.sandbox
    monkeypatch.setattr(HeroKnowledge, "sandbox", lambda *args: made.append(1) or sandbox(*args))
    return made


def test_a_trial_leaves_nothing_in_the_copies_of_the_next(mod):
    game = Scenario(mod, FIGHT)
    game.give(game.hero, "tally")
    knowledge, items = HeroKnowledge(game.dungeon), len(game.hero.inventory)
    first = new_sandbox(knowledge, game)
    hero = first.copy_of(game.hero)
    effort = first.rng.effort
    hero.hp, hero.cooldowns["rage"], hero.nickname = 1, 3, "Red"
    hero.find_effect("tally").variables["n"] = 7
    hero.inventory.items.clear()
    give(mod, hero, "poison", first)

    second = new_sandbox(knowledge, game)
    assert second.copy_of(game.hero) is hero
    assert (hero.hp, hero.cooldowns, len(hero.inventory)) == (game.hero.hp, {}, items)
    assert hero.find_effect("tally").variables == {"n": 0}
    assert not hero.has_effect("poison")
    assert not hasattr(hero, "nickname")
    assert second.rng.effort == effort


def test_a_creature_that_has_changed_is_copied_anew(mod):
    game = Scenario(mod, FIGHT)
    knowledge = HeroKnowledge(game.dungeon)
    new_sandbox(knowledge, game).copy_of(game.hero)
    game.hero.gold = 77
    assert new_sandbox(knowledge, game).copy_of(game.hero).gold == 77
    game.hero.cooldowns["rage"] = 2
    assert new_sandbox(knowledge, game).copy_of(game.hero).cooldowns == {"rage": 2}


def test_what_cannot_be_reset_is_copied_anew(mod):
    game = Scenario(mod, FIGHT)
    game.hero.trail, game.monster.context = deque([1]), game.ctx
    knowledge = HeroKnowledge(game.dungeon)
    for _ in range(2):
        trail = new_sandbox(knowledge, game).copy_of(game.hero).trail
        assert trail == deque([1])
        trail.append(2)
        sandbox = new_sandbox(knowledge, game)
        assert sandbox.copy_of(game.monster).context is sandbox


def test_a_warning_that_was_made_ahead_needs_no_trial(mod, trials):
    game, expected = risky_fight(mod), risk_of(risky_fight(mod).dungeon, BLOW)
    before = state_hash(game.run)
    prepare_warnings(game.dungeon, [BLOW], lambda: False)
    trials.clear()
    assert expected.death
    assert risk_of(game.dungeon, BLOW) == expected
    assert not trials
    assert state_hash(game.run) == before


@pytest.mark.parametrize("checks", [0, 2, 10, 60])
def test_an_interrupted_warning_spends_nothing(mod, checks):
    game, plain, asked = risky_fight(mod), risky_fight(mod), count()
    prepare_warnings(game.dungeon, [BLOW], lambda: next(asked) >= checks)
    assert next(asked) == checks + 1
    assert risk_of(game.dungeon, BLOW) == risk_of(plain.dungeon, BLOW)
    purpose = ("warning", ("blow", game.monster.id))
    assert allowance_for(game.dungeon, purpose).left == allowance_for(plain.dungeon, purpose).left


def test_an_effect_that_only_counts_needs_no_distant_forecast(mod, trials):
    game = Scenario(mod, "######## #@....g# ########")
    game.give(game.hero, "tally")
    game.give(game.monster, "stench")
    assert outlook_of(game.dungeon, game.hero).is_exact
    assert len(trials) == 1


def test_a_count_that_does_harm_is_still_followed(mod):
    fading, reeking = Scenario(mod, FIGHT), Scenario(mod, FIGHT)
    fading.give(fading.hero, "fading")
    reeking.give(reeking.hero, "rising_stench")
    assert outlook_of(fading.dungeon, fading.hero).loss.high
    assert outlook_of(reeking.dungeon, reeking.hero).loss.high
