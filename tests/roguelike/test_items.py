"""Items as instances: their state, their effects, curses, wands, affixes and identification."""

import json

import pytest

import cruor
from cruor.games.dungeon.game import GAME
from cruor.roguelike.experience import abilities_of_hero
from cruor.rules.affixes import add_affix, roll_affix
from cruor.rules.dice import Dice
from cruor.rules.inventory import Item
from cruor.rules.save import item_to_data
from cruor.runs.game import Start
from tests.support.scenario import Scenario

MOD = """
effects:
  mighty: {modifiers: {strength: 3}, abilities: [spark]}
  cursed: {before_unequip: [cancel: keep_turn], before_drop: [cancel: keep_turn]}
  tally: {variables: {n: 0}, on_equip: [set: {n: n + 1}], on_drop: [set: {n: n + 10}]}
  glowing: {turns: 2, modifiers: {sight: 1}}
  keen:
    tags: [edge]
    modifiers: {weapon: 2}
    affix: {fits: weapon, found: {1: 1}, excludes: edge}
  blunt:
    tags: [edge]
    modifiers: {weapon: -1}
    affix: {fits: weapon, found: {1: 1}, excludes: edge, unknown: true}
  huge: {modifiers: {max_hp: 10}, affix: {fits: monster, found: {1: 1}}}
  thieving: {turns: forever, on_turn: [{take: {item: dirk, give_to: bearer}, to: hero}]}
  greedy: {turns: forever, on_pick_up: [take: item]}
  honing: {turns: forever, on_pick_up: [set: {item.upgrade: 1}]}
  hale: {modifiers: {max_hp: 20}}
  paid: {on_apply: [set: {gold: gold + 5}], on_end: [set: {gold: gold - 4}]}
  blasting: {on_end: [{damage: 5, to: {radius: 1, side: others}}]}
  slippery: {on_apply: [take: {item: item, give_to: ground}]}
  swapping: {turns: 9, on_turn: [{do: [give: dirk, take: item], each_item: dirk}]}
  echoing: {turns: 9, before_use_item: [give: venom]}
  generous: {turns: 9, on_attacked: [{give: charm, to: other}]}
  rooted: {flags: [cannot_move]}
  brittle: {on_attack: [take: item]}
  clumsy: {turns: forever, before_use_item: [take: item]}
  disarming:
    turns: forever
    on_attacked:
      - {take: {item: item, give_to: ground}, each_item: {with: weapon, where: worn}, to: other}
abilities:
  spark: {range: 4, on_use: [damage: 2]}
looks:
  vials: [murky, fizzy, smoky]
items:
  band: {slot: ring, effects: [mighty]}
  doom_band: {slot: ring, effects: [cursed]}
  tally_band: {slot: ring, effects: [tally]}
  charm: {works_carried: true, effects: [mighty]}
  dirk: {slot: weapon, stats: {weapon: 2}, each_upgrade: {weapon: 1}, price: 20, variables: {k: 0}}
  amulet: {slot: ring, works_carried: true, effects: [hale]}
  pay_band: {slot: ring, effects: [paid]}
  pay_sword: {slot: weapon, effects: [paid]}
  blast_band: {slot: ring, effects: [blasting]}
  slip_band: {slot: ring, effects: [slippery, paid]}
  shard: {slot: weapon, on_hit: [take: item], stats: {accuracy: 99}}
  glass: {slot: weapon, effects: [brittle]}
  stone: {variables: {k: 0}, breaks: false, on_throw: [set: {item.k: item.k + 1}]}
  rang: {breaks: false, on_throw: [take: {item: item, give_to: bearer}]}
  lens: {on_use: [{identify: true, each_item: {with: any, unknown: true, at_most: 1}}]}
  rune: {on_use: [{affix: {pool: keen, bearer: item}, each_item: dirk}]}
  anvil: {on_use: [{set: {item.upgrade: 1}, each_item: {with: dirk, where: ground}}]}
  whetstone: {on_use: [{set: {item.upgrade: item.upgrade + 1}, each_item: dirk}]}
  oil: {on_use: [{apply: {effect: glowing, bearer: item}, each_item: dirk}]}
  wand: {charges: 2, recharge: 3, aim: enemy, range: 4, on_use: [{damage: 5, to: other}]}
  elixir: {looks: vials, price: 100, on_use: [heal: 1]}
  venom: {looks: vials, price: 4, on_use: [damage: 1]}
monsters:
  dummy: {glyph: "Y", hp: 50, side: neutral}
  trader: {glyph: "T", hp: 9, sells: {charm: 0}}
"""
ROOM = "######## #@.....# ########"


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    path = tmp_path_factory.mktemp("mod") / "mod.yaml"
    path.write_text(MOD, encoding="utf-8")
    return cruor.load_content(mods=[path])


