"""Elites, taking their traits, using one item on another, and the record of a run's picks."""

import random
from pathlib import Path

import pytest

import cruor
from cruor.cli import main
from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.roguelike.commands import perform
from cruor.roguelike.deaths import settle
from cruor.roguelike.forecast.hero import outlook_of, preview_of
from cruor.roguelike.mapgen.populate import new_dungeon
from cruor.roguelike.picks import picks_of
from cruor.roguelike.save import dungeon_to_data, restore_dungeon
from cruor.roguelike.sections import CLASSES
from cruor.rules.inventory import Item
from cruor.rules.items import give_item
from cruor.runs.game import Start, state_hash
from cruor.runs.session import Session
from cruor.ui.plain.dialogue import Dialogue
from tests.support.keyboard import keys_for
from tests.support.scenario import Scenario

ROOM = "######### #.......# #..@gg..# #....g..# #########"
EMPTY = "##### #.@.# #####"


def vial(scene, trait):
    item = Item(scene.content.items["trait_vial"])
    item.attach(scene.content.make_effect(trait))
    give_item(scene.hero, item, scene.ctx)
    return item


def elites_of(content, seed):
    dungeon = new_dungeon(content, seed, content.table(CLASSES)["rogue"], None)
    return [one for one in dungeon.floor.monsters if one.has_effect("elite")]


def test_using_one_item_on_another():
    assert main(["test", str(Path(__file__).with_name("item_targets.yaml"))]) == 0


@pytest.mark.parametrize("seed", range(3))
def test_a_level_has_one_sleeping_elite_that_carries_its_trait(content, seed):
    (elite,) = elites_of(content, seed)
    (trait,) = elite.effects_tagged("trait")
    assert [[one.id for one in item.effects] for item in elite.inventory] == [[trait.id]]
    assert (elite.mind, elite.hp) == (Mind.ASLEEP, elite.max_hp)
    assert elite.kind.found


def test_a_game_says_how_many_elites_there_are_and_who_can_be_one():
    rules = {"elites": {"count": 100, "fits": "goblin"}}
    content = cruor.load_content(mods=[{"patch": {"roguelike": {"rules": rules}}}])
    assert {one.kind.id for seed in range(3) for one in elites_of(content, seed)} == {"goblin"}


def test_look_explains_an_elite_and_its_trait(content):
    scene = Scenario(content, "####### #@...g# #######")
    for id in ("elite", "frost_skin"):
        scene.give(scene.monster, id)
    screen = scene.screen("x")
    assert "frost-skin goblin" in screen
    assert "To whoever hits it: chill" in screen


def test_replacing_a_rune_shows_what_is_lost_and_waits_for_a_choice(content):
    scene = Scenario(content, EMPTY)
    axe = scene.hero.equipment["weapon"]
    vial(scene, "oil_strike")
    scene.do("use_on", "trait_vial", axe.id)
    keys = "i", vial(scene, "frost_strike").key, "1", "1", axe.key
    screen = scene.screen(*keys)
    assert "lose oil strike for good" in screen
    assert "To gain frost strike" in screen
    assert [one.id for one in axe.effects] == ["oil_strike"]
    scene.screen(*keys, "1")
    assert [one.id for one in axe.effects] == ["frost_strike"]


@pytest.mark.parametrize(
    "command",
    [
        ("use", "trait_vial"),
        ("use_on", "trait_vial", "leather_armour"),
        ("use_on_replacing", "trait_vial", "hand_axe", "oil_strike"),
    ],
)
def test_the_menus_give_the_same_result_as_the_command(content, command):
    by_keys, direct = scenes = Scenario(content, EMPTY), Scenario(content, EMPTY)
    for scene in scenes:
        vial(scene, "oil_strike")
        scene.do("use_on", "trait_vial", "hand_axe")
        vial(scene, "web_gaze")
    by_keys.screen(*keys_for(command, by_keys.dungeon))
    direct.do(*command)
    assert direct.hero.has_effect("web_gaze")
    assert state_hash(by_keys.run) == state_hash(direct.run)


def test_a_trait_is_bound_or_drunk_in_sentences(content):
    scene = Scenario(content, EMPTY)
    dialogue = Dialogue(Session(GAME, content, Start(0), scene.run, "en"))
    vial(scene, "rain_skin")
    dialogue.respond("use vial bind axe")
    vial(scene, "web_gaze")
    dialogue.respond("use vial drink")
    assert {one.id: one.item and one.item.id for one in scene.hero.effects_tagged("trait")} == {
        "rain_skin": "hand_axe",
        "web_gaze": None,
    }
    assert scene.hero.max_hp == 43


def test_picks_tell_what_was_seen_from_what_was_taken_and_are_saved(content):
    scene = Scenario(content, "####### #@.g#g# #######", mind=Mind.ASLEEP)
    for monster, trait in zip(scene.monsters, ("oil_skin", "acid_skin"), strict=True):
        for id in ("elite", trait):
            scene.give(monster, id)
    for trait in ("rain_skin", "web_gaze"):
        vial(scene, trait)
    scene.do("use_on", "trait_vial", "hand_axe")
    scene.do("use_on_replacing", "trait_vial", "hand_axe", "rain_skin")
    restored = restore_dungeon(content, dungeon_to_data(scene.dungeon))
    taken = ("rain_skin", "web_gaze")
    picks = picks_of(restored)["trait"]
    assert (set(picks.taken), set(picks.offered)) == ({*taken}, {*taken, "oil_skin"})


def test_no_trait_makes_a_calm_outlook_an_estimate(content):
    scene = Scenario(content, EMPTY)
    for id in (id for id, one in content.effects.items() if "trait" in one.tags):
        scene.give(scene.hero, id)
    scene.give(scene.hero, "elite")
    assert outlook_of(scene.dungeon, scene.hero).is_exact


def test_forecasts_of_blows_and_steps_hold_for_every_trait(content):
    """Each trait is once on the hero and once on her foe, among two others at random."""
    pool = sorted(id for id, one in content.effects.items() if "trait" in one.tags)
    rng, checked = random.Random(1), 0
    for seed, trait in enumerate(pool):
        scene = Scenario(content, ROOM, seed=seed)
        hero, foe = scene.hero, scene.monster
        for creature in (hero, foe):
            for id in (trait, rng.choice(pool), rng.choice(["wet", "bleed", "oiled"])):
                scene.give(creature, id)
            creature.hp = creature.max_hp // 2 + 1
        everyone = [hero, *scene.monsters]
        for command in [("move", 1, 0), ("move", 1, 0), ("move", 0, -1)]:
            preview, before = preview_of(scene.dungeon, command), {c: c.hp for c in everyone}
            assert preview.is_known
            assert outlook_of(scene.dungeon, hero).is_known
            with scene.ctx.chain.command():
                perform(hero, scene.ctx, command)
            for creature in everyone if preview.is_exact else ():
                impact, loss = preview.impacts.get(creature), before[creature] - creature.hp
                assert not loss or impact.loss.low <= loss <= impact.loss.high, trait
                if before[creature] and not creature.is_alive:
                    assert impact.death, trait
                checked += bool(loss)
            settle(scene.dungeon)
            scene.ctx.view.look()
        scene.do("wait", times=4)
        assert not scene.ctx.faults, trait
    assert checked > len(pool)
