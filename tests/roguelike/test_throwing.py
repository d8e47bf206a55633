"""Throws, the cursor, and the animation."""

import json

import pytest

from cruor.games.dungeon.game import GAME
from cruor.rules.items import equip
from cruor.runs.game import Start, state_hash
from cruor.runs.session import Session
from cruor.runs.settings.settings import Settings
from cruor.ui.canvas import console_lines
from cruor.ui.loop import render
from tests.support.keyboard import keys_for
from tests.support.scenario import Scenario

MOD = """
game: dungeon
effects:
  rooted_dummy: {turns: forever, hidden: true, flags: [cannot_move]}
  taunting: {turns: 9, on_targeted: [damage: 5]}
terrain: {soot: {}}
projectiles:
  far_shot: {glyphs: "~", always: 30}
  bribe: {always: run.gold}
monsters:
  dummy: {glyph: Ω, hp: 500, effects: [rooted_dummy]}
  turret: {glyph: Ψ, hp: 500, effects: [rooted_dummy], abilities: [snipe]}
items:
  vial: {on_use: [heal: 1], on_throw: [damage: 7, ground: soot]}
  pin: {projectile: dart, on_throw: [attack: {hit_bonus: 100}]}
  cleaver: {slot: weapon, stats: {accuracy: 200}, on_hit: [damage: 100]}
  anvil: {}
  rod: {slot: weapon, stats: {max_hp: 10, max_mana: 10}}
  charm: {on_throw: [{apply: shield, to: bearer}]}
  coin: {projectile: bribe, range: 20, on_throw: [damage: flight.travelled + flight.creatures]}
abilities:
  snipe: {range: 8, on_use: [shoot: {projectile: arrow, on_arrival: [damage: 1]}]}
  smudge: {aim: cell, range: 4, on_use: [ground: soot]}
  flare: {range: 8, on_use: [shoot: far_shot]}
patch:
  classes:
    barbarian: {abilities: [snipe, smudge, flare]}
"""
ROOM = """
    ############
    #..........#
    #.....Ω....#
    #.@...#....#
    #...Ω......#
    ############
"""


@pytest.fixture
def stage(shared_mod):
    content = shared_mod(MOD)

    def make(drawing=ROOM, item="vial"):
        scene = Scenario(content, drawing)
        scene.carry(item, 2)
        return scene

    return make


class Screen:
    def __init__(self, scenario):
        self.session = Session(GAME, scenario.content, Start(0), scenario.run, "en")
        self.scene = GAME.scene(self.session)

    def press(self, *keys):
        for key in keys:
            self.scene.press(key)
        return self

    def rows(self):
        lines = console_lines(render(self.session, self.scene, 80, 24))
        return [row for line in lines[1:17] if (row := line[:49].strip())]

    def frames(self):
        shown = []
        while self.scene.patience is not None:
            shown.append(self.rows())
            self.scene.idle()
        return shown


def test_a_potion_breaks_and_acts_on_what_it_reaches(stage):
    scene = stage("#@..Ω..#")
    assert scene.do("throw", "vial", 6, 0)
    assert (scene.monster.hp, list(scene.level.terrain), scene.level.items) == (493, [(4, 0)], {})
    assert scene.hero.inventory.find("vial").count == 1


def test_a_thrown_weapon_strikes_as_itself_and_lands(stage):
    scene = stage("#@..Ω#", "cleaver")
    worn = dict(scene.hero.equipment)
    scene.do("throw", "cleaver", 4, 0)
    assert scene.monster.hp < 400
    assert (scene.level.items[4, 0][0].id, scene.hero.equipment) == ("cleaver", worn)


def test_a_thrown_thing_owes_nothing_to_the_weapon_in_hand(stage):
    scene = stage("#@..Ω#", "pin")
    equip(scene.hero, scene.content.items["cleaver"])
    scene.do("throw", "pin", 4, 0)
    assert 450 < scene.monster.hp < 500


def test_a_throw_costs_none_of_the_hp_and_mana_that_the_weapon_in_hand_allows(stage):
    scene = stage("#@..Ω#", "charm")
    hero = scene.hero
    equip(hero, scene.content.items["rod"])
    full = hero.hp, hero.mana = hero.max_hp, hero.max_mana
    scene.do("throw", "charm", 4, 0)
    assert hero.has_effect("shield")
    assert (hero.hp, hero.mana) == full


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (("throw", "vial", 8, 0), "too_far"),
        (("throw", "vial", 0, 0), "no_room"),
        (("throw", "vial", 1, 0), "no_room"),
        (("throw", "vial", -4, -4), "no_room"),
        (("throw", "anvil", 2, 0), "unthrowable"),
        (("throw", "pin", 2, 0), "lacking"),
        (("ability_at", "smudge", 6, 0), "range"),
        (("ability_at", "smudge", 4, 99), "no_spot"),
        (("ability_at", "snipe", 3, 0), "needs_creature"),
    ],
)
def test_a_bad_aim_says_why_and_costs_nothing(stage, command, reason):
    scene = stage("#@........#")
    scene.carry("anvil")
    assert not scene.do(*command)
    assert (scene.said[-1], scene.hero.inventory.find("vial").count) == (f"refused.{reason}", 2)


