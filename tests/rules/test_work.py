"""The budget of work that one command has."""

import pytest

import cruor
from cruor.games.arena.game import GAME as ARENA
from cruor.games.dungeon.game import GAME
from cruor.games.powers.game import GAME as POWERS
from cruor.games.tower.game import GAME as TOWER
from cruor.rules.dice import Dice
from cruor.rules.limits import MAX_COMMAND_WORK, MAX_REAL_TIME_WORK
from cruor.runs.game import Start, state_hash
from tests.support.scenario import Scenario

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
