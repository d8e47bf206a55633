"""Held keys, the user's own keys, the mouse, the log and the hints."""

from dataclasses import replace

import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.roguelike.commands import COMMANDS
from cruor.roguelike.sections import CLASSES
from cruor.rules.inventory import Item
from cruor.rules.tags import TagFilter
from cruor.runs.game import Start, state_hash
from cruor.runs.session import Session
from cruor.runs.settings.settings import Settings
from cruor.ui.backends.headless import Headless
from cruor.ui.input import Gesture, Mouse, Release
from cruor.ui.loop import play
from cruor.ui.roguelike import hints
from cruor.ui.roguelike.held_keys import HeldKeys
from cruor.ui.roguelike.keys import KEYS
from cruor.ui.text_layout import width_of
from tests.support.manual import page
from tests.support.scenario import Scenario
from tests.support.sessions import opened

LANGUAGES = ["en", "es", "de", "bg"]
AMBUSH = "########## #@..+...g# ##########"
MELEE = "#### #@g# ####"
HALL = "######## #@.....# #......# ########"


def shown(game, *inputs, **settings):
    session = Session(GAME, game.content, Start(0), game.run, "en", settings=Settings(**settings))
    backend = Headless(inputs)
    play(session, GAME.scene(session), backend)
    return backend


def every(seconds, key, times):
    return [seconds, key] * times


def place(game):
    return game.dungeon.cell_of(game.hero)


def sturdy(game):
    for one in (game.hero, *game.monsters):
        one.base_stats["max_hp"] = one.hp = 500
        one.immune = TagFilter(frozenset({"stun"}))
    return game


def mouse(game, cell, gesture=Gesture.PRESS):
    lines = game.screen().splitlines()
    y = next(y for y, line in enumerate(lines) if "@" in line)
    (hero_x, hero_y), x = place(game), lines[y].index("@")
    return Mouse(x + cell[0] - hero_x, y + cell[1] - hero_y, gesture)


def mage(content, drawing):
    game = sturdy(Scenario(content, drawing))
    game.hero.kind = content.table(CLASSES)["ice_mage"]
    game.hero.base_stats["max_mana"] = game.hero.mana = 20
    return game


@pytest.mark.parametrize("gap", [0.03, 0.19])
def test_a_held_key_stops_where_a_fight_begins(content, gap):
    game = Scenario(content, AMBUSH)
    game.monster.base_stats["speed"] = 1
    assert "Danger! Let go of the key (l)" in game.screen(*every(gap, "l", 12))
    assert (place(game), game.monster.hp) == ((4, 1), game.monster.max_hp)


@pytest.mark.parametrize("pause", [[0.21], [Release("l"), 0.03]])
def test_a_key_that_was_let_go_acts_again(content, pause):
    game = Scenario(content, AMBUSH)
    game.monster.base_stats["speed"] = 1
    game.screen(*every(0.03, "l", 6), *pause, "l")
    assert place(game) == (5, 1)


@pytest.mark.parametrize("gap", [0.11, 0.21])
def test_quick_taps_in_a_fight_all_act(content, gap):
    game = sturdy(Scenario(content, MELEE))
    game.screen(*every(gap, "l", 10))
    assert game.run.turns == 11


def test_a_key_held_in_a_fight_soon_stops(content):
    game = sturdy(Scenario(content, MELEE))
    assert "Let go of the key (l)" in game.screen(*every(0.03, "l", 20))
    assert game.run.turns == 3


def test_a_held_key_walks_at_peace_but_not_into_a_sleeper(content):
    game = Scenario(content, "########## #@......g# ##########", mind=Mind.ASLEEP)
    game.ctx.rng.fix(chances=[False] * 20)
    game.screen(*every(0.03, "l", 20))
    assert (place(game), game.monster.hp) == ((6, 1), game.monster.max_hp)