def test_an_ability_at_bare_floor_targets_nobody(stage):
    scene = stage("#@.....#")
    scene.give(scene.hero, "taunting")
    assert scene.do("ability_at", "smudge", 4, 0)
    assert (list(scene.level.terrain), scene.hero.hp) == ([(4, 0)], scene.hero.max_hp)


def test_the_boomerang_flies_out_and_comes_back_even_after_a_save(stage):
    scene = stage("#@.....#", "boomerang")
    scene.do("throw", "boomerang", 5, 0)
    assert (len(scene.ctx.view.seen_moves), list(scene.level.items)) == (1, [(5, 0)])
    run = GAME.restore(scene.content, json.loads(json.dumps(scene.run.to_data())))
    for one in (run, scene.run):
        one.perform(("wait",))
    assert (run.dungeon.hero.inventory.find("boomerang").count, run.dungeon.level.items) == (2, {})
    assert (run.dungeon.ctx.view.seen_moves, state_hash(run)) == ([], state_hash(scene.run))
    assert scene.lines()[-1].endswith("catches a boomerang.")


def test_the_cursor_picks_the_nearest_enemy_and_shows_the_path(stage):
    screen = Screen(stage()).press("t", "1")
    assert [row[:7] for row in screen.rows()[2:5]] == ["#.....1", "#.@*..#", "#...X.."]
    for key in ("tab", "1"):
        assert [row[:7] for row in screen.press(key).rows()[2:4]] == ["#....*X", "#.@**.#"]
    assert screen.press("tab").rows()[4].startswith("#...X")


def test_the_path_is_cut_off_by_an_enemy(stage):
    assert Screen(stage("#@.Ω....#")).press("t", "1", *"lll").rows() == ["#@*1::X.#"]


def test_the_camera_keeps_the_cursor_in_view(stage):
    screen = Screen(stage("@ " + ". " * 40, "coin")).press("t", "1", *"j" * 20)
    assert screen.rows()[-1] == "X"


def test_a_flight_reads_the_run_and_on_throw_reads_the_flight(stage):
    scene = stage("#@.Ω......#", "coin")
    scene.hero.gold = 5
    scene.do("throw", "coin", 3, 0)
    assert scene.monster.hp == 500 - (5 + 1)


def test_movement_keys_never_fire_and_stay_in_range(stage):
    scene = stage("#@..........#")
    before = state_hash(scene.run)
    screen = Screen(scene).press("t", "1", "enter", *"l" * 20, *"jkyubn.")
    assert screen.rows()[0].startswith("#@*****X.")
    assert state_hash(screen.press("escape").session.run) == before


@pytest.mark.parametrize(
    "command",
    [("throw", "vial", 5, 1), ("ability", "snipe", 1), ("ability_at", "smudge", 3, 1)],
)
def test_each_aimed_command_can_be_given_by_keys(stage, command):
    direct, typed = stage(), stage()
    Screen(typed).press(*keys_for(command, typed.dungeon))
    assert direct.do(*command)
    assert state_hash(typed.run) == state_hash(direct.run)


def test_animation_plays_the_flight_back_and_leaves_the_run_alone(stage):
    scene = stage("#@...Ω#", "pin")
    screen = Screen(scene).press("t", "1", "enter")
    after = state_hash(scene.run)
    rows = [frame[0] for frame in screen.frames()]
    assert rows == ["#@>..Ω#", "#@-..Ω#", "#@.-.Ω#", "#@..-Ω#", "#@...-#"]
    assert state_hash(scene.run) == after


def test_a_monsters_shot_flies_too(stage):
    screen = Screen(stage("#@...Ψ#"))
    rows = {frame[0] for _ in range(12) for frame in screen.press(".").frames()}
    assert rows == {"#@..<Ψ#", "#@..-Ψ#", "#@.-.Ψ#", "#@-..Ψ#", "#@...Ψ#"}


def test_nothing_is_shown_where_the_hero_cannot_see(stage):
    frames = Screen(stage("#@.Ω#.......#")).press("2", "3", "enter").frames()
    assert frames == [["#@~Ω#"], ["#@.~#"], ["#@.Ω~"]]


def test_any_key_skips_the_animation_and_still_acts(stage):
    scene = stage("#@...Ω#")
    screen = Screen(scene).press("t", "1", "enter")
    assert screen.scene.patience is not None
    assert (screen.press("l").frames(), scene.dungeon.cell_of(scene.hero)) == ([], (2, 0))


def test_a_step_after_a_sideways_shot_is_a_hop(stage):
    screen = Screen(stage(item="pin")).press("k", "t", "1", "enter", "j")
    (hop,) = screen.frames()
    assert (hop[2][2], screen.rows()[3][2]) == ("@", "@")
    assert screen.press("k").frames() == []


def test_the_settings_turn_it_off(stage):
    scene = stage("#@...Ω#")
    screen = Screen(scene)
    screen.session.settings = Settings(animation_speed=0)
    assert (screen.press("t", "1", "enter").frames(), scene.monster.hp) == ([], 493)


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
def test_the_cursors_words_and_its_line_of_help_fit(stage, language):
    scene = stage()
    text = scene.content.text(language)
    assert text("aim.keys", key="t") in scene.screen("t", "1", language=language)
    assert text("aim.move", key="t") in stage("#@..#").screen("t", "1", language=language)
    assert text("keys.dungeon.throw") in scene.screen("?", language=language)
