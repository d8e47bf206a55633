import json

import pytest

from cruor.games.dungeon.game import GAME
from cruor.runs.game import Start, state_hash
from cruor.runs.session import Session
from cruor.ui.canvas import console_lines
from cruor.ui.input import MOVE_KEYS
from cruor.ui.loop import render
from tests.support.scenario import Scenario

MOD = """
    effects:
      zeal: {turns: 7}
      blind: {modifiers: {sight: {set: 1}}}
    monsters: {yeti: {hp: 9}}
    items: {yam: {on_use: {heal: 1}}}
    terrain: {thorns: {max_amount: 2, on_enter: {damage: amount}}}
"""
COMMANDS = [
    ("wizard_effect", "zeal", 0),
    ("wizard_monster", "yeti"),
    ("wizard_item", "yam"),
    ("wizard_terrain", "thorns", 2, 1),
]


def wizard_in(content, drawing="###### #@..g# ######"):
    game = Scenario(content, drawing)
    game.dungeon.is_wizard = True
    return game


@pytest.fixture
def game(modded):
    return wizard_in(modded(MOD))


def test_an_effect_goes_on_the_hero_or_a_monster_and_takes_no_time(game):
    assert "zeal:7" in game.screen(*"W111")
    game.screen(*"W112")
    assert game.hero.find_effect("zeal").source is game.monster
    assert game.monster.find_effect("zeal").source is game.hero
    assert game.run.turns == 1


def test_alone_she_is_not_asked_on_whom(modded):
    assert "zeal:7" in wizard_in(modded(MOD), "### #@# ###").screen(*"W11")


def test_a_dose_that_changes_her_sight_changes_the_view_at_once(game):
    game.screen(*"W121")
    assert game.dungeon.in_sight() == []


def test_a_dose_that_fails_says_so(content):
    game = wizard_in(content, "#### #@s# ####")
    game.do("wizard_effect", "bleed", game.monster.id)
    assert game.lines()[-1] == "The effect doesn't take hold on the skeleton (bleeding)."


def test_monsters_and_items_appear(game):
    game.screen(*"W21W31")
    assert game.level.occupant((2, 1)).kind.id == "yeti"
    assert game.hero.inventory.find("yam").count == 1


def test_terrain_adds_up_to_its_limit_and_acts(game):
    game.screen(*"W411" * 3, "l")
    assert "Iva takes 2 damage (thorns)." in game.lines()


def test_with_no_room_nothing_appears(modded):
    game = wizard_in(modded(MOD), "### #@# ###")
    game.do("wizard_monster", "yeti")
    game.do("wizard_terrain", "thorns", -5, 900)
    assert game.said[-2:] == ["refused.no_room", "refused.wall"]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_normal_run_refuses(game, command):
    game.dungeon.is_wizard = False
    before = state_hash(game.run)
    game.do(*command)
    assert (game.said[-1], state_hash(game.run)) == ("refused.no_wizard", before)
    assert "wizard" not in game.screen("W").lower().replace("--wizard", "")


@pytest.mark.parametrize("command", COMMANDS)
def test_what_is_no_longer_defined_is_refused(content, command):
    game = wizard_in(content)
    game.do(*command)
    assert game.lines()[-1] == f"No mod defines '{command[1]}' any more."


def test_a_saved_run_is_still_a_wizards_and_goes_on_alike(modded):
    content = modded(MOD)
    run = GAME.start(content, Start(3, wizard=True))
    resumed = GAME.restore(content, json.loads(json.dumps(run.to_data())))
    for command in [*COMMANDS, ("wait",)]:
        run.perform(command)
        resumed.perform(command)
    assert resumed.dungeon.hero.has_effect("zeal")
    assert state_hash(resumed) == state_hash(run)
    assert not GAME.start(content, Start(3)).dungeon.is_wizard


def test_the_pages_reach_everything_and_come_round(game):
    pages = [game.screen(*"W3", *"0" * turned) for turned in range(20)]
    assert all(f" {id} " in "".join(pages) for id in game.content.items)
    assert pages[0] != pages[1]
    assert pages[0] in pages[2:]


def test_no_movement_key_answers(game):
    assert game.screen(*"W1", *MOVE_KEYS) == game.screen(*"W1")


def test_an_open_menu_follows_a_reload(content, modded):
    start = Start(3, wizard=True)
    session = Session(GAME, content, start, GAME.start(content, start), "en")
    scene = GAME.scene(session)
    for key in "W3":
        scene.press(key)
    session.content = modded(MOD)
    session.run = GAME.restore(session.content, session.run.to_data())
    assert "1 yam" in "".join(console_lines(render(session, scene, 80, 24)))
    scene.press("1")
    assert session.run.dungeon.hero.inventory.find("yam")


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
@pytest.mark.parametrize("keys", ["", "W", "W1", "W11", "W2", "W3", "W4", "W41", "?"])
def test_every_screen_fits_and_says_whose_run_it_is(game, language, keys):
    size = (80, 50) if keys == "?" else (80, 24)
    screen, text = game.screen(*keys, language=language, size=size), game.content.text(language)
    assert "…" not in screen
    assert "{" not in screen
    if keys == "?":
        assert text("keys.dungeon.wizard") in screen
    else:
        assert f"W {text('wizard.mark')}" in screen
