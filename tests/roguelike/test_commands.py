"""Commands: forecasts agree with play, every change of place is a move, and refusals are free."""

import json

import pytest

import cruor
from cruor.games.dungeon.game import GAME
from cruor.roguelike import commands
from cruor.roguelike.bots.navigation import step_round_straying
from cruor.roguelike.bots.view import View
from cruor.roguelike.experience import gain_experience, talents_on_offer
from cruor.roguelike.forecast.hero import try_command
from cruor.roguelike.forecast.knowledge import HeroKnowledge
from cruor.roguelike.forecast.outcomes import explore
from cruor.roguelike.forecast.warnings import risk_of
from cruor.roguelike.level import Tile
from cruor.roguelike.wizard import WIZARD_COMMANDS
from cruor.rules.inventory import Item
from cruor.rules.turns import Outcome
from tests.support.scenario import Scenario

MOD = """
effects:
  pinned: {turns: 20, before_move: [cancel: lose_turn]}
  hesitant: {turns: 20, before_move: [cancel: keep_turn]}
  touchy: {turns: 20, on_move: [{damage: 500, to: other}]}
  rooted: {turns: 20, flags: [cannot_move]}
  meek: {turns: 20, flags: [cannot_attack]}
  fumbling: {turns: 20, flags: [cannot_use_items]}
  afraid: {turns: 20, flags: [fleeing]}
  dropping: {turns: 1, on_turn: [fall: true]}
  glow: &charm {turns: forever, tags: [charm]}
  hum: *charm
  counting:
    turns: 20
    variables: {before: 0, after: 0, special: 0}
    before_move: [set: {before: before + 1}]
    on_move:
      - set: {after: after + 1}
      - set: {special: special + 1}
        if: event.has(stairs) or event.has(swap) or event.has(fall)
items:
  club: {slot: weapon, stats: {weapon: 1}}
  tonic_of_tests: {on_use: [heal: 3]}
  humming_club: {slot: weapon, effects: [hum]}
  glow_seed:
    effects: [glow]
    fits: weapon
    transfers: {effects: charm, item_room: 1, user_room: 1}
    on_use: [damage: 1]
abilities:
  spark: {mana: 1, range: 4, aim: cell, on_use: [damage: 2]}
  hone: {fits: weapon, on_use: [set: {item.upgrade: 1}]}
monsters:
  trader: {glyph: "T", hp: 9, sells: {club: 1}, talk: {say: hi, choices: {say: hi, do: [heal: 2]}}}
  dummy: {glyph: "Y", hp: 50}
text: {en: {hi: Hello.}}
patch:
  classes:
    barbarian: {abilities: [spark, hone]}
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    path = tmp_path_factory.mktemp("mod") / "mod.yaml"
    path.write_text(MOD, encoding="utf-8")
    return cruor.load_content(mods=[path])


def scene(content, drawing, **spawned):
    game = Scenario(content, drawing)
    game.monsters = [game.level.spawn(kind, cell) for kind, cell in spawned.items()]
    return game


def afflict(game, creature, effect, **numbers):
    """Give an effect whose restrictions hold at once, and not only from the next turn."""
    game.give(creature, effect, **numbers)
    creature.restraints = None
    return next(one for one in creature.effects if one.id == effect)


def state_of(outcome, hero, foe, ctx):
    carried = tuple(
        (stack.id, stack.count, stack.upgrade, *(one.id for one in stack.effects))
        for stack in hero.inventory
    )
    lying = tuple((item.id, item.count) for item in ctx.items_on((3, 1)))
    worn = tuple(item.id for item in hero.equipment.values())
    return outcome, hero.hp, hero.mana, hero.gold, carried, worn, lying, foe.hp, tuple(hero.talents)


ON_ITEMS = [
    ("use_on", "glow_seed", "club"),
    ("use_on_replacing", "glow_seed", "humming_club", "hum"),
    ("use_replacing", "glow_seed", "hum"),
    ("ability_on", "hone", "club"),
]
EXAMPLES = [
    ("wait",), ("move", -1, 0), ("move", 1, 0), ("move", 0, -1), ("move", 0, 1), ("strike", 1),
    ("strike", 99), ("ability", "spark", 1), ("ability", "gash", 1), ("ability_at", "spark", 4, 1),
    ("throw", "club", 5, 1), ("use", "club"), ("use", "tonic_of_tests"), ("drop", "club"),
    ("pick_up",), ("take", "club"), ("learn",), ("buy", 2, "club"), ("flee",), ("descend",),
    ("ascend",), ("use_at", "club", 4, 1), ("unequip", "club"), ("sell", 2, "club"),
    ("order", "wait"), ("answer", 2, "hi"), *ON_ITEMS,
]  # fmt: skip


def test_every_command_but_the_wizards_has_an_example():
    assert {one[0] for one in EXAMPLES} == commands.COMMANDS.keys() - WIZARD_COMMANDS.keys()


@pytest.mark.parametrize("effect", ["counting", "afraid", "rooted", "meek", "fumbling", "pinned"])
@pytest.mark.parametrize("command", EXAMPLES, ids=str)
def test_play_does_one_of_the_things_that_were_forecast(content, command, effect):
    game = scene(content, "####### #..@..# ###.### #######", dummy=(5, 1), trader=(3, 2))
    dungeon, hero, foe = game.dungeon, game.hero, game.monster
    game.level.tiles[3, 1] = Tile.STAIRS_UP if command == ("ascend",) else Tile.STAIRS_DOWN
    game.level.drop((3, 1), Item(content.items["club"]))
    game.carry("club", 2)
    for id in ("tonic_of_tests", "humming_club", "glow_seed"):
        game.carry(id)
    game.give(hero, "hum")
    gain_experience(dungeon.hero, hero.next_level_at, dungeon.ctx)
    hero.hp, hero.gold = 10, 5
    afflict(game, hero, effect, source=foe)
    command = ("learn", talents_on_offer(dungeon)[0].id) if command == ("learn",) else command

    def trial(dice):
        sandbox = HeroKnowledge(dungeon).sandbox(game.ctx, dice)
        copy, other = sandbox.counterpart(hero), sandbox.counterpart(foe)
        outcome = try_command(command, sandbox)
        cell = None if sandbox.world.is_elsewhere else sandbox.world.position(copy)
        return state_of(outcome, copy, other, sandbox), cell

    before = game.run.to_data()
    futures = explore(trial, lambda state: 0, most=200, samples=20)
    assert futures.is_exact
    assert game.run.to_data() == before
    outcome = commands.perform(hero, game.ctx, command)
    cell = None if game.ctx.on_stairs else dungeon.cell_of(hero)
    assert (state_of(outcome, hero, foe, game.ctx), cell) in list(futures)
    if command in ON_ITEMS and effect == "counting":
        assert outcome.spends_turn


def test_the_stairs_run_the_move_triggers(content):
    game = scene(content, "#### #@># ####")
    game.do("move", 1, 0)
    counter = afflict(game, game.hero, "counting")
    game.do("descend")
    assert game.dungeon.floor.number == 2
    assert counter.variables == {"before": 1, "after": 1, "special": 1}


@pytest.mark.parametrize(("effect", "spends_turn"), [("pinned", True), ("rooted", False)])
def test_what_stops_a_step_stops_the_stairs(content, effect, spends_turn):
    game = scene(content, "#### #@># ####")
    game.do("move", 1, 0)
    afflict(game, game.hero, effect)
    assert (game.do("descend"), game.dungeon.floor.number) == (spends_turn, 1)


def test_a_fall_runs_the_move_triggers_of_the_hero_and_of_a_monster(content):
    game = scene(content, "###### #@#..# ######", trader=(3, 1))
    counters = [afflict(game, one, "counting") for one in (game.monster, game.hero)]
    for one in (game.monster, game.hero):
        game.give(one, "dropping")
        game.do("wait", times=2)
    assert game.dungeon.floor.number == 2
    assert [one.variables for one in counters] == [{"before": 1, "after": 1, "special": 1}] * 2


def test_a_fall_can_be_cancelled(content):
    game = scene(content, "### #@# ###")
    afflict(game, game.hero, "pinned")
    game.give(game.hero, "dropping")
    game.do("wait")
    assert game.dungeon.floor.number == 1


def with_ally(content):
    game = scene(content, "##### #@..# #####", dummy=(2, 1))
    game.monster.base_side = game.hero.side
    return game


def test_a_swap_is_a_move_for_both(content):
    game = with_ally(content)
    counters = [afflict(game, one, "counting") for one in (game.hero, game.monster)]
    assert commands.walk(game.hero, game.ctx, 1, 0) is Outcome.DONE
    assert [game.level.occupant((x, 1)) for x in (1, 2)] == [game.monster, game.hero]
    assert [one.variables for one in counters] == [{"before": 1, "after": 1, "special": 1}] * 2


def test_a_swap_does_not_interrupt_an_aura(content):
    game = Scenario(content, "###### #@O..# ######")
    game.give(game.monster, "beguiled", source=game.hero)
    assert game.hero.has_effect("rallied")
    game.ctx.log.entries.clear()
    commands.walk(game.hero, game.ctx, 1, 0)
    assert (game.dungeon.cell_of(game.hero), game.said) == ((2, 1), [])


@pytest.mark.parametrize("effect", ["pinned", "rooted"])
def test_an_ally_that_cannot_move_does_not_swap(content, effect):
    refusal = "refused.cannot_swap" if effect == "rooted" else "refused.occupied"
    game = with_ally(content)
    afflict(game, game.monster, effect)
    assert not game.do("move", 1, 0)
    assert (game.dungeon.cell_of(game.hero), game.said[-1]) == ((1, 1), refusal)


@pytest.mark.parametrize(
    ("effect", "command", "reason"),
    [
        ("meek", ("throw", "club", 3, 1), "cannot_attack"),
        ("fumbling", ("throw", "club", 3, 1), "cannot_use_items"),
        ("fumbling", ("use", "club"), "cannot_use_items"),
    ],
)
def test_a_barred_command_costs_nothing(content, effect, command, reason):
    game = scene(content, "##### #@..# #####", dummy=(3, 1))
    game.carry("club")
    afflict(game, game.hero, effect)
    assert not game.do(*command)
    assert (game.said[-1], game.hero.inventory.find("club").count) == (f"refused.{reason}", 1)


def test_a_dash_takes_no_step_towards_what_she_fears(content):
    game = scene(content, "######### #...@...# #########", dummy=(5, 1), trader=(1, 1))
    afflict(game, game.hero, "afraid", source=game.monsters[1])
    assert (game.do("flee"), game.said[-1]) == (False, "refused.cornered")


def test_a_monster_uses_the_same_commands_and_keeps_its_inventory_in_a_save(content):
    game = scene(content, "##### #@..# #####", dummy=(3, 1))
    game.level.drop((3, 1), Item(content.items["club"], 2))
    assert commands.pick_up(game.monster, game.ctx)
    assert commands.use(game.monster, game.ctx, "club")
    monster = GAME.restore(
        content, json.loads(json.dumps(game.run.to_data()))
    ).dungeon.monsters_by_id[1]
    assert (monster.equipment["weapon"].id, monster.inventory.find("club").count) == ("club", 1)


def test_a_mod_can_patch_the_engines_numbers(modded):
    content = modded("patch: {roguelike: {rules: {inventory_size: 1, points_for_victory: 7}}}")
    game = Scenario(content, "### #@# ###")
    added = [game.hero.inventory.add(Item(content.items[id])) for id in ("bandage", "antidote")]
    game.dungeon.outcome = "victory"
    assert (added, game.run.score) == ([True, False], 7)


def test_a_bot_goes_round_ice_that_could_slide_it_into_a_chasm(content):
    game = scene(content, "####### #@....# #.....# #######")
    game.level.set_ground((2, 1), content.terrain["ice"], 1)
    game.level.set_ground((3, 1), content.terrain["chasm"], 1)
    route = [(5, 1), (4, 2), (3, 2), (2, 1)]
    assert step_round_straying(View(game.dungeon), route) == (1, 1)


def test_a_swap_that_would_kill_her_gets_a_warning(content):
    game = scene(content, "##### #@..# #####", dummy=(2, 1))
    game.monster.base_side = game.hero.side
    afflict(game, game.monster, "touchy")
    assert risk_of(game.dungeon, ("move", 1, 0)).death == 100
    game.do("move", 1, 0)
    assert not game.hero.is_alive


def test_a_barred_strike_from_afar_takes_no_step(content):
    game = scene(content, "####### #@....# #######", dummy=(4, 1))
    afflict(game, game.hero, "meek")
    assert not game.do("strike", game.monster.id)
    assert (game.dungeon.cell_of(game.hero), game.said[-1]) == ((1, 1), "refused.cannot_attack")


def test_a_dash_whose_first_step_is_refused_costs_nothing(content):
    game = scene(content, "######### #..@....# #########", dummy=(2, 1))
    afflict(game, game.hero, "hesitant")
    game.hero.base_stats["agility"] = 1000
    assert not game.do("flee")
    assert not game.hero.winded
    assert "flee.succeeds" not in game.said


def test_a_blocked_swap_names_the_effect(content):
    game = scene(content, "##### #@..# #####", dummy=(2, 1))
    game.monster.base_side = game.hero.side
    afflict(game, game.monster, "rooted")
    assert not game.do("move", 1, 0)
    assert "can't make way (rooted)" in game.lines()[-1]
