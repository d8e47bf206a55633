import re

import pytest

from cruor.roguelike.actors import Mind
from cruor.roguelike.experience import gain_experience, talents_on_offer
from cruor.roguelike.sections import MONSTERS
from cruor.rules.inventory import Item
from cruor.runs.game import state_hash
from cruor.ui.canvas import Canvas, console_lines, new_console
from cruor.ui.input import Gesture, Mouse
from cruor.ui.roguelike.encyclopedia import encyclopedia_of
from cruor.ui.roguelike.stat_table import parts_of
from tests.support.scenario import Scenario

ROOM = "######## #@....g# ########"


@pytest.fixture
def game(content):
    game = Scenario(content, ROOM, mind=Mind.ASLEEP)
    game.give(game.hero, "bleed", stacks=3, source=game.monster)
    game.give(game.hero, "rage", power=4)
    game.give(game.monster, "poison", power=2, source=game.hero)
    return game


def drawn(panel, text, size=(80, 24)):
    console = new_console(*size)
    panel.draw(Canvas(console.rgb), text)
    return "\n".join(console_lines(console))


def where(screen, words):
    y, line = next((y, line) for y, line in enumerate(screen.splitlines()) if words in line)
    return Mouse(line.index(words), y)


def test_the_sheet_takes_each_stat_apart(game):
    sheet = game.screen("c")
    assert re.search(r"strength +9 = 5 base \+4 rage", sheet)
    assert re.search(r"damage +4 = 0 base \+4 hand axe", sheet)


def test_the_sheet_lists_a_mods_stat_only_once_it_has_a_value(game):
    assert "extra mutations" not in game.screen("c")
    game.hero.base_stats["mutations"] = 2
    assert re.search(r"extra mutations +2", game.screen("c"))


def test_levels_talents_and_lasting_changes_are_parts_of_their_own(content):
    game = Scenario(content, ROOM)
    gain_experience(game.dungeon.hero, game.hero.next_level_at, game.dungeon.ctx)
    game.do("learn", talents_on_offer(game.dungeon)[0].id)
    game.carry("life_potion")
    game.do("use", "life_potion")
    parts = {one.cause.key: one.amount for one in parts_of(game.hero, "max_hp", content)}
    assert parts["stat_part.base"] == game.hero.kind.hp
    assert parts["stat_part.levels"] == game.hero.kind.each_level["max_hp"]
    assert (parts["stat_part.lasting"], sum(parts.values())) == (6, game.hero.max_hp)


def test_an_effect_in_sight_tells_what_it_does_its_cause_and_its_cures(game):
    first = game.screen("e")
    assert all(words in first for words in ("Each wound", "Caused by the goblin.", "loses 3 HP"))
    assert "Items: antidote and bandage." in game.screen("e", " ")
    theirs = game.screen("e", "end")
    assert all(words in theirs for words in ("Caused by Iva.", "the goblin loses 2 HP"))


def test_with_no_effects_it_says_so(content):
    assert "No effects in sight" in Scenario(content, ROOM).screen("e")


def test_an_unseen_cause_is_not_named(content):
    game = Scenario(content, "####### #@.g#g# #######", mind=Mind.ASLEEP)
    game.give(game.monster, "poison", source=game.monsters[1])
    assert "Caused by someone out of sight." in game.screen("e")


def test_looking_leads_to_a_full_page_by_key_or_click_and_back(game):
    page = game.screen("x", "enter")
    assert re.search(r"damage +3 = 0 base \+3 club", page)
    click = where(game.screen("x"), "g]")
    assert game.screen("x", click) == page
    assert "the goblin loses 2 HP" in game.screen("x", "enter", where(page, "poison:"))
    assert game.screen("x", "enter", "backspace") == game.screen("x")


def test_a_monsters_odds_are_under_the_cursor_and_on_its_page(game):
    blow = game.content.text()("odds.blow")
    assert blow in game.screen("x")
    assert blow in game.screen("x", "enter")


def test_an_item_on_the_floor_has_a_page_and_bare_floor_has_none(game):
    game.level.drop((2, 1), Item(game.content.items["bandage"]))
    assert "The user loses “bleeding”." in game.screen("x", "tab", "enter")
    assert game.screen("x", "h", "enter") == game.screen("x", "h")


def test_looking_explains_an_effect_that_has_no_description(modded):
    game = Scenario(modded("effects: {itch: {turns: 5, flags: [cannot_cast]}}"), ROOM)
    game.give(game.monster, "itch")
    assert "itch: The goblin can't use abilities." in game.screen("x")


def test_reading_never_changes_the_run(game):
    before = state_hash(game.run)
    for keys in (["c"], ["e"], ["x", "enter"]):
        game.screen(*keys, *["down"] * 9)
    assert state_hash(game.run) == before


def test_the_encyclopedia_needs_no_run_lists_mods_and_takes_the_mouse(modded):
    content = modded("""
        effects: {aardvark_flu: {modifiers: {speed: -5}}}
        monsters: {aardvark: {hp: 77, effects: [aardvark_flu], resist: {fire: -50}}}
        items: {aardvark_tea: {on_use: [remove: aardvark_flu]}}
    """)
    text = content.text()
    book = encyclopedia_of(content, text)
    assert "Items: aardvark tea." in drawn(book, text)
    book.point(where(drawn(book, text), "Monsters"))
    page = drawn(book, text)
    assert all(words in page for words in ("77 = 77 base", "Speed falls by 5.", "50% more damage"))
    book.point(Mouse(4, 5, Gesture.WHEEL_DOWN))
    assert "Acid beetle" in drawn(book, text)
    book.press("right")
    assert "the user loses “aardvark flu”" in drawn(book, text)
    assert book.point(Mouse(0, 0, Gesture.RIGHT_PRESS)) is None


def test_every_page_of_the_encyclopedia_can_be_read_to_its_end(content):
    text = content.text("de")
    book, more = encyclopedia_of(content, text), text("browser.more")
    for count in (len(content.effects), len(content.table(MONSTERS)), len(content.items)):
        for _ in range(count):
            screens = 1
            while more in (screen := drawn(book, text)):
                book.press(" ")
                screens += 1
                assert screens < 9
            assert not re.search(r"\b(book|explain|stat_part)\.\w", screen)
            book.press("down")
        book.press("tab")


def test_the_encyclopedia_takes_no_account_of_accents_in_its_order(content):
    text = content.text("es")
    page = drawn(encyclopedia_of(content, text), text)
    assert page.index("│   ácido") < page.index("│   aturdimiento")