@pytest.mark.parametrize(("busy", "is_held"), [(1.1, False), (0.15, True)])
def test_keys_that_waited_in_the_buffer_are_judged_by_the_whole_wait(busy, is_held):
    class Fight:
        def is_surprised(self):
            return False

        def is_pressed(self):
            return True

    keys = HeldKeys()
    keys.note_ready(-1.0)
    keys.note_key("l", 0.0)
    for _ in range(4):
        keys.judge(Fight())
        keys.note_ready(busy)
        keys.note_key("l", busy + 0.001)
    assert keys.is_held == is_held


def test_keys_that_all_come_at_once_are_held(content):
    game = sturdy(Scenario(content, MELEE))
    game.screen(*every(0.001, "l", 20))
    assert game.run.turns == 3


def test_the_users_keys_work_and_are_the_ones_named(content):
    keys = {"dungeon": {"east": ["d"], "explore": ["z"], "help": ["f1"], "look": ["v"]}}
    game = Scenario(content, HALL)
    screen = "\n".join(shown(game, "d", "l", keys=keys).lines)
    assert place(game) == (2, 1)
    assert all(words in screen for words in ("z explore", "F1 help", "l does nothing here. F1"))
    assert "@[.]" in "".join(shown(game, "v", "d", "d", keys=keys).lines)
    assert any(
        line.split()[1:3] == ["z", "explore,"] for line in shown(game, "f1", keys=keys).lines
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_action_has_words_and_every_line_fits(content, language):
    entries, text = content.languages[language].entries, content.text(language)
    assert {f"keys.dungeon.{action}" for action in KEYS} <= entries.keys()
    keys = {action: one[0][0] for action, one in KEYS.items()}
    for name in (*hints.IN_A_FIGHT, *hints.AT_PEACE):
        assert width_of(text("hint.line", hint=text(f"hint.{name}", **keys))) <= 80


def test_the_manual_has_every_key():
    manual = page("playing.md")
    assert [
        keys for keys in KEYS.values() if len(keys[0]) == 1 and f"`{keys[0]}`" not in manual
    ] == []


def test_a_click_travels_picks_up_and_works_the_bar(content):
    game = Scenario(content, HALL)
    game.level.drop((6, 2), Item(content.items["bandage"]))
    game.screen(mouse(game, (6, 2)), 5.0)
    assert place(game) == (6, 2)
    game.screen(mouse(game, (6, 2)))
    assert game.hero.inventory.find("bandage")
    bar = game.screen().splitlines()[17]
    assert game.screen(Mouse(bar.index("pack"), 17)) == game.screen("i")


def test_a_click_that_leads_nowhere_says_why(content):
    game = Scenario(content, "####### #@..#.# #######")
    assert "That place is unexplored." in game.screen(mouse(game, (5, 1)))
    assert "A wall is in the way." in game.screen(mouse(game, (4, 1)))
    assert game.run.turns == 1


def test_in_a_fight_a_click_strikes_or_takes_one_step(content):
    game = sturdy(Scenario(content, "######## #.....@g ########"))
    game.ctx.rng.fix(chances=[True])
    game.screen(mouse(game, (7, 1)))
    assert game.monster.hp < 500
    game.screen(mouse(game, (1, 1)), 5.0)
    assert place(game) == (5, 1)


def test_hovering_and_a_right_click_look(content):
    game = Scenario(content, "###### #@..g# ######", mind=Mind.ASLEEP)
    hover, away = mouse(game, (4, 1), Gesture.MOVE), mouse(game, (2, 1), Gesture.MOVE)
    assert "Its club can stun" in game.screen(hover)
    assert game.screen(hover, away) == game.screen()
    assert "[g]" in game.screen(mouse(game, (4, 1), Gesture.RIGHT_PRESS))
    assert game.run.turns == 1


def test_one_click_aims_and_a_second_fires(content):
    game = Scenario(content, HALL)
    game.carry("dagger")
    click = mouse(game, (5, 2))
    assert "X" in game.screen("t", "1", click).splitlines()[click.y][:49]
    assert game.run.turns == 1
    game.screen("t", "1", click, click)
    assert list(game.level.items) == [(5, 2)]


def test_two_keys_fire_a_ranged_ability_and_a_refusal_has_the_right_reason(content):
    game = mage(content, "####### #@...g# #######")
    game.screen("f", "f")
    assert "use.ability.ice_bolt" in game.said
    game.hero.mana, game.hero.cooldowns = 0, {}
    assert "There isn't enough mana" in game.screen("f")
    assert "no ranged ability" in Scenario(content, MELEE).screen("f")


def test_a_key_that_skips_an_animation_still_acts(content):
    game = mage(content, "######## #.@...g# ########")
    game.screen("f", "f", "h")
    assert place(game) == (1, 1)


@pytest.mark.parametrize("name", sorted(COMMANDS.keys() - {"wait"}))
def test_every_refusal_says_why_and_costs_no_turn(content, name):
    game = Scenario(content, "### #@# ###")
    before = state_hash(game.run)
    assert not game.do(name, *("nothing" if kind is str else 1 for kind in COMMANDS[name][1]))
    assert [key.partition(".")[0] for key in game.said] == ["refused"]
    assert state_hash(game.run) == before


def test_a_mod_that_cancels_in_silence_still_gives_a_reason(modded):
    game = Scenario(modded("effects: {rooted: {turns: 9, before_move: [cancel: keep_turn]}}"), HALL)
    game.give(game.hero, "rooted")
    assert "An effect keeps Iva from that." in game.screen("l")
    assert game.run.turns == 1


def test_the_log_counts_repeats_and_so_does_the_history(content):
    game = Scenario(content, HALL)
    assert game.screen(*"kkk").count("A wall is in the way. ×3") == 1
    assert "A wall is in the way. ×3" in game.screen("m")


def test_a_repeat_within_a_longer_line_is_counted_before_its_full_stop(content):
    game = Scenario(content, HALL)
    for id in ("poison", "burn", "burn"):
        game.ctx.tell(game.hero, f"fx.on.{id}")
    assert "Iva catches fire ×2." in game.screen()


def test_a_turn_too_busy_for_the_log_points_to_the_history(content):
    game = Scenario(content, HALL)
    assert "m: more" not in game.screen()
    for id in ("bleed", "poison", "burn", "chill") * 9:
        game.ctx.tell(game.hero, f"fx.on.{id}")
    assert "m: more" in game.screen()


def test_lighting_can_be_turned_off(content):
    game = Scenario(content, HALL)
    game.level.set_ground((4, 1), content.terrain["torch"], 1)

    def floors(console):
        cells = console.rgb[:49, 1:16]
        return {tuple(one) for one in cells["bg"][cells["ch"] == ord(".")].tolist()}

    assert len(floors(shown(game).console)) > 1
    assert len(floors(shown(game, lighting=False).console)) == 1


def first_run(*keys, **settings):
    with opened("--new", "--seed", 5) as session:
        session.settings = replace(session.settings, **settings)
        backend = Headless(keys)
        play(session, GAME.scene(session), backend)
        return "\n".join(backend.lines), state_hash(session.run)


def test_a_hint_is_given_once_takes_no_key_and_leaves_the_run_alone(home):
    without, hash_without = first_run("l", "j", hints=False)
    first, hash_with = first_run("l", "j")
    again, _ = first_run("l", "j")
    assert ["Hint: move with" in screen for screen in (without, first, again)] == [
        False,
        True,
        False,
    ]
    assert hash_with == hash_without


def test_hints_do_without_their_file(home):
    (home / "hints.txt").mkdir(parents=True)
    assert "Hint:" in first_run()[0]


@pytest.mark.parametrize("prompt", ["1", "2", "i1", "t1", "x", "?", "m", "o"])
def test_save_works_at_any_prompt(content, prompt):
    game = Scenario(content, "##### #g@g# #####")
    game.carry("dagger")
    game.screen(*prompt, "S", "escape", ".")
    assert game.run.turns == 1
