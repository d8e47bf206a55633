"""The example in the manner of Rogue. Its own tests, in its files, cover each of its rules."""

import pytest

import cruor
from cruor.cli import main
from cruor.cli.games import choose_game
from cruor.roguelike.forecast.hero import outlook_of
from cruor.roguelike.forecast.warnings import risk_of
from cruor.roguelike.level import cells_of
from cruor.rules.inventory import Item
from cruor.runs.game import Start
from cruor.tools.sim.playing import play_out
from cruor.ui.roguelike.forecasts import outlook_words
from tests.support.manual import ROOT

CLASSIC = str(ROOT / "examples/classic")


def played(bot, seed, turns):
    game = choose_game(CLASSIC)
    run = game.start(cruor.load_content(game=CLASSIC), Start(seed))
    _, problem = play_out(run, game.bots[bot](seed), turns, has_aim=bot != "random")
    assert (problem, run.dungeon.ctx.faults) == (None, {})
    return run


def test_it_has_no_warnings_and_passes_its_own_tests(capsys):
    assert main(["test", CLASSIC]) == 0
    out, errors = capsys.readouterr()
    assert (len(out.splitlines()), errors) == (1, "")


def test_it_is_won_by_carrying_the_amulet_back_up():
    runs = (played("smart", seed, 6000) for seed in range(1, 5))
    run = next(one for one in runs if one.outcome == "victory")
    dungeon = run.dungeon
    assert (dungeon.level.depth, len(dungeon.floors)) == (1, 6)
    assert "amulet" in [item.id for item in dungeon.hero.inventory]


@pytest.mark.parametrize("bot", ["bare", "random"])
def test_the_other_bots_play_it(bot):
    assert played(bot, 1, 200).turns > 20


def test_a_tag_spawns_the_monsters_that_are_found_at_this_depth():
    level = played("smart", 1, 0).dungeon.level
    cells = [cell for cell in cells_of(level.walkable) if level.occupant(cell) is None]
    kinds = {level.spawn("wanderer", cell).kind.id for cell in cells[:40]}
    assert kinds == {"kobold", "bat", "hobgoblin"}


def test_the_way_out_shows_on_top_of_the_floor_that_lights_its_room():
    level = played("smart", 1, 0).dungeon.level
    grounds = [[terrain.id for terrain in layers] for layers in level.terrain.values()]
    assert [ids for ids in grounds if "way_out" in ids] == [["lit_floor", "way_out"]]


@pytest.mark.parametrize(("food", "is_silent"), [(900, True), (50, False)])
def test_hunger_is_no_cause_for_a_forecast_until_it_could_hurt(food, is_silent):
    dungeon = played("smart", 1, 0).dungeon
    dungeon.hero.find_effect("hunger").variables["food"] = food
    words = outlook_words(outlook_of(dungeon, dungeon.hero), dungeon.content.text())
    assert (words == []) == is_silent


def test_an_unknown_potion_is_a_risk_to_drink_but_not_to_identify():
    run = played("smart", 1, 0)
    dungeon = run.dungeon
    for id in ("identify_scroll", "poison_potion"):
        dungeon.hero.inventory.add(Item(dungeon.content.items[id]))
    run.perform(("use", "identify_scroll"))
    assert risk_of(dungeon, ("use", "poison_potion")) is not None
    assert risk_of(dungeon, ("use_on", "identify_scroll", "poison_potion")) is None
