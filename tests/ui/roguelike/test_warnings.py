"""What the screen says of forecasts: bars, odds, questions and the death screen."""

import json
import re

import pytest

import cruor
from cruor.games.dungeon.game import GAME
from cruor.roguelike.hp_history import Blame
from cruor.runs.game import Start, state_hash
from cruor.ui.roguelike.death_warning import NO_KEY, YES_KEY, needs_warning
from cruor.ui.roguelike.forecasts import odds_against
from tests.support.manual import blocks
from tests.support.scenario import Scenario

HALL = "####### #.....# #.@...# #.....# #######"
FIGHT = "####### #.....# #.@g..# #.....# #######"
WAIT = ("wait",)
MOD = """
game: dungeon
effects:
  barbs: {turns: 9, on_attacked: [{damage: 9, to: other}]}
  withering: {turns: 2, on_turn: [set: {hp: hp - 5}]}
  frailty: {turns: 9, modifiers: {max_hp: -20}}
  spite: {turns: 9, on_heal: [damage: 5]}
  itch: {on_turn: [damage: 1, heal: 1], turns: 9}
  gamble: {turns: 4, on_turn: [{damage: 3d6, chance: 50}]}
  doom: {turns: 1, on_expire: [kill: true]}
items:
  odd_root: {on_use: [remove: withering]}
"""


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    folder = tmp_path_factory.mktemp("warnings")
    (folder / "mod.yaml").write_text(MOD, encoding="utf-8")
    (fever,) = (one for one in blocks("what-players-see.md", "yaml") if "marsh_fever" in one)
    (folder / "manual.yaml").write_text(fever, encoding="utf-8")
    return cruor.load_content(mods=[folder])


def bleeding(content, hp, *pack):
    scene = Scenario(content, HALL)
    scene.hero.hp = hp
    scene.ctx.hp_history.hp = hp
    scene.give(scene.hero, "bleed", stacks=3)
    for item in pack:
        scene.carry(item)
    return scene


def sidebar(screen):
    return " ".join(" ".join(line[51:] for line in screen.splitlines()[:17]).split())


def test_a_bar_marks_what_effects_will_take(content):
    screen = bleeding(content, 24).screen()
    assert "██████×××░░░░░░░░░ 24/48" in screen
    assert "Will lose 9 HP: bleeding" in screen


def test_a_monster_that_will_bleed_out_is_marked(content):
    scene = Scenario(content, "####### #@...g# #######")
    scene.give(scene.monster, "bleed", stacks=1)
    assert "dying" not in scene.screen()
    scene.give(scene.monster, "bleed", stacks=4)
    assert re.search(r"×{8} \d+ dying", scene.screen())


def test_the_odds_of_a_bump_need_no_key(content):
    odds = sidebar(Scenario(content, FIGHT).screen())
    assert "you hit 84%, damage 5-13, bleeding 32%" in odds


def test_an_immunity_is_named(content):
    scene = Scenario(content, FIGHT)
    scene.monster.immune = scene.monster.immune.of(["bleed"])
    assert "immune: bleeding" in scene.screen()


def test_an_ability_and_a_throw_give_their_odds_first(content):
    scene = Scenario(content, FIGHT)
    assert re.search(r"gash.*\n.*goblin: you hit 84%", scene.screen("2"))
    scene.carry("hand_axe")
    assert "goblin: you hit 84%, damage 5-13" in scene.screen("t", "1")


def test_a_crowd_leaves_room_for_the_odds(content):
    screen = Scenario(content, "##### #ggg# #g@g# #ggg# #####").screen()
    assert "you hit 84%" in screen
    assert "8 g" in screen


@pytest.mark.parametrize("terrain", ["fire", "chasm", "spike_trap"])
def test_a_step_into_a_hazard_is_asked_about(content, terrain):
    scene = Scenario(content, HALL)
    scene.level.set_ground((3, 2), content.terrain[terrain], 4)
    before = state_hash(scene.run)
    assert "Danger ahead" in scene.screen(*"llllyj.")
    assert "Danger ahead" not in scene.screen("l", NO_KEY)
    assert state_hash(scene.run) == before
    scene.screen("l", YES_KEY)
    assert scene.hero.hp < scene.hero.max_hp


