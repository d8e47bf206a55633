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
def game(shared_mod):
    return wizard_in(shared_mod(MOD))


def test_an_effect_goes_on_the_hero_or_a_monster_and_takes_no_time(game):
    assert "zeal:7" in game.screen(*"W111")
    game.screen(*"W112")
    assert game.hero.find_effect("zeal").source is game.monster
    assert game.monster.find_effect("zeal").source is game.hero
    assert game.run.turns == 1


def test_alone_she_is_not_asked_on_whom(shared_mod):
    assert "zeal:7" in wizard_in(shared_mod(MOD), "### #@# ###").screen(*"W11")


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


def test_with_no_room_nothing_appears(shared_mod):
    game = wizard_in(shared_mod(MOD), "### #@# ###")
    game.do("wizard_monster", "yeti")
    game.do("wizard_terrain", "thorns", -5, 900)
    assert game.said[-2:] == ["refused.no_space", "refused.wall"]


def test_terrain_that_would_block_the_stairs_is_refused(modded):
    game = wizard_in(modded("terrain: {boulder: {blocks_movement: true}}"), "#### #@># ####")
    game.do("wizard_terrain", "boulder", 2, 1)
    assert game.lines()[-1] == "There is no room for it."
    assert game.level.ground((2, 1)) == ()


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


def test_a_saved_run_is_still_a_wizards_and_goes_on_alike(shared_mod):
    content = shared_mod(MOD)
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
    before = state_hash(game.run)
    assert "Apply an effect" in game.screen(*"W1", *MOVE_KEYS).splitlines()[1]
    assert state_hash(game.run) == before


@pytest.mark.parametrize("typed", ["cave sp", "spider", "spidx\b"])
def test_typing_searches_a_list_by_id_and_name(game, typed):
    keys = ["backspace" if key == "\b" else key for key in typed]
    assert "yeti" not in game.screen(*"W2", *keys)
    game.screen(*"W2", *keys, "enter")
    assert "Iva conjures a cave spider." in game.lines()


def test_a_search_that_finds_nothing_says_so_and_chooses_nothing(game):
    assert "Nothing matches 'qq'" in game.screen(*"W2qq1", "enter")
    assert len(game.dungeon.floor.monsters) == 1


def test_revealing_shows_rooms_and_their_walls_but_not_solid_rock(content):
    game = wizard_in(content, "######### #@#####.# #########")
    game.screen(*"W5")
    assert game.level.seen[:, 1].tolist() == [True] * 3 + [False] * 3 + [True] * 3


def test_healing_restores_everything_and_keeps_helpful_effects(game):
    hero = game.hero
    hero.hp, hero.mana, hero.cooldowns = 1, 0, {"rage": 9}
    game.give(hero, "bleed")
    game.give(hero, "zeal")
    game.screen(*"W6")
    assert (hero.hp, hero.mana, hero.cooldowns) == (hero.max_hp, hero.max_mana, {})
    assert ([one.id for one in hero.effects], game.run.turns) == (["zeal"], 1)


def test_she_can_go_to_any_level_and_back_and_the_run_can_be_saved(content):
    game = wizard_in(content)
    game.run = GAME.start(content, Start(3, wizard=True))
    dungeon = game.run.dungeon
    for keys, depth in (("W83", 3), ("W83", 3), ("W81", 1), ("W82", 2)):
        game.screen(*keys)
        assert (dungeon.level.depth, dungeon.turns) == (depth, 1)
    assert state_hash(GAME.restore(content, game.run.to_data())) == state_hash(game.run)


def test_levels_are_gained_one_by_one_up_to_the_highest(game):
    game.screen(*"W7")
    assert game.hero.level == 2
    game.do("wizard_gain_level", times=len(game.hero.kind.experience))
    assert (game.hero.next_level_at, game.said[-1]) == (None, "refused.top_level")


def test_the_menus_follow_a_reload(content, modded):
    start = Start(3, wizard=True)
    session = Session(GAME, content, start, GAME.start(content, start), "en")
    scene = GAME.scene(session)
    session.reload(modded(MOD))
    for key in "W3":
        scene.press(key)
    assert "1 yam" in "".join(console_lines(render(session, scene, 80, 24)))
    scene.press("1")
    assert session.run.dungeon.hero.inventory.find("yam")


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
@pytest.mark.parametrize("keys", ["", "W", "W1", "W11", "W2", "W3", "W4", "W41", "W8", "?"])
def test_every_screen_fits_and_says_whose_run_it_is(game, language, keys):
    size = (80, 50) if keys == "?" else (80, 24)
    screen, text = game.screen(*keys, language=language, size=size), game.content.text(language)
    assert "…" not in screen
    assert "{" not in screen
    if keys == "?":
        assert text("keys.dungeon.wizard") in screen
    else:
        assert f"W {text('wizard.mark')}" in screen
