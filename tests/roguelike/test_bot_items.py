"""The bots with gear, wands and unknown items, and with locks and obstacles in their way."""

import pytest

import cruor
from cruor.games.dungeon.game import GAME
from cruor.roguelike.bots.estimates import cost_of_fight
from cruor.roguelike.bots.view import View
from cruor.rules.affixes import add_affix
from cruor.rules.inventory import Item
from cruor.rules.items import give_item, remove_item
from cruor.runs.game import state_hash
from tests.support.scenario import Scenario

MOD = """
game: dungeon
looks: {flasks: [red, blue, green, black], rods: [oak], stings: [bone], bombs: [round]}
monsters:
  brute: {glyph: X, hp: 200, stats: {strength: 9}}
  wimp: {glyph: Y, hp: 1}
  pup: {glyph: Q, hp: 9, side: hero}
  dealer: {glyph: D, hp: 9, sells: {band: 2}}
effects:
  meek: {turns: forever, looks_like: grey_rat}
  dazed: {turns: forever, flags: [hallucinating]}
  mighty: {modifiers: {strength: 3}}
  stuck: {before_unequip: [cancel: lose_turn]}
  stuck_at_once: {before_unequip: [cancel: keep_turn]}
  clinging: {before_drop: [cancel: lose_turn]}
  slippery: {before_pick_up: [cancel: lose_turn]}
  choosy: {before_equip: [cancel: lose_turn]}
  sparking: {abilities: [zap]}
  secret_might: {affix: {fits: ring, found: {1: 1}, unknown: true}, modifiers: {strength: 9}}
  sealed:
    turns: forever
    before_move: [{if: event.has(stairs) and not carries(key), cancel: lose_turn}]
  stubborn: {turns: forever, before_move: [cancel: keep_turn]}
terrain:
  boulder: {blocks_movement: true}
abilities:
  zap: {range: 6, on_use: [damage: 5]}
items:
  band: {slot: ring, stats: {strength: 1}, each_upgrade: {strength: 1}, price: 10}
  might_ring: {slot: ring, effects: [mighty]}
  spark_ring: {slot: ring, effects: [sparking]}
  stuck: {slot: ring, effects: [stuck]}
  stuck_at_once: {slot: ring, effects: [stuck_at_once]}
  clinging: {slot: weapon, effects: [clinging]}
  slippery: {slot: ring, effects: [slippery]}
  choosy: {slot: ring, effects: [choosy]}
  bell: {slot: ring, when: 1, on_use: [heal: 1]}
  bolt_wand: {aim: enemy, charges: 2, on_use: [damage: 20]}
  mend_wand: {aim: enemy, charges: 2, on_use: [heal: 20]}
  blast_wand: {aim: cell, charges: 2, on_use: [{damage: 99, to: {radius: 9, side: everyone}}]}
  far_wand: {aim: cell, charges: 2, when: item.charges > 1, on_use: [damage: 1]}
  elixir: {looks: flasks, tags: [healing], when: 1, on_use: [heal: 30]}
  bane: {looks: flasks, on_use: [damage: 5]}
  rod: {looks: rods, aim: cell, charges: 2, on_use: [damage: 3]}
  sting: {looks: stings, aim: enemy, charges: 2, on_use: [damage: 3]}
  bomb: {looks: bombs, breaks: true, when: 1, on_throw: [damage: 9]}
  key: {on_use: [heal: 1]}
"""
ROOM = "########## #........# #..@.....# #........# ##########"
FIGHT = "########## #........# #..@...X.# #........# ##########"


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    path = tmp_path_factory.mktemp("bots") / "mod.yaml"
    path.write_text(MOD, encoding="utf-8")
    return cruor.load_content(mods=[path])


def play(scene, count, bot=None):
    bot, commands = bot or GAME.bots["smart"](0), []
    for _ in range(count):
        commands.append(bot(scene.run))
        scene.run.perform(commands[-1])
    return commands