def test_a_hazard_that_cant_touch_her_or_that_she_stands_in_is_not(content):
    scene = Scenario(content, HALL)
    scene.level.set_ground((3, 2), content.terrain["chasm"], 1)
    for x in (1, 2):
        scene.level.set_ground((x, 2), content.terrain["fire"], 4)
    assert not needs_warning(scene.dungeon, ("move", -1, 0))
    assert needs_warning(scene.dungeon, ("move", 1, 0))
    scene.give(scene.hero, "floating")
    assert not needs_warning(scene.dungeon, ("move", 1, 0))


def test_she_is_warned_and_offered_the_item_that_helps(content):
    scene = bleeding(content, 3, "mana_potion", "bandage")
    assert "Dies in 1 turn: bleeding Would help: bandage" in sidebar(scene.screen())
    question = scene.screen("l")
    assert "Iva will die before acting again" in question
    assert "3 Use the bandage (would help)" in question
    assert "mana" not in question
    assert not needs_warning(scene.dungeon, ("use", "bandage"))
    assert needs_warning(scene.dungeon, ("use", "mana_potion"))
    scene.screen("l", "3")
    assert scene.hero.is_alive
    assert not scene.hero.has_effect("bleed")


def test_a_mods_own_cure_is_found(mod):
    scene = bleeding(mod, 10, "bandage", "odd_root")
    cruor.remove_effect(scene.hero, "bleed", scene.ctx)
    scene.hero.hp = 4
    scene.give(scene.hero, "withering")
    assert "Would help: odd root" in scene.screen()


@pytest.mark.parametrize("pack", [(), ("bandage",)])
def test_a_doom_of_several_turns_is_asked_about_once(content, pack):
    scene, asked = bleeding(content, 9, *pack), []
    while scene.hero.is_alive:
        asked.append(needs_warning(scene.dungeon, WAIT))
        scene.do("wait")
    assert asked == [False, False, True]


def test_she_is_warned_on_the_last_turn_in_which_a_slow_cure_is_enough(content):
    scene, asked = Scenario(content, HALL), []
    scene.hero.hp = 16
    scene.give(scene.hero, "poison", turns=8, power=3)
    scene.carry("troll_potion")
    while not needs_warning(scene.dungeon, WAIT):
        asked.append(scene.do("wait"))
    assert "no one item can stop it" in " ".join(re.findall(r"│ (.*?) *││", scene.screen(".")))
    scene.screen(".", "3")
    scene.do("wait", times=10)
    assert asked
    assert scene.hero.is_alive


def test_turns_that_she_will_lose_count(content):
    scene = bleeding(content, 6)
    assert not needs_warning(scene.dungeon, WAIT)
    scene.give(scene.hero, "stun")
    scene.hero.restraints = []
    assert needs_warning(scene.dungeon, WAIT)


def test_a_floor_that_is_about_to_erupt_counts(content):
    scene = Scenario(content, HALL)
    scene.hero.hp = 5
    scene.level.set_ground((2, 2), content.terrain["embers"], 1)
    assert needs_warning(scene.dungeon, WAIT)
    assert not needs_warning(scene.dungeon, ("move", 1, 0))
    scene.do("wait")
    assert not scene.hero.is_alive


def test_a_blow_that_would_come_back_on_her_is_asked_about(mod):
    scene = Scenario(mod, FIGHT)
    scene.give(scene.monster, "barbs")
    assert re.search(r"%; Iva: damage 9", sidebar(scene.screen()))
    assert not needs_warning(scene.dungeon, ("move", 1, 0))
    scene.hero.hp = 9
    assert "before acting again" in scene.screen("1", "1", "1")
    assert scene.hero.is_alive


def test_harm_that_her_own_recovery_sets_off_is_foreseen(mod):
    scene = Scenario(mod, HALL)
    scene.hero.hp = scene.ctx.hp_history.hp = 30
    scene.give(scene.hero, "spite")
    screen = scene.screen()
    scene.do("wait", times=9)
    assert f"Will lose {30 - scene.hero.hp} HP: spite" in screen


