"""The game doesn't stop, ask or speak without cause, and does when there is one."""

import pytest

from cruor.roguelike.forecast.warnings import risk_of
from cruor.roguelike.mapgen.populate import new_dungeon
from cruor.roguelike.sections import CLASSES
from cruor.runs.notices import Notices
from cruor.ui.canvas import Canvas, console_lines, new_console
from cruor.ui.frame import draw_notices
from cruor.ui.roguelike.descriptions import comparison
from tests.support.scenario import Scenario
from tests.support.shared_content import bundled_content

SEEDS = range(40)
CORRIDOR = "############ #@........># ############"
SLIDE = "terrain: {slide: {on_enter: [push: %s]}}"
MANY_DICE = """
effects:
  lucky_blows:
    turns: 90
    variables: {total: 0}
    on_attack: [set: {total: "roll(1, 100)"}]
    on_turn: [damage: 1, heal: 1]
"""


def on_a_slide(modded, push, cell):
    content = modded(SLIDE % push)
    game = Scenario(content, CORRIDOR)
    game.level.seen[:] = True
    game.level.set_ground(cell, content.terrain["slide"], 1)
    return game


def test_travel_goes_on_after_a_slide_of_one_cell(modded):
    game = on_a_slide(modded, "{cells: 1, dx: 1, dy: 0}", (3, 1))
    assert "has arrived" in game.screen(">", 5.0)
    assert game.dungeon.cell_of(game.hero) == (10, 1)


@pytest.mark.parametrize("push", ["{cells: 3, dx: 1, dy: 0}", "{cells: 1, dx: -1, dy: 0}"])
def test_travel_stops_when_she_is_thrown_far_or_back(modded, push):
    assert "couldn't keep to the way" in on_a_slide(modded, push, (3, 1)).screen(">", 5.0)


def test_a_rest_that_heals_nothing_soon_ends(modded):
    content = modded("effects: {curse: {turns: forever, before_heal: [set: {event.amount: 0}]}}")
    game = Scenario(content, CORRIDOR)
    game.give(game.hero, "curse")
    game.hero.hp = 5
    assert "Rest won't heal" in game.screen("r", 30.0)
    assert game.run.turns < 30


def test_a_blow_with_many_dice_and_long_effects_needs_no_warning(modded):
    game = Scenario(modded(MANY_DICE), "##### #@g.# #####")
    game.give(game.hero, "lucky_blows")
    assert risk_of(game.dungeon, ("move", 1, 0)) is None


def test_the_sidebar_names_a_hazard_only_if_she_stands_on_it(content):
    game, tremor = Scenario(content, CORRIDOR), content.terrain["tremor"]
    game.level.set_ground((2, 1), tremor, 3)
    assert "Danger here" not in game.screen()
    game.level.set_ground((1, 1), tremor, 3)
    assert f"Danger here: {content.text().show(tremor.name)}" in game.screen()


def test_the_making_of_an_elite_is_not_logged(modded):
    content = modded("patch: {roguelike: {rules: {elites: {count: 100}}}}")
    dungeons = (new_dungeon(content, seed, content.table(CLASSES)["rogue"], None) for seed in SEEDS)
    dungeon = next(one for one in dungeons if any(m.has_effect("elite") for m in one.in_sight()))
    assert not [one for one in dungeon.ctx.log if "elite" in content.text().render(one.message)]


def test_a_ring_that_would_be_replaced_is_named_once():
    content = bundled_content("descent")
    game = Scenario(content, CORRIDOR)
    for id in ("ring_of_feasting", "ring_of_tides"):
        game.do("use", game.hero.handle_of(game.carry(id)))
    words = comparison(game.dungeon, game.carry("ring_of_briars"), content.text())
    assert words == "replaces the ring of feasting"


def test_long_news_leaves_nothing_of_the_line_under_it(content):
    console, notices = new_console(80, 2), Notices()
    Canvas(console.rgb).write(0, 0, "#" * 80, (255, 255, 255))
    notices.announce("book.discovered", what="backstab + vanishing")
    draw_notices(Canvas(console.rgb), notices, content.text())
    assert console_lines(console)[0].strip() == "New in the encyclopedia: backstab + vanishing."
