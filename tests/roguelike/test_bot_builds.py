"""The smart bot with traits, relics, upgrades and wands; with elites; and against a clock."""

import pytest
import yaml

import cruor
from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.rules.inventory import Item
from cruor.rules.items import give_item
from tests.support.scenario import Scenario

MOD = """
game: dungeon
slots: {charm: 1}
monsters:
  brute: {glyph: X, hp: 60, stats: {strength: 5}}
  giant: {glyph: H, hp: 500, stats: {strength: 20, sight: 1}}
  idol: {glyph: I, hp: 3, effects: [blessing], stats: {speed: 1}}
effects:
  first: &knack {turns: forever, tags: [knack], on_attack: [heal: 1]}
  second: *knack
  third: *knack
  clumsy: {turns: forever, tags: [knack], modifiers: {agility: 1}}
  changed: {turns: forever}
  brittle: {modifiers: {max_hp: {multiply: 0.6}}, on_attack: [heal: 1]}
  sturdy: {on_attack: [heal: 1]}
  blessing: {turns: forever, aura: {effect: changed, radius: 3, side: allies}}
  sleepless: {turns: forever, flags: [no_recovery]}
  restless: {turns: 20, flags: [no_recovery]}
  clock: {turns: forever, variables: {left: 100}, label: left, on_turn: [set: {left: left - 1}]}
items:
  phial:
    when: not has(changed)
    fits: [weapon]
    transfers: {effects: knack, item_room: 1, user_room: 2}
    on_use: [apply: changed]
  glass_charm: {slot: charm, effects: [brittle]}
  iron_charm: {slot: charm, effects: [sturdy]}
  file: {fits: [weapon, armour], on_item: [set: {item.upgrade: item.base_upgrade + 1}]}
  blade: {slot: weapon, stats: {weapon: 20}, each_upgrade: {weapon: 2}}
  coat: {slot: armour, stats: {defense: 9}, each_upgrade: {defense: 1}}
  rod: {aim: enemy, charges: 2, recharge: 100, when: 1, on_use: [damage: 1]}
  brew: {when: other.exists, on_use: [apply: regen], on_throw: [activate: on_use]}
  bane: {on_use: [apply: poison], on_throw: [activate: on_use]}
  salve: {tags: [healing], when: hp < max_hp, on_use: [heal: 30]}
  tonic: {tags: [healing], when: hp * 2 < max_hp, on_use: [heal: 30]}
"""
ROOM = "########## #........# #..@.....# #........# ##########"
HALL = "#" * 62 + " #@" + "." * 59 + "# " + "#" * 62


@pytest.fixture(scope="module")
def mod():
    return cruor.load_content(mods=[yaml.safe_load(MOD)])


def play(scene, count, bot="smart", seed=0):
    player, commands = GAME.bots[bot](seed), []
    for _ in range(count):
        commands.append(player(scene.run))
        scene.run.perform(commands[-1])
    return commands


def phial(scene, knack):
    item = Item(scene.content.items["phial"])
    item.attach(scene.content.make_effect(knack))
    return item


def knacks(holder):
    return [one.id for one in holder.effects if "knack" in one.tags]


def test_it_binds_a_trait_to_its_gear_and_drinks_only_while_that_is_advised(mod):
    scene = Scenario(mod, ROOM)
    for knack in ("first", "second", "clumsy"):
        give_item(scene.hero, phial(scene, knack), scene.ctx)
    play(scene, 6)
    assert knacks(scene.hero.equipment["weapon"]) == ["first"]
    assert sorted(knacks(scene.hero)) == ["first", "second"]


def test_it_trades_a_poor_rune_for_a_better_one_and_not_back(mod):
    scene = Scenario(mod, ROOM)
    scene.give(scene.hero, "changed")
    for knack in ("clumsy", "first", "clumsy"):
        give_item(scene.hero, phial(scene, knack), scene.ctx)
    verbs = [command[0] for command in play(scene, 4)]
    assert verbs == ["use_on", "use_on_replacing", "move", "move"]
    assert knacks(scene.hero.equipment["weapon"]) == ["first"]


def test_the_traitless_bot_neither_picks_up_nor_uses_a_trait(mod):
    scene = Scenario(mod, "######## #@....># ########")
    give_item(scene.hero, phial(scene, "first"), scene.ctx)
    scene.level.drop((2, 1), phial(scene, "second"))
    assert play(scene, 6, "traitless") == [("move", 1, 0)] * 5 + [("descend",)]