@pytest.fixture
def game(content):
    return Scenario(content, ROOM)


def reloaded(game):
    run = GAME.restore(game.content, json.loads(json.dumps(game.run.to_data())))
    assert run.to_data() == game.run.to_data()
    return run.dungeon


def marked_dirk(game):
    dirk = game.carry("dirk")
    dirk.put("upgrade", 2)
    dirk.put("k", 7)
    add_affix(dirk, game.content.make_effect("keen"), game.ctx)
    return dirk, item_to_data(dirk)[2] | {"identified": None}


def state_of(item):
    return item_to_data(item)[2] | {"identified": None}


def test_gear_gives_its_effects_only_while_it_is_worn(game):
    strength = game.hero.stat("strength")
    game.carry("band")
    assert game.hero.stat("strength") == strength
    game.do("use", "band")
    game.do("wait", times=5)
    assert reloaded(game).hero.stat("strength") == game.hero.stat("strength") == strength + 3
    assert "spark" in abilities_of_hero(game.dungeon)
    game.do("unequip", "band")
    assert game.hero.stat("strength") == strength
    assert "spark" not in abilities_of_hero(game.dungeon)


def test_a_charm_works_from_the_inventory(game):
    strength = game.hero.stat("strength")
    game.carry("charm")
    assert reloaded(game).hero.stat("strength") == strength + 3
    game.do("drop", "charm")
    assert game.hero.stat("strength") == strength


def test_a_third_ring_displaces_the_oldest(game):
    for id in ("band", "tally_band", "doom_band"):
        game.carry(id)
        game.do("use", id)
    rings = [item.id for item in game.hero.equipment.values() if item.slot == "ring"]
    assert (rings, [item.id for item in game.hero.inventory]) == (
        ["tally_band", "doom_band"],
        ["band"],
    )


def test_a_curse_holds_its_own_item_and_no_other(game):
    for id in ("doom_band", "band"):
        game.carry(id)
        game.do("use", id)
    assert not game.do("unequip", "doom_band")
    assert game.do("unequip", "band")
    assert game.do("drop", "band")


def test_a_cursed_ring_does_not_keep_her_from_changing_the_other(game):
    for id in ("doom_band", "band", "tally_band"):
        game.carry(id)
        game.do("use", id)
    assert [item.id for item in game.hero.inventory] == ["band"]


def test_an_effect_keeps_its_variables_off_the_body(game):
    band = game.carry("tally_band")
    for command in ("use", "unequip", "drop", "take", "use"):
        assert game.do(command, "tally_band")
    assert band.effects[0].variables["n"] == 12


def test_an_upgrade_changes_one_item_of_a_stack(game):
    game.carry("dirk", 3)
    game.carry("whetstone")
    game.do("use", "whetstone")
    assert [(one.count, one.stats["weapon"]) for one in game.hero.inventory] == [(2, 2), (1, 3)]
    game.do("use", "dirk#2")
    assert reloaded(game).hero.equipment["weapon"].upgrade == 1


def test_a_timed_effect_on_an_item_counts_down_only_while_it_is_worn(game):
    dirk = game.carry("dirk")
    game.carry("oil")
    game.do("use", "oil")
    game.do("wait", times=5)
    assert [one.turns for one in dirk.effects] == [2]
    game.do("use", "dirk")
    game.do("wait")
    assert (dirk.effects, game.hero.effects) == ([], [])


def test_an_item_keeps_its_state_when_thrown_and_saved(game):
    game.level.spawn("dummy", (4, 1))
    _, state = marked_dirk(game)
    assert game.do("throw", "dirk", 4, 1)
    assert state_of(reloaded(game).level.items[4, 1][0]) == state
    assert game.hero.effects == []


def test_an_item_keeps_its_state_when_sold_and_bought_back(game):
    trader = game.level.spawn("trader", (2, 1))
    dirk, state = marked_dirk(game)
    score = game.run.score
    game.do("sell", trader.id, "dirk")
    assert (game.hero.gold, game.run.score, dirk.owner) == (10, score, trader)
    game.hero.gold = 20
    game.do("buy", trader.id, "dirk")
    assert (state_of(reloaded(game).hero.inventory.find("dirk")), game.hero.gold) == (state, 0)


def test_a_thief_drops_what_it_stole(game):
    thief = game.level.spawn("dummy", (4, 1))
    _, state = marked_dirk(game)
    game.give(thief, "thieving")
    game.do("wait", times=2)
    assert not game.hero.inventory
    assert state_of(reloaded(game).floor.monsters[0].inventory.find("dirk")) == state
    cruor.hurt(thief, 99, game.ctx)
    game.do("wait")
    assert state_of(game.level.items[4, 1][0]) == state


