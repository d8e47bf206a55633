from itertools import cycle

import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.roguelike.level import Tile
from cruor.roguelike.quests import quests_of
from cruor.rules.health import hurt
from cruor.runs.game import Start, state_hash
from cruor.tools.sim.playing import MOST_IDLE_TURNS, play_out
from tests.support.scenario import Scenario

CELL = "#### #@.# ####"


def repeating(*commands):
    endless = cycle(commands)
    return lambda run: next(endless)


@pytest.mark.parametrize("has_aim", [True, False])
def test_a_run_in_which_time_stands_still_is_stuck(content, has_aim):
    run = Scenario(content, CELL).run
    assert play_out(run, repeating(("move", 0, 1)), 10_000, has_aim=has_aim) == (
        "stuck",
        "1000 commands in a row took no turn",
    )


@pytest.mark.parametrize(("has_aim", "outcome"), [(True, "stuck"), (False, "timeout")])
def test_getting_nowhere_is_a_fault_only_in_a_bot_with_an_aim(content, has_aim, outcome):
    run = Scenario(content, CELL).run
    pacing = repeating(("move", 1, 0), ("move", 0, 1), ("move", -1, 0))
    assert play_out(run, pacing, 10_000, has_aim=has_aim)[0] == outcome
    assert run.turns == MOST_IDLE_TURNS + 1


def test_a_run_that_gets_somewhere_goes_on_to_the_games_limit(content):
    scenario = Scenario(content, CELL)
    most_turns = 2 * MOST_IDLE_TURNS + 50

    def earning(run):
        scenario.hero.gold += 1
        return ("wait",)

    assert play_out(scenario.run, earning, most_turns, has_aim=True) == ("timeout", None)
    assert scenario.run.turns == most_turns


def test_doses_and_damage_are_counted_by_effect_and_side(content):
    scenario = Scenario(content, "####### #@#.#w# #######", mind=Mind.ASLEEP)
    scenario.give(scenario.hero, "bleed", turns=3, stacks=1)
    scenario.give(scenario.hero, "bleed", turns=3, stacks=1)
    scenario.give(scenario.monster, "burn", turns=2, power=3)
    hurt(scenario.hero, 5, scenario.ctx)
    scenario.do("wait", times=4)
    measures = scenario.run.measures()
    assert (measures.on_player.landed, measures.on_player.damage) == ({"bleed": 2}, {"bleed": 6})
    assert (measures.on_others.landed, measures.on_others.damage) == ({"burn": 1}, {"burn": 6})


def test_a_death_names_who_and_what_and_the_counts_are_no_part_of_the_state(content):
    scenario = Scenario(content, "####### #@#.#w# #######")
    scenario.give(scenario.hero, "poison", power=1000, source=scenario.monster)
    scenario.do("wait")
    measures, before = scenario.run.measures(), state_hash(scenario.run)
    assert (measures.killer, measures.cause, measures.depth) == ("blood_wolf", "poison", 1)
    assert measures.on_player.damage == {"poison": scenario.hero.max_hp}
    measures.on_player.damage.clear()
    assert state_hash(scenario.run) == before


def without_the_unseen(content, run):
    """A copy that looks the same to the player, and differs in all else."""
    twin = GAME.restore(content, run.to_data())
    dungeon, level = twin.dungeon, twin.dungeon.level
    for monster in set(dungeon.floor.monsters) - set(dungeon.in_sight()):
        dungeon.floor.monsters.remove(monster)
        level.remove(monster)
    level.tiles[~level.seen] = Tile.STAIRS_DOWN
    for cell in level.items.keys() - {dungeon.cell_of(dungeon.hero)}:
        del level.items[cell][:-1]
        if not level.seen[cell]:
            del level.items[cell]
    dungeon.bearer.set_effects([effect for _, effect in quests_of(dungeon.bearer)])
    dungeon.ctx.rng = None
    return twin


@pytest.mark.parametrize("name", GAME.bots)
def test_a_bot_takes_no_notice_of_what_a_player_cant_see(content, name):
    run = GAME.start(content, Start(3))
    bot, blinkered = GAME.bots[name](5), GAME.bots[name](5)
    for _ in range(300):
        command = bot(run)
        assert blinkered(without_the_unseen(content, run)) == command
        run.perform(command)
    assert run.turns > 100


@pytest.mark.parametrize(("hidden", "is_treated"), [("false", True), ("true", False)])
def test_the_smart_bot_doesnt_treat_a_hidden_effect(modded, hidden, is_treated):
    content = modded(f"effects: {{doom: {{hidden: {hidden}, power: 99, tags: [damaging]}}}}")
    scenario = Scenario(content, CELL)
    scenario.carry("healing_potion")
    scenario.give(scenario.hero, "doom")
    assert (GAME.bots["smart"](0)(scenario.run) == ("use", "healing_potion")) == is_treated
