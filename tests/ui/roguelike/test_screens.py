import pytest

from cruor.roguelike.actors import Mind
from cruor.roguelike.sections import MONSTERS
from cruor.rules.health import hurt
from cruor.rules.inventory import Item
from cruor.ui.canvas import Canvas, new_console
from cruor.ui.input import MOVE_KEYS
from cruor.ui.roguelike.keys import KEYS
from cruor.ui.roguelike.map import Camera, draw_map
from cruor.ui.text_layout import width_of
from tests.support.scenario import Scenario

LANGUAGES = ["en", "es", "de", "bg"]
FIGHT = "####### #g@w..# #######"


@pytest.fixture
def fight(content):
    game = Scenario(content, FIGHT)
    for id in ("bandage", "antidote", "battle_axe", "plate_armour"):
        game.carry(id)
    return game


def test_the_screen_shows_a_fight(fight):
    fight.give(fight.hero, "bleed", stacks=3, turns=2)
    fight.give(fight.monsters[1], "poison", turns=4)
    screen = fight.screen()
    shown = ["The High Gallery  1 of 3", "Iva, barbarian", "Level 1", "XP 0/20", "Gold 0", "48/48"]
    shown += ["4/4", "bleedx3:2", "1 g goblin", "2 w blood wolf", "hunting", "15 !poison:4"]
    shown += ["Tab/1 strike goblin  3 item  4 flee", "Iva sees a goblin and a blood wolf!"]
    assert [words for words in shown if words not in screen] == []
    assert screen.count("@") == 1


def test_sleepers_are_listed_but_start_no_fight(content):
    screen = Scenario(content, FIGHT, mind=Mind.ASLEEP).screen()
    assert "asleep" in screen
    assert "1 strike" not in screen


def test_the_player_chooses_the_target(fight):
    assert "#1@2..#" in fight.screen("1")
    fight.ctx.rng.fix(rolls=[0], chances=[True, False])
    fight.screen("1", "2")
    assert [monster.hp < monster.max_hp for monster in fight.monsters] == [False, True]


@pytest.mark.parametrize("question", ["1", "2", "3", "i", "d", "i1", "22"])
def test_no_movement_key_answers_a_question(fight, question):
    assert fight.screen(*question, *MOVE_KEYS, ".") == fight.screen(*question)
    assert fight.screen(*question, "escape") == fight.screen()
    assert fight.run.turns == 1


def test_gear_is_shown_beside_what_she_wears(fight, content):
    assert "damage +9 (now +4)" in fight.screen("i", "3")
    game = Scenario(content, "#### #@.# ####")
    game.level.drop((2, 1), Item(content.items["chain_mail"]))
    assert "mail shirt: defense +3 (now +1), agility -2 (now +0)" in game.screen("l")


def test_help_lists_every_key(fight):
    lines = fight.screen("?", size=(80, 50)).splitlines()
    listed = {word for line in lines for word in line[1:21].split()}
    letters = {key for keys in KEYS.values() for key in keys if len(key) == 1}
    assert listed >= {*letters, *"↑↓←→OS"} - {"W"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("keys", ["", "1", "2", "3", "i", "i3", "d", "c", "m", "?"])
def test_every_screen_fits_in_every_language(fight, language, keys):
    fight.hero.hp = 5
    for id in fight.content.effects:
        fight.give(fight.hero, id)
    screen = fight.screen(*keys, language=language)
    # At the start of a line it stands for what has scrolled out of the log.
    assert "…" not in screen.replace("\n… ", "\n")
    assert "{" not in screen
    assert len(screen.splitlines()) <= 24


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_monsters_name_fits_beside_every_state(content, language):
    for kind in content.table(MONSTERS).values():
        game = Scenario(content, f"#### #@{kind.glyph}# ####")
        for game.monster.mind in Mind:
            assert "…" not in game.screen(language=language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_last_screen_fits_in_every_language(fight, language):
    hurt(fight.hero, 99, fight.ctx, source=fight.monsters[1])
    fight.do("wait")
    screen, text = fight.screen(language=language), fight.content.text(language)
    assert "…" not in screen
    assert all(words in screen for words in (text("end.keys"), text("report.build")))


NAMES = ["x" * 5000, "@@@", "\x1b[2J\x07", "漢字" * 40, "e\u0301\u0301\u202e", "{n}", " ", "\udcff"]


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_no_name_breaks_the_screen(content, name):
    game = Scenario(content, FIGHT, name=name)
    screen = game.screen(".")
    assert screen.count("@") == 1
    assert screen.replace("\n", "").isprintable()
    assert max(map(width_of, screen.splitlines())) <= 80
    assert "barbarian" in screen
    assert str(game.hero.name).strip()


def test_a_crowd_is_counted_where_it_cannot_be_listed(content):
    screen = Scenario(content, "####### #ggggg# #gg@gg# #ggggg# #######").screen()
    assert "and 5 more" in screen


def test_more_room_shows_more(content):
    game = Scenario(content, " ".join(["#" * 100, "#@" + "." * 97 + "#", "#" * 100]))
    game.level.seen[:] = True
    assert "." * 97 in game.screen(size=(160, 50))
    assert "." * 50 not in game.screen()


def test_the_camera_follows_the_hero(content):
    game = Scenario(content, " ".join(["#" * 200, "#@" + "." * 197 + "#", "#" * 200]))
    assert "........@........" in game.screen(*"l" * 150)


def test_a_small_terminal_is_told_so_and_takes_no_moves(fight):
    assert "80x24" in fight.screen(".", size=(30, 5))
    assert fight.run.turns == 1


def test_fire_lights_the_floor_and_a_creature_stands_out_from_it(content):
    game = Scenario(content, "###### #@..g# ######")
    dark, console = new_console(6, 3), new_console(6, 3)
    draw_map(Canvas(dark.rgb), game.dungeon, Camera(), {})
    game.level.set_ground((3, 1), content.terrain["fire"], 3)
    draw_map(Canvas(console.rgb), game.dungeon, Camera(), {})
    red = console.bg[:, 1, 0]
    assert dark.bg[2, 1, 0] < red[2] > red[4]
    assert tuple(console.rgb["fg"][4, 1]) == game.monster.kind.colour


def test_blood_turns_from_red_to_brown_as_it_dries(content):
    game, reds = Scenario(content, "#### #@.# ####"), []
    game.level.stain((2, 1))
    for _ in range(3):
        console = new_console(4, 3)
        draw_map(Canvas(console.rgb), game.dungeon, Camera(), {})
        reds.append(int(console.rgb["fg"][2, 1][0]))
        game.do("wait", times=20)
    assert reds[0] > reds[1] > reds[2]