def test_a_wand_spends_and_regains_charges(game):
    dummy = game.level.spawn("dummy", (4, 1))
    game.carry("wand")
    assert not game.do("use", "wand")
    assert not game.do("use_at", "wand", 3, 1)
    assert [game.do("use_at", "wand", 4, 1) for _ in range(3)] == [True, True, False]
    assert (dummy.hp, game.said[-1]) == (40, "refused.no_charges")
    game.do("wait")
    assert game.do("use_at", "wand", 4, 1)


def test_an_unknown_item_goes_by_its_look_until_it_is_used(game):
    appearances, elixir = game.ctx.view.appearances, game.carry("elixir", 2)
    game.do("drop", "elixir")
    game.do("pick_up")
    assert "elixir" not in " ".join(game.lines())
    assert appearances.of(elixir).kind is None
    game.do("use", "elixir")
    assert game.said[-1] == "pack.identifies"
    kept = reloaded(game).ctx.view.appearances
    assert (kept.is_hidden("elixir"), kept.is_hidden("venom")) == (False, True)


def test_any_unknown_item_can_be_thrown(game):
    dummy = game.level.spawn("dummy", (4, 1))
    game.carry("elixir")
    assert game.do("throw", "elixir", 4, 1)
    assert dummy.hp == 50
    assert game.ctx.view.appearances.is_hidden("elixir")


def test_looks_are_shuffled_for_each_run_and_never_shared(content):
    dealt = [Scenario(content, ROOM, seed=seed).ctx.view.appearances.looks for seed in range(12)]
    assert all(looks["elixir"] != looks["venom"] for looks in dealt)
    assert {looks["elixir"] for looks in dealt} == {"murky", "fizzy", "smoky"}


def test_an_unknown_affix_shows_once_its_item_is_worn(game):
    dirk = game.carry("dirk")
    add_affix(dirk, game.content.make_effect("blunt"), game.ctx)
    assert dirk.name.affixes == ()
    game.do("use", "dirk")
    assert dirk.name.affixes == ("blunt",)


def test_affixes_follow_their_bearers_depths_and_exclusions(game):
    def rolled(bearer, depth=1):
        doses = (roll_affix(bearer, game.content, depth, Dice(seed)) for seed in range(20))
        return {dose and dose.id for dose in doses}

    dirk = Item(game.content.items["dirk"])
    assert (rolled(dirk), rolled(dirk, depth=2)) == ({"keen", "blunt"}, {None})
    assert rolled(game.level.spawn("dummy", (3, 1))) == {"huge"}
    assert rolled(Item(game.content.items["band"])) == rolled(marked_dirk(game)[0]) == {None}


def test_a_level_rolls_affixes_on_to_its_monsters_and_gear(modded):
    patch = "patch: {levels: {high_gallery: {items: 60, affixes: {items: 100, monsters: 100}}}"
    patch += ", roguelike: {rules: {elites: {count: 0}}}}"
    dungeon = GAME.start(modded(MOD + patch), Start(1)).dungeon
    foes = [one for one in dungeon.floor.monsters if one.side == "monsters"]
    weapons = [one for pile in dungeon.level.items.values() for one in pile if one.slot == "weapon"]
    assert {dungeon.ctx.view.appearances.of(one).name.affixes for one in foes} == {("huge",)}
    assert all(one.hp == one.max_hp for one in foes)
    assert {len(one.effects) for one in weapons} == {1}


def counts(items):
    return [(item.id, item.count, item.upgrade) for item in items]


@pytest.mark.parametrize(
    ("effect", "left"),
    [("greedy", [("dirk", 3, 0)]), ("honing", [("dirk", 3, 0), ("dirk", 1, 1)])],
)
def test_a_trigger_finds_an_item_that_has_joined_a_stack(game, effect, left):
    game.carry("dirk")
    game.level.drop((1, 1), Item(game.content.items["dirk"], 3))
    game.give(game.hero, effect)
    game.do("pick_up")
    assert counts(game.hero.inventory) == left


def test_a_thrown_item_that_lands_on_its_like_is_still_itself(game):
    game.level.drop((4, 1), Item(game.content.items["rang"]))
    game.carry("rang")
    game.do("throw", "rang", 4, 1)
    assert counts(game.hero.inventory) == counts(game.level.items[4, 1]) == [("rang", 1, 0)]


def test_equal_items_on_the_floor_are_restored_as_they_lie(game):
    game.carry("stone", 3)
    game.do("throw", "stone", 4, 1, times=3)
    assert [one.variables["k"] for one in reloaded(game).level.items[4, 1]] == [1, 1, 1]


def test_a_change_splits_one_off_a_stack_on_the_floor(game):
    game.level.drop((1, 1), Item(game.content.items["dirk"], 5))
    game.carry("anvil")
    game.do("use", "anvil")
    assert counts(game.level.items[1, 1]) == [("dirk", 4, 0), ("dirk", 1, 1)]