def hand(scene, id, upgrade=0, is_worn=False):
    item = Item(scene.content.items[id])
    item.base_upgrade = upgrade
    give_item(scene.hero, item, scene.ctx)
    if is_worn:
        scene.do("use", scene.hero.handle_of(item))
    return item


def rings(scene):
    worn = scene.hero.equipment.values()
    return sorted((one.id, one.base_upgrade) for one in worn if one.slot == "ring")


def test_it_fills_both_ring_slots_with_the_best_by_upgrade_and_effects(mod):
    scene = Scenario(mod, ROOM)
    for id, upgrade in (("band", 0), ("band", 4), ("might_ring", 0)):
        hand(scene, id, upgrade)
    assert play(scene, 3) == [("use", "band#2"), ("use", "might_ring"), ("drop", "band")]
    assert rings(scene) == [("band", 4), ("might_ring", 0)]


def test_a_better_ring_replaces_the_worse_one_though_that_is_newer(mod):
    scene = Scenario(mod, ROOM)
    hand(scene, "band", 5, is_worn=True)
    hand(scene, "band", 0, is_worn=True)
    hand(scene, "band", 2)
    play(scene, 4)
    assert rings(scene) == [("band", 2), ("band", 5)]


@pytest.mark.parametrize("curse", ["stuck", "stuck_at_once"])
def test_it_tries_a_cursed_ring_once_and_then_replaces_the_other(mod, curse):
    scene = Scenario(mod, ROOM)
    hand(scene, curse, is_worn=True)
    hand(scene, "band", is_worn=True)
    hand(scene, "might_ring")
    assert all(command[0] == "move" for command in play(scene, 12)[5:])
    assert rings(scene) == [("might_ring", 0), (curse, 0)]


@pytest.mark.parametrize(
    ("id", "command"),
    [("clinging", ("drop", "clinging")), ("choosy", ("use", "choosy")), ("slippery", ("pick_up",))],
)
def test_it_doesnt_repeat_what_an_item_prevents(mod, id, command):
    scene = Scenario(mod, ROOM)
    if id == "slippery":
        scene.level.drop((3, 2), Item(mod.items[id]))
    else:
        hand(scene, id)
    assert play(scene, 10).count(command) == 1


def test_it_picks_up_the_same_item_again_when_it_has_lost_it(mod):
    scene, bot, ring = Scenario(mod, ROOM), GAME.bots["smart"](0), Item(mod.items["band"])
    for _ in range(2):
        scene.level.drop((3, 2), ring)
        assert play(scene, 2, bot)[0] == ("pick_up",)
        remove_item(ring, 1, scene.ctx)


def test_it_doesnt_spend_every_turn_on_gear_that_is_always_advised(mod):
    scene = Scenario(mod, ROOM)
    hand(scene, "bell", is_worn=True)
    assert play(scene, 10).count(("use", "bell")) == 1


@pytest.mark.parametrize(
    ("wand", "uses"), [("bolt_wand", 2), ("far_wand", 1), ("mend_wand", 0), ("blast_wand", 0)]
)
def test_it_aims_a_wand_if_that_is_advised_or_its_preview_is_good(mod, wand, uses):
    scene = Scenario(mod, FIGHT)
    scene.monster.hp = 150
    item = hand(scene, wand)
    before = state_hash(scene.run)
    GAME.bots["smart"](0)(scene.run)
    assert state_hash(scene.run) == before
    assert [command[0] for command in play(scene, 4)].count("use_at") == uses
    assert item.charges == 2 - uses


def test_it_uses_an_ability_that_its_gear_lends(mod):
    scene = Scenario(mod, FIGHT)
    hand(scene, "spark_ring", is_worn=True)
    assert play(scene, 1) == [("ability", "zap", 1)]


@pytest.mark.parametrize("id", ["elixir", "bane", "bomb"])
def test_it_treats_every_unknown_item_alike(mod, id):
    pressed, hurt, safe, lying = (Scenario(mod, one) for one in (FIGHT, ROOM, ROOM, ROOM))
    for scene in (pressed, hurt, safe):
        hand(scene, id)
    pressed.hero.hp = hurt.hero.hp = 6
    lying.level.drop((3, 2), Item(mod.items[id]))
    assert id not in play(pressed, 1)[0] + play(hurt, 1)[0]
    assert play(safe, 1) == [("use", id)]
    assert play(lying, 1) == [("pick_up",)]


