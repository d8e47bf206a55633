import json

import pytest

from cruor.games.dungeon.game import GAME
from cruor.runs.game import Start, state_hash
from cruor.runs.session import Session
from cruor.ui.backends.headless import Headless
from cruor.ui.loop import play
from tests.support.creatures import RULES_EFFECTS
from tests.support.keyboard import ESCAPE, bot_keys

MOST_COMMANDS = 6000


@pytest.mark.first
def test_bots_play_to_the_end_and_meet_every_effect_of_the_rules(content):
    outcomes, said = set(), set()
    for seed in range(8):
        run, bot = GAME.start(content, Start(seed)), GAME.bots["smart"](seed)
        for _ in bot_keys(run, bot, MOST_COMMANDS):
            said.update(entry.message.key for entry in list(run.dungeon.ctx.log)[-12:])
        outcomes.add(run.outcome)
        assert run.dungeon.ctx.faults == {}
    assert outcomes == {"victory", "death"}
    assert {f"fx.on.{id}" for id in RULES_EFFECTS} <= said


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
