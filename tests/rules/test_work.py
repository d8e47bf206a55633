"""The budget of work that one command has."""

from itertools import count

import pytest

import cruor
from cruor.games.arena.game import GAME as ARENA
from cruor.games.dungeon.game import GAME
from cruor.games.powers.game import GAME as POWERS
from cruor.games.tower.game import GAME as TOWER
from cruor.rules import lifecycle
from cruor.rules.dice import Dice
from cruor.rules.effect import Effect
from cruor.rules.events import ConditionTested
from cruor.rules.limits import MAX_COMMAND_WORK, MAX_REAL_TIME_WORK
from cruor.runs.game import Start, state_hash
from tests.support.scenario import Scenario

pytestmark = pytest.mark.small_dungeon

CROWD = " ".join(["ggggggg"] * 3 + ["ggg@ggg"] + ["ggggggg"] * 3)
COSTLY = {
    "dice": "{times: 10000, heal: 100d6}",
    "nested": "{times: 100, do: [{times: 100, do: [{times: 100, heal: 9d6}]}]}",
    "long list": "{times: 9000, do: [" + "heal: 2d6, " * 200 + "]}",
    "crowd": "{times: 20, to: {radius: 9, side: everyone}, heal: 20d6}",
}


def costly_crowd(modded, action):
    content = modded(f"game: dungeon\neffects: {{t: {{turns: 50, on_turn: [{action}]}}}}")
    scene = Scenario(content, CROWD)
    scene.hero.base_stats["max_hp"] = scene.hero.hp = 5000
    for creature in (scene.hero, *scene.monsters):
        scene.give(creature, "t")
    return scene


@pytest.mark.parametrize("action", COSTLY.values(), ids=list(COSTLY))
def test_a_costly_effect_is_cut_short_and_named_and_the_others_go_on(modded, monkeypatch, action):
    scene = costly_crowd(modded, action)
    scene.give(scene.hero, "poison")
    rolls = []
    monkeypatch.setattr(Dice, "roll", lambda self, low, high: rolls.append(low) or low)
    scene.do("wait")
    assert 1000 < len(rolls) < 3 * MAX_COMMAND_WORK
    assert scene.content.effects["t"].place in scene.ctx.faults
    assert "fx.tick.poison" in scene.said


def test_a_run_that_is_cut_short_goes_on_alike_whether_resumed_or_drawn(modded):
    scene = costly_crowd(modded, COSTLY["dice"])
    scene.do("wait")
    resumed = GAME.restore(scene.content, scene.run.to_data())
    assert any("'t' was cut short" in problem for problem in scene.ctx.faults.values())
    scene.screen()
    scene.do("wait")
    resumed.perform(("wait",))
    assert state_hash(resumed) == state_hash(scene.run)


def test_hundreds_of_ordinary_monsters_are_far_from_the_limit(content):
    scene = Scenario(content, " ".join(["@" + "." * 24] + ["g" * 25] * 24))
    scene.hero.base_stats |= {"max_hp": 5000, "speed": 25}
    scene.hero.hp = 5000
    for monster in scene.monsters:
        for id in ("poison", "regen", "rage"):
            scene.give(monster, id, turns=20)
    scene.do("wait")
    assert not scene.ctx.faults


@pytest.mark.parametrize(
    ("game", "command", "context_of"),
    [
        (ARENA, ("step",), lambda run: run.duel),
        (POWERS, ("step", 0, 0, 0, 0, 0), lambda run: run.field.ctx),
        (TOWER, ("step", 0, 0, 0), lambda run: run.tower.ctx),
    ],
    ids=["arena", "powers", "tower"],
)
def test_a_real_time_step_has_a_budget(write_mod, game, command, context_of):
    effect = f"{{turns: 50, stacking: separate, on_turn: [{COSTLY['dice']}]}}"
    content = cruor.load_content(game=game.id, mods=[write_mod(f"effects: {{t: {effect}}}")])
    run = game.start(content, Start(0))
    ctx = context_of(run)
    for _ in range(20):
        cruor.apply_effect(ctx.player, content.make_effect("t"), ctx, skip_immunity=True)
    for _ in range(ctx.steps_a_turn):
        run.perform(command)
    assert f"{MAX_REAL_TIME_WORK:,} steps" in "".join(ctx.faults.values())