@pytest.mark.parametrize("id", ["rod", "sting", "bomb"])
def test_it_aims_or_throws_an_unknown_item_that_cant_be_used_otherwise(mod, id):
    scene, bot = Scenario(mod, ROOM), GAME.bots["smart"](0)
    hand(scene, id)
    play(scene, 3, bot)
    scene.level.place(scene.hero, (3, 2))
    scene.level.spawn("grey_rat", (8, 2))
    play(scene, 2, bot)
    assert scene.ctx.view.appearances.is_known(mod.items[id])


def test_an_unknown_affix_adds_nothing_to_a_rings_worth(mod):
    scene = Scenario(mod, ROOM)
    for _ in range(2):
        hand(scene, "band", 1, is_worn=True)
    add_affix(hand(scene, "band"), mod.make_effect("secret_might"), scene.ctx)
    assert play(scene, 1) == [("drop", "band")]


def test_it_goes_round_terrain_that_blocks(mod):
    scene = Scenario(mod, "####### #@...># #.....# #######")
    scene.level.set_ground((3, 1), mod.terrain["boulder"], 1)
    assert play(scene, 5)[-1] == ("descend",)


def test_at_locked_stairs_it_goes_back_for_the_key(mod):
    scene = Scenario(mod, "######## #..@..># ########")
    scene.give(scene.hero, "sealed")
    scene.level.drop((1, 1), Item(mod.items["key"]))
    bot, commands = GAME.bots["smart"](0), []
    while scene.dungeon.floor.number == 1 and len(commands) < 150:
        commands += play(scene, 1, bot)
    assert (scene.dungeon.floor.number, commands.count(("descend",))) == (2, 2)


@pytest.mark.parametrize(
    ("drawing", "is_stubborn"),
    [
        ("###### #@Q.># ######", False),
        ("############# #@Q........># #.#########.# #...........# #############", True),
    ],
)
def test_it_passes_an_ally_or_goes_round_one_that_wont_move(mod, drawing, is_stubborn):
    scene = Scenario(mod, drawing)
    scene.level.seen[:] = True
    scene.monster.is_waiting = True
    if is_stubborn:
        scene.give(scene.monster, "stubborn")
    assert ("descend",) in play(scene, 20)


def test_the_random_bot_gives_the_commands_for_items_and_allies(mod):
    scene = Scenario(mod, "##### #Q@D# #####")
    hand(scene, "band")
    bot = GAME.bots["random"](0)
    commands = {bot(scene.run) for _ in range(600)}
    assert {command[0] for command in commands} >= {"unequip", "use_at", "sell", "order", "throw"}
    for command in sorted(commands):
        scene.run.perform(command)
    assert not scene.ctx.faults


@pytest.mark.parametrize("id", ["meek", "dazed"])
def test_a_bot_judges_a_monster_by_its_appearance(mod, id):
    results = []
    for glyph in "XY":
        scene = Scenario(mod, FIGHT.replace("X", glyph))
        scene.give(scene.monster if id == "meek" else scene.hero, id)
        scene.give(scene.monster, "stun")
        hand(scene, "bolt_wand")
        hand(scene, "far_wand")
        view, before = View(scene.dungeon), scene.run.to_data()
        assert view.foes[0].has_flag("cannot_act")
        results.append((cost_of_fight(view.foes, scene.hero), GAME.bots["smart"](0)(scene.run)))
        assert scene.run.to_data() == before
    assert results[0] == results[1]


def test_a_hallucinating_bot_still_fights(mod):
    scene = Scenario(mod, FIGHT.replace("X", "Y"))
    scene.give(scene.hero, "dazed")
    play(scene, 20)
    assert not scene.monster.is_alive
