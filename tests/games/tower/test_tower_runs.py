import json
from statistics import median

import pytest

import cruor
from cruor.cli import main
from cruor.games.tower.game import GAME
from cruor.runs.game import state_hash
from tests.support.manual import ROOT, blocks
from tests.support.tower import HARDEST, bare, climb, next_bounce, put, started, steps

EXAMPLE = ROOT / "examples/tower/sweets.yaml"
#: Effects that name, and reach out from, platforms which are then left behind.
ENTANGLED = """
effects:
  glow: {turns: forever, aura: {effect: lit, radius: 9}}
  lit: {turns: 9}
  mark: {turns: forever}
  marker: {turns: forever, on_take_damage: [{apply: mark, to: other}]}
patch: {platforms: {unstable: {effects: [glow, marker]}}}
"""


def restored(run, content=None):
    return GAME.restore(content or run.tower.content, json.loads(json.dumps(run.to_data())))


def test_a_run_is_its_seed_and_its_commands():
    one, same, other = (state_hash(climb(started(seed), 200)) for seed in (5, 5, 6))
    assert one == same != other


@pytest.mark.parametrize("extra", ["game: tower", ENTANGLED], ids=["plain", "entangled"])
def test_a_run_goes_on_alike_if_it_is_restored_at_every_step(write_mod, extra):
    mods = [write_mod(HARDEST), write_mod(extra, "extra.yaml")]
    content = cruor.load_content(mods=mods, game="tower")
    straight, broken = started(2, content), started(2, content)
    for step in range(160):
        broken = restored(climb(broken, 1))
        assert broken.to_data() == climb(straight, 1).to_data(), step
    assert straight.measures().on_others.landed["frozen"]


def test_a_run_goes_on_when_its_mod_is_taken_away():
    run = climb(started(1, cruor.load_content(mods=[EXAMPLE], game="tower")), 400)
    assert {"jelly", "honey", "toffee"} & {one.kind.id for one in run.tower.platforms}
    plain = restored(run, started().tower.content)
    again = restored(plain)
    assert state_hash(climb(plain, 300)) == state_hash(climb(again, 300))
    assert plain.outcome is None
    assert plain.score > run.score + 200


def test_a_way_up_remains_when_a_mod_shortens_the_jumps(modded):
    run = climb(started(1), 100)
    heavy = restored(run, modded("patch: {tower: {rules: {gravity: 40}}}", game="tower"))
    assert climb(heavy, 600).tower.best > run.tower.best + 40


def test_an_ended_run_is_restored_with_its_ending():
    run = bare()
    put(run, "lava", 0)
    steps(run, 5)
    assert (restored(run).outcome, restored(run).summary()) == ("death", run.summary())


def test_smart_scores_more_than_twice_what_random_does():
    smart, random = (
        median(climb(started(seed), 600, bot, seed).score for seed in range(5))
        for bot in ("smart", "random")
    )
    assert smart > 2 * random


def test_the_example_passes_its_tests():
    assert main(["test", str(EXAMPLE)]) == 0


def test_the_examples_honey_slows_one_jump():
    run = bare(cruor.load_content(mods=[EXAMPLE], game="tower"))
    put(run, "honey", 0)
    put(run, "normal", 4)
    speeds = [(next_bounce(run), run.tower.slime.stat("speed")) for _ in range(2)]
    assert speeds == [(0, 70), (4, 100)]


def test_the_manuals_mod_gives_a_second_life_and_thaws(modded):
    (mod,) = (one for one in blocks("action-game-mods.md", "yaml") if "game: tower" in one)
    run = bare(modded(mod, game="tower"))
    lava = put(run, "lava", 14, x=5)
    run.tower.give(lava, ("frozen",))
    steps(run, 45)
    assert (run.outcome, run.tower.slime.has_effect("second_life")) == (None, False)
    assert run.tower.slime.rising > 0
    assert lava.find_effect("frozen").turns == 5