def test_its_choice_at_an_altar_varies_with_its_seed_even_where_one_has_a_price(mod):
    chosen = set()
    for seed in range(8):
        scene, offer = Scenario(mod, ROOM), {(5, 1): "glass_charm", (5, 3): "iron_charm"}
        for cell, id in offer.items():
            scene.level.drop(cell, Item(mod.items[id]))
        scene.level.offers.append({cell: {id: 1} for cell, id in offer.items()})
        play(scene, 4, seed=seed)
        chosen.add(scene.hero.equipment["charm"].id)
    assert chosen == {"glass_charm", "iron_charm"}


def test_it_spreads_its_upgrades_over_what_it_wears(mod):
    scene = Scenario(mod, ROOM)
    blade, coat = scene.carry("blade"), scene.carry("coat")
    scene.carry("file", 8)
    play(scene, 12)
    assert blade.upgrade + coat.upgrade == 8
    assert min(blade.upgrade, coat.upgrade) > 0


@pytest.mark.parametrize(("hp", "uses"), [(4, 1), (200, 2)])
def test_it_saves_a_slow_wands_last_charge_for_a_hard_fight(mod, hp, uses):
    scene = Scenario(mod, "########## #@......X# ##########")
    scene.monster.set_base_stat("max_hp", 200)
    scene.monster.hp = hp
    scene.carry("rod")
    assert [command[0] for command in play(scene, 3)].count("use_at") == uses


@pytest.mark.parametrize(("glyph", "is_fought"), [("X", True), ("H", False)])
def test_it_wakes_only_a_sleeper_that_it_can_beat(mod, glyph, is_fought):
    scene = Scenario(mod, f"########## #>.@....{glyph}# ##########", mind=Mind.ASLEEP)
    play(scene, 20, "bare")
    assert (scene.monster.hp < scene.monster.max_hp) == is_fought
    assert is_fought or scene.dungeon.floor.number == 2


def test_it_first_kills_a_weak_foe_that_aids_a_strong_one(mod):
    scene = Scenario(mod, "####### #..I..# #.....# #..@X.# #######")
    play(scene, 3, "bare")
    assert [one.kind.id for one in scene.monsters if not one.is_alive] == ["idol"]


@pytest.mark.parametrize(("has_clock", "least", "most"), [(False, 90, 100), (True, 30, 60)])
def test_it_rests_less_when_a_label_counts_down_meanwhile(mod, has_clock, least, most):
    scene, bot = Scenario(mod, HALL), GAME.bots["smart"](0)
    scene.hero.hp = 10
    if has_clock:
        scene.give(scene.hero, "clock")
    while (command := bot(scene.run)) == ("wait",):
        scene.run.perform(command)
    assert least <= 100 * scene.hero.hp / scene.hero.max_hp <= most


def test_it_drinks_and_goes_on_when_resting_cant_heal(mod):
    scene = Scenario(mod, HALL)
    scene.give(scene.hero, "sleepless")
    scene.hero.hp = 5
    scene.carry("tonic", 2)
    assert play(scene, 2) == [("use", "tonic"), ("move", 1, 0)]


@pytest.mark.parametrize(("potion", "verb"), [("brew", "use"), ("bane", "throw")])
def test_it_drinks_a_good_potion_and_throws_a_bad_one(mod, potion, verb):
    scene = Scenario(mod, "####### #@..H.# #######")
    scene.carry(potion)
    assert play(scene, 1)[0][:2] == (verb, potion)


def test_it_waits_out_blindness(mod):
    scene = Scenario(mod, HALL)
    scene.give(scene.hero, "blinded", turns=3)
    assert [command[0] for command in play(scene, 4)] == ["wait"] * 3 + ["move"]


def test_it_keeps_its_healing_while_it_may_rest_instead(mod):
    scene = Scenario(mod, HALL)
    scene.hero.hp -= 2
    scene.carry("salve")
    assert play(scene, 1) == [("move", 1, 0)]


def test_it_does_not_rest_under_an_endless_bar_because_a_brief_one_will_end(mod):
    scene = Scenario(mod, HALL)
    scene.give(scene.hero, "sleepless")
    scene.give(scene.hero, "restless")
    scene.hero.hp = 5
    assert play(scene, 1) == [("move", 1, 0)]
