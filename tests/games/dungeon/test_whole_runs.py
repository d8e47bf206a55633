import json

import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.forecast.warnings import risk_of
from cruor.runs.game import Start, state_hash
from cruor.runs.session import Session
from cruor.ui.backends.headless import Headless
from cruor.ui.loop import play
from cruor.ui.roguelike.death_warning import needs_warning
from tests.support.creatures import RULES_EFFECTS, give
from tests.support.keyboard import ESCAPE, bot_commands, bot_keys

MOST_COMMANDS = 6000


@pytest.mark.first
def test_bots_play_to_the_end_and_meet_every_effect_of_the_rules(content):
    outcomes, said = set(), set()
    for seed in range(8):
        run, bot = GAME.start(content, Start(seed)), GAME.bots["smart"](seed)
        for command in bot_commands(run, bot, MOST_COMMANDS):
            run.perform(command)
            said.update(entry.message.key for entry in list(run.dungeon.ctx.log)[-12:])
        outcomes.add(run.outcome)
        assert run.dungeon.ctx.faults == {}
    assert outcomes == {"victory", "death"}
    assert {f"fx.on.{id}" for id in RULES_EFFECTS} <= said


@pytest.mark.first
def test_forecasts_in_whole_runs_change_nothing_and_a_certain_death_comes(content):
    deaths_foreseen = 0
    for seed in (3, 4):
        run, unforeseen = (GAME.start(content, Start(seed)) for _ in range(2))
        bot = GAME.bots["smart"](seed)
        for number in range(MOST_COMMANDS):
            command = bot(run)
            needs_warning(run.dungeon, command)
            if number % 40 == 0 and run.dungeon.hero_can_act and not run.dungeon.foes():
                deaths_foreseen += dies_as_foreseen_at_1_hp(content, run)
            assert run.perform(command) == unforeseen.perform(command)
            if run.outcome is not None:
                break
        assert run.outcome is not None
        assert run.to_data() == unforeseen.to_data()
        assert run.dungeon.ctx.faults == {}
    assert deaths_foreseen > 5


def dies_as_foreseen_at_1_hp(content, run):
    """Poisons a copy of the hero. If a wait is then called certain death, it must be one."""
    dying = GAME.restore(content, run.to_data())
    give(content, dying.dungeon.hero, "poison", dying.dungeon.ctx)
    dying.dungeon.hero.hp = 1
    risk = risk_of(dying.dungeon, ("wait",))
    if not (risk and risk.is_at_once and risk.death == 100):
        return False
    assert needs_warning(dying.dungeon, ("wait",))
    dying.perform(("wait",))
    while dying.outcome is None and not dying.dungeon.hero_can_act:
        dying.perform(("wait",))
    assert dying.outcome == "death"
    return True


@pytest.mark.parametrize(("bot", "seed"), [("smart", 11), ("random", 12)])
def test_a_run_that_is_saved_again_and_again_goes_on_alike(content, bot, seed):
    unbroken, broken = (GAME.start(content, Start(seed)) for _ in range(2))
    player = GAME.bots[bot](seed)
    for number in range(900):
        command = player(unbroken)
        assert unbroken.perform(command) == broken.perform(command)
        if number % 7 == 0 or unbroken.dungeon.foes():
            broken = GAME.restore(content, json.loads(json.dumps(broken.to_data())))
    assert broken.to_data() == unbroken.to_data()


def test_the_keys_play_the_same_run_in_any_language_and_size(content):
    direct = GAME.start(content, Start(2))
    typed = "".join(bot_keys(direct, GAME.bots["smart"](2), 400))
    keys = ["escape" if key == "\x1b" else key for key in typed.replace(ESCAPE, "\x1b")]
    session = Session(GAME, content, Start(2), GAME.start(content, Start(2)), "bg")
    play(session, GAME.scene(session), Headless(keys, 120, 40))
    assert state_hash(session.run) == state_hash(direct)
    assert direct.dungeon.kills > 3