def test_a_loss_stops_a_rest_though_it_is_healed_at_once(mod):
    scene = Scenario(mod, HALL)
    scene.hero.hp = scene.ctx.hp_history.hp = 30
    scene.give(scene.hero, "itch")
    assert "Stopped: Iva has lost 1 HP." in scene.screen("r")


def test_the_turns_of_an_estimate_are_marked_too(mod):
    scene = Scenario(mod, HALL)
    scene.hero.hp = scene.ctx.hp_history.hp = 30
    scene.give(scene.hero, "gamble")
    assert "May die in ~" in scene.screen()


def test_a_refused_command_is_not_asked_about(content):
    scene = bleeding(content, 1)
    scene.level.place(scene.hero, (1, 1))
    assert not needs_warning(scene.dungeon, ("move", -1, 0))


def test_the_sidebar_says_why_she_lost_hp(content):
    scene = Scenario(content, FIGHT)
    scene.give(scene.hero, "poison", turns=1, power=1)
    scene.ctx.rng.fix(rolls=[1], chances=[True, False])
    words = sidebar(scene.screen("."))
    lost = 48 - scene.hero.hp
    assert f"Lost {lost} HP: goblin ({lost - 1}), poison (1)" in words


def test_the_ledger_names_what_takes_hp_without_damage(mod):
    scene = Scenario(mod, HALL)
    for id in ("frailty", "withering"):
        scene.give(scene.hero, id)
    scene.do("wait")
    scene.give(scene.hero, "doom")
    scene.do("wait")
    losses = {blame.cause.key: lost for blame, lost in scene.ctx.hp_history.losses.items()}
    assert losses == {"fx.frailty": 20, "fx.withering": 10, "fx.doom": 18}


@pytest.mark.parametrize("hero", ["barbarian", "rogue"])
def test_the_ledger_adds_up_and_survives_saves(content, hero):
    run, bot = GAME.start(content, Start(3, hero)), GAME.bots["smart"](3)
    hp_history = run.dungeon.ctx.hp_history
    start, hp_history.changes = run.dungeon.hero.hp, []
    for _ in range(250):
        run.perform(bot(run))
    amounts = [change.amount for change in hp_history.changes]
    assert start + sum(amounts) == run.dungeon.hero.hp
    assert hp_history.losses.total() == -sum(amount for amount in amounts if amount < 0) > 0
    assert Blame() not in [change.blame for change in hp_history.changes]
    resumed = GAME.restore(content, json.loads(json.dumps(run.to_data()))).dungeon.ctx.hp_history
    assert (list(resumed.changes), resumed.losses) == (hp_history.changes[-200:], hp_history.losses)


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
def test_the_death_screen_adds_up(content, language):
    scene = Scenario(content, "##### #gwg# #r@w# #gwg# #####")
    while scene.hero.is_alive:
        scene.do("wait")
    rows = scene.screen(language=language).splitlines()[:19]
    steps = [re.search(r"(\d+) → (\d+) +([+-]\d+) +\w", row) for row in rows]
    steps = [tuple(map(int, step.groups())) for step in steps if step]
    assert all(before + change == after for before, after, change in steps)
    assert [after for _, after, _ in steps] == [*(before for before, _, _ in steps[1:]), 0]
    totals = [re.match(r" *(\d+) \w", row[50:]) for row in rows[3:]]
    assert sum(int(total[1]) for total in totals if total) == scene.ctx.hp_history.losses.total()


def test_the_manuals_example(mod):
    scene = Scenario(mod, HALL)
    scene.hero.hp = scene.ctx.hp_history.hp = 30
    scene.give(scene.hero, "marsh_fever")
    screen = scene.screen()
    for line in blocks("forecasts.md", "text")[0].splitlines():
        assert line in screen


def test_a_monster_that_is_looked_at_has_its_odds_wherever_it_stands(content):
    scene = Scenario(content, "####### #@...g# #######")
    scene.give(scene.monster, "poison")
    paragraphs = odds_against(scene.dungeon, scene.monster, content.text("en"))
    assert [" ".join(words for words, _ in spans) for spans in paragraphs] == [
        "A blow: you hit 84%, damage 5-13, bleeding 32%",
        "Will lose 5 HP: poison",
    ]