def test_a_split_never_overfills_the_inventory(game):
    game.carry("dirk", 3)
    game.carry("whetstone", 2)
    game.carry("wand", game.hero.inventory.size - 2)
    game.do("use", "whetstone")
    assert counts(reloaded(game).level.items[1, 1]) == [("dirk", 1, 1)]
    assert "pack.overflows" in game.said


def test_a_thrown_weapon_is_not_disarmed_but_its_effects_reach_it(game):
    game.give(game.level.spawn("dummy", (4, 1)), "disarming")
    for id in ("dirk", "glass", "shard"):
        game.carry(id)
        game.do("throw", id, 4, 1)
    assert {cell: counts(pile) for cell, pile in game.level.items.items()} == {
        (4, 1): [("dirk", 1, 0)]
    }


def test_moving_an_item_that_always_works_costs_no_hp(game):
    game.carry("amulet")
    game.hero.hp = full = game.hero.max_hp
    for command in ("use", "unequip"):
        assert game.do(command, "amulet")
        assert game.hero.hp == full


def test_gear_runs_on_apply_and_on_end_each_time(game):
    game.carry("pay_band")
    game.do("use", "pay_band")
    run = GAME.restore(game.content, json.loads(json.dumps(game.run.to_data())))
    gold = [run.dungeon.hero.gold]
    for command in ("unequip", "use"):
        run.perform((command, "pay_band"))
        gold.append(run.dungeon.hero.gold)
    assert gold == [5, 1, 6]


def test_an_item_that_is_taken_just_before_its_use_does_nothing(game):
    game.carry("venom")
    game.give(game.hero, "clumsy")
    game.do("use", "venom")
    assert (game.hero.hp, len(game.hero.inventory)) == (game.hero.max_hp, 0)


def test_a_plain_affix_hides_nothing(game):
    dirk = game.carry("dirk")
    add_affix(dirk, game.content.make_effect("blunt"), game.ctx)
    game.ctx.game.identify(dirk)
    add_affix(dirk, game.content.make_effect("keen"), game.ctx)
    assert dirk.name.affixes == ("blunt", "keen")


def test_an_offer_does_not_tell_unknown_kinds_apart(game):
    trader = game.level.spawn("trader", (2, 1))
    game.carry("elixir")
    game.do("sell", trader.id, "elixir")
    assert game.hero.gold == 2


def test_a_scroll_can_identify_one_unknown_item(game):
    for id in ("dirk", "elixir", "venom", "lens"):
        game.carry(id)
    game.do("use", "lens")
    assert game.ctx.view.appearances.identified == {"elixir"}


def test_an_action_finds_an_affix_at_a_depth_that_has_none(content):
    game = Scenario(content, ROOM)
    game.level.depth = 3
    dirk = game.carry("dirk")
    game.carry("rune")
    game.do("use", "rune")
    assert dirk.name.affixes == ("keen",)


def test_an_action_follows_a_stack_that_another_has_joined(game):
    game.carry("dirk")
    game.carry("venom")
    game.give(game.hero, "swapping")
    game.give(game.hero, "echoing")
    game.do("use", "venom")
    game.do("wait", times=2)
    assert counts(game.hero.inventory) == [("dirk", 1, 0), ("venom", 1, 0)]
    assert "use.item.venom" in game.said


def test_gear_runs_on_end_when_its_wearer_dies(game):
    dummy = game.level.spawn("dummy", (2, 1))
    game.carry("blast_band")
    game.do("use", "blast_band")
    cruor.hurt(game.hero, 999, game.ctx)
    assert dummy.hp == 45


def test_an_effect_that_never_began_does_not_end(game):
    game.hero.gold = 10
    game.carry("slip_band")
    game.do("use", "slip_band")
    assert (game.hero.gold, game.level.items[1, 1][0].id) == (10, "slip_band")


def test_a_throw_does_not_restart_the_held_weapons_effects(game):
    game.give(game.level.spawn("dummy", (4, 1)), "generous")
    for id in ("pay_sword", "dirk"):
        game.carry(id)
    game.do("use", "pay_sword")
    game.do("throw", "dirk", 4, 1)
    assert (game.hero.gold, game.hero.has_effect("mighty")) == (5, True)


def test_an_effect_that_an_edit_adds_to_worn_gear_begins(game, modded):
    game.carry("band")
    game.do("use", "band")
    edited = modded(MOD + "patch: {items: {band: {effects: [paid]}}}")
    assert GAME.restore(edited, game.run.to_data()).dungeon.hero.gold == 5


def test_a_free_change_of_gear_lifts_no_restraint(game):
    game.level.place(game.hero, (2, 1))
    trader = game.level.spawn("trader", (1, 1))
    game.give(game.hero, "rooted")
    game.do("wait")
    game.do("buy", trader.id, "charm")
    assert game.hero.has_effect("mighty")
    assert not game.do("move", 1, 0)