def with_copies(modded, keys, copies=100):
    content = modded(f"game: dungeon\neffects: {{t: {{turns: 50, stacking: separate, {keys}}}}}")
    scene = Scenario(content, "@.g")
    for _ in range(copies):
        scene.give(scene.hero, "t")
    return scene


TOTAL = "copies.total(power)"
READ_IN_A_LOOP = {
    "stat": (f"modifiers: {{strength: {TOTAL}}}", "heal: strength"),
    "by a verb": (f"modifiers: {{max_hp: {TOTAL}}}", "heal: 1"),
    "through a stat": (f"modifiers: {{strength: agility, agility: {TOTAL}}}", "heal: strength"),
    "long formula": (f"modifiers: {{strength: {TOTAL}}}", "heal: 0" + " + strength" * 30),
    "flag": (f"flags: {{cannot_cast: {TOTAL} < 0}}", "heal: cannot_cast"),
    "resistance": (f"resist: {{any: {TOTAL}}}", "damage: 1"),
}


@pytest.mark.parametrize(("keys", "action"), READ_IN_A_LOOP.values(), ids=list(READ_IN_A_LOOP))
def test_reading_a_creature_is_counted(modded, monkeypatch, keys, action):
    scene = with_copies(modded, f"{keys}, on_turn: [{{times: 10000, {action}}}]")
    looks = count()
    monkeypatch.setattr(Effect, "get", lambda self, name: next(looks) * 0)
    scene.do("wait")
    assert 10_000 < next(looks) < 20 * MAX_COMMAND_WORK
    assert scene.ctx.faults


def test_a_dose_that_would_make_its_bearer_too_costly_to_read_is_refused(modded):
    scene = with_copies(modded, "modifiers: {strength: [" + "1, " * 300 + "]}")
    assert len(scene.hero.effects_tagged("t")) == 33
    assert "a dose of 't' was refused" in "".join(scene.ctx.faults.values())


@pytest.mark.parametrize(
    "keys",
    [
        f"modifiers: {{strength: {TOTAL}, defense: agility / 2, max_hp: source.agility}}",
        "resist: {fire: resistance(cold), poison: resistance(cold)}",
        "flags: {cannot_attack: other.cannot_attack}",
    ],
)
def test_a_hundred_copies_with_ordinary_formulas_all_take_hold(modded, keys):
    scene = with_copies(modded, keys)
    assert len(scene.hero.effects_tagged("t")) == 100


def test_what_a_listener_works_out_is_not_charged_to_the_run(modded):
    scene = with_copies(modded, "on_turn: [{if: 1, heal: 1}]", copies=2)
    scene.ctx.listen(
        ConditionTested, lambda tested: tested.scope.ctx.chain.charge(MAX_COMMAND_WORK)
    )
    scene.do("wait")
    assert not scene.ctx.faults


@pytest.mark.parametrize("action", ["apply: rage", "set: {power: 3 - power}"])
def test_the_auras_that_a_trigger_stirs_are_counted(modded, monkeypatch, action):
    keys = f"aura: {{effect: shield, radius: 9}}, on_turn: [{{times: 10000, {action}}}]"
    scene = Scenario(modded(f"game: dungeon\neffects: {{t: {{turns: 9, {keys}}}}}"), CROWD)
    for creature in (scene.hero, *scene.monsters):
        scene.give(creature, "t")
    offers, strength_for = count(), lifecycle._strength_for
    monkeypatch.setattr(
        lifecycle, "_strength_for", lambda *args: (next(offers), strength_for(*args))[1]
    )
    scene.do("wait")
    assert 1000 < next(offers) < MAX_COMMAND_WORK
