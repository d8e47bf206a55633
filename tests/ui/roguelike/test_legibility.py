"""What a reader who has only the screen can tell from it."""

import re

import pytest

import cruor
from cruor.games.dungeon.game import GAME
from cruor.roguelike.forecast.warnings import risk_of
from cruor.rules.inventory import Item
from cruor.runs.game import Start
from cruor.runs.session import Session
from cruor.runs.settings.settings import Settings
from cruor.ui import palette
from cruor.ui.backends.headless import Headless
from cruor.ui.loop import play
from cruor.ui.roguelike.descriptions import effect_article
from cruor.ui.roguelike.hints import IN_A_FIGHT
from tests.support.scenario import Scenario

HALL = "####### #.....# #.@...# #.....# #######"
FIGHT = "####### #.....# #.@g..# #.....# #######"
YOU_HIT = {"en": "you hit", "es": "tú aciertas", "de": "du triffst", "bg": "ти улучваш"}


def shown(game, *keys, **chosen):
    settings = Settings(keys={"dungeon": chosen})
    session = Session(GAME, game.content, Start(0), game.run, "en", settings=settings)
    backend = Headless(keys)
    play(session, GAME.scene(session), backend)
    return backend


def colour_of(words, backend):
    y = max(y for y, line in enumerate(backend.lines) if words in line)
    return tuple(backend.console.fg[backend.lines[y].rindex(words), y])


def sidebar(screen):
    return [line[51:] for line in screen.splitlines()[:17]]


@pytest.mark.parametrize("language", YOU_HIT)
def test_the_odds_under_an_enemy_are_plainly_hers(content, language):
    screen = Scenario(content, "##### #ggg# #g@g# #ggg# #####").screen(language=language)
    assert re.search(rf"{YOU_HIT[language]} 84%, \w+ 5-13", screen)


def test_help_and_a_hint_explain_the_marks(content):
    game = Scenario(content, FIGHT)
    assert "× is what effects will take, and ? is" in game.screen("?", "end")
    assert game.screen("?", " ") == game.screen("?", "pagedown") != game.screen("?", "end", "home")
    assert not IN_A_FIGHT["marks"](game.dungeon)
    game.give(game.monster, "poison")
    assert IN_A_FIGHT["marks"](game.dungeon)


def test_a_loss_keeps_its_number_and_names_who_was_behind_it(content):
    game = Scenario(content, FIGHT)
    game.give(game.hero, "poison", turns=1, power=1)
    game.hero.effects[0].source = game.monster
    game.ctx.rng.fix(rolls=[1], chances=[True, False])
    rows = sidebar(game.screen("."))
    assert "poison from goblin (1)" in " ".join(rows)
    assert not any(row.startswith("(") for row in rows)


def test_a_loss_names_nobody_whom_she_has_never_seen(content):
    game = Scenario(content, "####### #@.#.g# #######")
    game.give(game.hero, "poison")
    game.hero.effects[0].source = game.monster
    screen = game.screen(".")
    assert "Lost 1 HP: poison" in screen
    assert "goblin" not in screen


def test_harm_from_the_ground_is_coloured_as_harm(content):
    game = Scenario(content, HALL)
    game.level.set_ground((3, 2), content.terrain["spike_trap"], 1)
    game.do("move", 1, 0)
    backend = shown(game)
    assert colour_of("Spikes catch", backend) == colour_of("Iva bleeds", backend) == palette.BAD


@pytest.mark.parametrize(
    ("effect", "label", "message", "colour"),
    [
        ("wet", " wet:6", "is wet", palette.TEXT),
        ("shield", " +shield:", "is shielded", palette.GOOD),
        ("poison", " !poison:", "is poisoned", palette.WARNING),
    ],
)
def test_a_label_has_a_sign_and_its_messages_colour(content, effect, label, message, colour):
    game = Scenario(content, HALL)
    game.give(game.hero, effect)
    backend = shown(game)
    assert label in backend.lines[5]
    assert colour_of(label.strip(), backend) == colour_of(message, backend) == colour


def test_a_pedlar_is_no_part_of_a_fight(content):
    game = Scenario(content, "####### #g.@..# #######")
    game.level.spawn("pedlar", (5, 1))
    assert re.search(r"Combat.*goblin.*Around.*pedlar", " ".join(sidebar(game.screen())))


def test_the_log_doesnt_free_her_from_a_web_that_still_holds(content):
    game = Scenario(content, HALL)
    game.give(game.hero, "webbed", turns=1)
    screen = game.screen(".")
    assert "!web:1" in screen
    assert "starts to tear free" in screen
    assert not game.do("move", 1, 0)
    assert "!web" not in game.screen(".")


def test_a_tall_menu_leaves_no_scraps_beside_it(content):
    game = Scenario(content, HALL)
    for item in [id for id, one in content.items.items() if one.on_use][:9]:
        game.carry(item)
    rows = game.screen("3").splitlines()
    foot = next(y for y, row in enumerate(rows) if row.startswith("└"))
    assert foot > 18
    assert not any(row[49:] for row in rows[17 : foot + 1])


def test_a_long_label_in_a_menu_goes_on_to_another_line(content):
    game = Scenario(content, HALL)
    game.run = GAME.start(content, Start(4, "ice_mage"))
    assert not any("…" in row[:49] for row in game.screen("2", language="es").splitlines())


def test_the_death_screen_folds_healing(content):
    game = Scenario(content, HALL)
    game.hero.hp = game.ctx.hp_history.hp = 10
    game.do("wait", times=15)
    game.give(game.hero, "poison", power=99)
    game.do("wait")
    assert re.findall(r"\d+ → \d+ +\S+ +healing", game.screen()) == ["10 → 15    +5  healing"]


def test_cures_that_only_monsters_have_are_listed_apart(tmp_path):
    (tmp_path / "mod.yaml").write_text(
        "effects: {rot: {}}\n"
        "abilities: {lick: {on_use: [remove: rot]}, wash: {on_use: [remove: rot]}}\n"
        "talents: {washer: {abilities: [wash]}}"
    )
    mod = cruor.load_content(mods=[tmp_path])
    page = effect_article(mod.make_effect("rot"), mod, mod.text("en"))
    cures = [one.spans[0][0] for one in page[-2:]]
    assert cures == ["Abilities: wash.", "Abilities that only monsters have: lick."]


def test_the_sidebar_and_the_cursor_name_her_own_keys(content):
    game = Scenario(content, FIGHT)
    game.hero.level = 2
    game.carry("hand_axe")
    screen = "\n".join(shown(game, "z", "1", "t", talents=["p"], throw=["z"]).lines)
    assert "Level 2 (p)" in screen
    assert "Enter or z" in screen
    shown(game, "z", "1", "z", throw=["z"])
    assert game.hero.inventory.find("hand_axe") is None


def test_the_keypads_middle_key_waits_whatever_else_does(content):
    game = Scenario(content, HALL)
    before = game.run.turns
    shown(game, "centre", wait=["z"], pack=["."])
    assert game.run.turns == before + 1


def test_picking_up_is_a_risk_only_if_it_would_take_her_turn(content):
    game = Scenario(content, HALL)
    game.level.drop(game.dungeon.cell_of(game.hero), Item(content.items["bandage"]))
    game.hero.hp = 1
    game.give(game.hero, "bleed")
    assert risk_of(game.dungeon, ("take", "bandage")).death == 100
    assert risk_of(game.dungeon, ("take", "hand_axe")) is None
    assert risk_of(game.dungeon, ("learn", "tough")) is None
