"""Forecasts of gear, of the level's and the run's effects, and of what the hero can't identify."""

import pytest

import cruor
from cruor.roguelike.actors import Mind
from cruor.roguelike.forecast.hazards import hazard_of_straying
from cruor.roguelike.forecast.hero import chances_to_flee, close_outlook_of, outlook_of, preview_of
from cruor.roguelike.forecast.knowledge import HeroKnowledge
from cruor.roguelike.forecast.outcomes import LoadedDice
from cruor.roguelike.forecast.preview import UNKNOWN_PREVIEW
from cruor.roguelike.forecast.warnings import remedies, risk_of
from cruor.rules.affixes import add_affix
from cruor.rules.inventory import Item
from cruor.rules.items import give_item
from tests.support.scenario import Scenario

ROOM = "####### #.....# #.@g..# #.....# #######"
MOD = """
game: dungeon
looks: {flasks: [red, blue, green], rods: [oak], idols: [jet, tin]}
effects:
  hail: {turns: 6, on_turn: [{damage: 2, to: {radius: level}}]}
  smog: {turns: 4, aura: {effect: choking, radius: level}}
  choking: {on_turn: [damage: 3]}
  toll: {turns: 3, watch: {who: level, on_turn_end: [{damage: 4, to: subject}]}}
  aftershock: {turns: 3, on_turn_end: [damage: 5]}
  deadline: {turns: 3, on_expire: [end_run: death]}
  exit_toll: {turns: forever, on_leave_level: [{damage: 99, to: hero}]}
  entry_toll: {turns: forever, on_enter_level: [{if: depth == 2, damage: 99, to: hero}]}
  gale: {turns: forever, on_turn: [{push: {cells: 1, dx: -1, dy: 0}, to: hero}]}
  sluggish: {turns: forever, modifiers: {speed: -50}}
  quick: {turns: forever, modifiers: {speed: 100}}
  limping: {turns: forever, modifiers: {move_time: 200}}
  unfed: {turns: forever, flags: [no_recovery]}
  draining: {on_turn: [damage: 99]}
  warded: {resist: {any: 100}}
  greedy: {turns: forever, on_pick_up: [damage: 99]}
  venom: {turns: 3, on_turn: [damage: 30]}
  timid: {turns: 1, on_expire: [vanish: true]}
  masked: {turns: forever, hidden: true, looks_like: troll}
  dazed: {turns: forever, flags: [hallucinating]}
  deadly: {affix: {fits: ring, found: {1: 1}, unknown: true}, on_turn: [damage: 99]}
  lucky: {affix: {fits: ring, found: {1: 1}, unknown: true}, resist: {any: 100}}
  counting: {variables: {count: 0}, on_turn: [set: {count: count + 1}]}
  gaze: {turns: forever, on_see: [{kill: true, to: other}]}
  slow_gaze: {turns: forever, on_see: [{apply: venom, to: other}]}
  phobia: {turns: forever, on_see: [damage: 99]}
  myopic: {turns: forever, hidden: true, modifiers: {sight: -99}}
  growing_pains: {turns: forever, on_level_up: [{damage: 999, to: hero}]}
  growth_tax: {turns: forever, on_level_up: [{damage: 3, to: hero}]}
  spiky: {turns: forever, on_attacked: [{damage: 999, to: other}]}
  trapped: {on_pick_up: [damage: 99], on_drop: [damage: 99]}
  calendar:
    turns: forever
    variables: {day: 0}
    on_turn: [set: {day: day + 1}, {chance: 50, heal: 1d6, to: {radius: level}}]
  doomsday:
    turns: forever
    variables: {day: 0}
    on_turn: [set: {day: day + 1}, {if: day < 500, heal: 1, else: [{damage: 9, to: hero}]}]
  allergic: {turns: forever, on_heal: [{if: age > 500, damage: 9, to: hero}]}
terrain:
  boulder: {blocks_movement: true}
monsters:
  dealer: {glyph: D, hp: 9, sells: {plain_idol: 1, trapped_idol: 1}}
items:
  drain_ring: {slot: ring, effects: [draining]}
  ward_ring: {slot: ring, effects: [warded]}
  band: {slot: ring}
  phobia_ring: {slot: ring, effects: [phobia]}
  tome: {on_use: [set: {experience: 500}]}
  plain_idol: {slot: ring, looks: idols, price: 50}
  trapped_idol: {slot: ring, looks: idols, price: 50, effects: [trapped]}
  cure: {looks: flasks, on_use: [remove: venom]}
  bane: {looks: flasks, on_use: [kill: true], on_throw: [damage: 9]}
  rod: {looks: rods, aim: cell, charges: 2, on_use: [damage: 3]}
  purifier: {charges: 1, on_use: [remove: venom]}
  hourglass: {on_use: [{apply: deadline, to: run}]}
  mixer: {on_use: [{each_item: {with: any, where: carried}, do: [activate: on_use]}]}
  wand:
    slot: ring
    aim: enemy
    charges: 3
    variables: {uses: 0}
    effects: [counting]
    on_use: [damage: 7, set: {item.uses: item.uses + 1, item.upgrade: 3}]
"""


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    path = tmp_path_factory.mktemp("forecasts") / "mod.yaml"
    path.write_text(MOD, encoding="utf-8")
    return cruor.load_content(mods=[path])


def still(content, drawing=ROOM):
    """Its monsters take no turns, and the hero doesn't recover."""
    scene = Scenario(content, drawing)
    for monster in scene.monsters:
        monster.base_stats["max_hp"] = monster.hp = 40
        monster.energy = -(10**6)
    scene.give(scene.hero, "unfed")
    return scene


def sandbox_of(scene):
    return HeroKnowledge(scene.dungeon).sandbox(scene.ctx, LoadedDice(lambda roll: 0))


@pytest.mark.parametrize("pace", [None, "sluggish", "quick"])
@pytest.mark.parametrize("bearer", ["level_bearer", "run_bearer"])
@pytest.mark.parametrize("id", ["hail", "smog", "toll"])
def test_the_levels_and_the_runs_effects_take_what_was_forecast(mod, id, bearer, pace):
    scene = still(mod)
    if pace:
        scene.give(scene.hero, pace)
    scene.give(getattr(scene.ctx, bearer), id)
    before, hp = scene.run.to_data(), scene.hero.hp
    outlook = outlook_of(scene.dungeon, scene.hero)
    assert scene.run.to_data() == before
    scene.do("wait", times=14)
    assert outlook.is_exact
    assert outlook.loss == (hp - scene.hero.hp,) * 2 != (0, 0)


def test_they_reach_a_hero_and_a_monster_with_no_effects_of_their_own(mod):
    scene = still(mod)
    scene.hero.set_effects([])
    scene.hero.hp = 2
    scene.give(scene.ctx.level_bearer, "hail")
    assert outlook_of(scene.dungeon, scene.monster).loss == (12, 12)
    for command in (("wait",), ("move", -1, 0), ("move", 1, 0)):
        assert risk_of(scene.dungeon, command).is_at_once


def test_a_slow_action_lets_more_rounds_pass(mod):
    scene = still(mod)
    scene.hero.hp = 5
    scene.give(scene.hero, "limping")
    scene.give(scene.ctx.level_bearer, "hail")
    assert risk_of(scene.dungeon, ("wait",)) is None
    assert risk_of(scene.dungeon, ("move", -1, 0)).is_at_once
    scene.do("move", -1, 0)
    assert not scene.hero.is_alive


def test_the_end_of_a_turn_is_forecast(mod):
    scene = still(mod)
    for one in (scene.hero, scene.monster):
        scene.give(one, "aftershock")
    forecast = [outlook_of(scene.dungeon, one).loss.low for one in (scene.hero, scene.monster)]
    scene.monster.energy, hp = 0, scene.hero.hp
    scene.monster.base_side = scene.hero.side
    scene.do("wait", times=5)
    assert forecast == [hp - scene.hero.hp, 40 - scene.monster.hp] == [15, 10]


def test_losing_the_run_counts_as_death(mod):
    scene = still(mod)
    scene.carry("hourglass")
    risk = risk_of(scene.dungeon, ("use", "hourglass"))
    assert (risk.death, risk.causes) == (100, (mod.effects["deadline"].name,))
    assert scene.run.outcome is None
    scene.do("use", "hourglass")
    assert outlook_of(scene.dungeon, scene.hero).turns == (2, 2)
    scene.do("wait", times=2)
    assert scene.run.outcome == "death"


@pytest.mark.parametrize(
    ("bearer", "id", "is_fatal"),
    [
        ("level_bearer", "exit_toll", True),
        ("run_bearer", "entry_toll", True),
        ("level_bearer", "entry_toll", False),
        ("run_bearer", "hail", True),
        ("run_bearer", "smog", True),
        ("level_bearer", "hail", False),
        ("level_bearer", "smog", False),
    ],
)
def test_the_stairs_leave_the_levels_effects_behind_and_not_the_runs(mod, bearer, id, is_fatal):
    scene = still(mod, "#### #@># ####")
    scene.do("move", 1, 0)
    scene.hero.hp = 2
    scene.give(getattr(scene.ctx, bearer), id)
    assert bool(risk_of(scene.dungeon, ("descend",))) == is_fatal
    scene.do("descend")
    assert scene.hero.is_alive != is_fatal


def test_a_level_that_may_blow_her_into_a_hazard_is_noticed(mod):
    scene = still(mod)
    scene.hero.set_effects([])
    scene.level.set_ground((1, 1), mod.terrain["chasm"], 1)
    assert hazard_of_straying(scene.dungeon, (0, -1)) is None
    scene.give(scene.ctx.level_bearer, "gale")
    assert hazard_of_straying(scene.dungeon, (0, -1)) is mod.terrain["chasm"]


def test_putting_on_deadly_gear_and_taking_off_a_ward_are_questioned(mod):
    scene = still(mod)
    scene.carry("drain_ring")
    assert risk_of(scene.dungeon, ("use", "drain_ring")).death == 100
    scene.carry("ward_ring")
    scene.do("use", "ward_ring")
    assert risk_of(scene.dungeon, ("use", "drain_ring")) is None
    scene.do("use", "drain_ring")
    assert risk_of(scene.dungeon, ("unequip", "ward_ring")).death == 100


def test_the_gold_that_a_step_picks_up_is_forecast(mod):
    scene = still(mod)
    coin = next(kind for kind in mod.items.values() if "money" in kind.tags)
    scene.level.drop((1, 2), Item(coin, 5))
    scene.give(scene.hero, "greedy")
    assert risk_of(scene.dungeon, ("move", -1, 0)).death == 100
    assert (scene.hero.gold, scene.level.items[1, 2][0].count) == (0, 5)


def test_no_command_on_a_copy_changes_a_real_item(mod):
    scene = still(mod)
    scene.carry("wand", 2)
    scene.do("use", "wand")
    scene.level.drop((2, 2), Item(mod.items["wand"]))
    before = scene.run.to_data()
    commands = [("use_at", "wand#2", 3, 2), ("use", "wand"), ("drop", "wand"), ("pick_up",)]
    for command in [*commands, ("unequip", "wand#2")]:
        assert risk_of(scene.dungeon, command) is None
    assert preview_of(scene.dungeon, commands[0]).impacts[scene.monster].loss == (7, 7)
    assert scene.run.to_data() == before
    sandbox = sandbox_of(scene)
    for copied in (*sandbox.items_on((2, 2)), *sandbox.copy_of(scene.hero).items):
        assert copied not in (*scene.level.items[2, 2], *scene.hero.items)
        assert all(effect.item is copied for effect in copied.effects)


def test_a_remedy_is_the_very_item_that_helps(mod):
    scene = still(mod)
    scene.carry("purifier", 2).charges = 0
    scene.give(scene.hero, "venom")
    assert remedies(scene.dungeon, ("wait",)) == [scene.hero.inventory.find("purifier#2")]


def forecasts_of(scene, handle):
    commands = [("use", handle), ("use_at", handle, 3, 2), ("throw", handle, 3, 2)]
    dungeon = scene.dungeon
    pairs = [(preview_of(dungeon, one), risk_of(dungeon, one)) for one in commands]
    return pairs, remedies(dungeon, ("wait",)), risk_of(dungeon, ("wait",))


def test_an_unknown_item_is_forecast_alike_whatever_it_is(mod):
    results = []
    for id, affix in [("cure", 0), ("bane", 0), ("rod", 0), ("band", "deadly"), ("band", "lucky")]:
        scene, item = still(mod), Item(mod.items[id])
        if affix:
            add_affix(item, mod.make_effect(affix), scene.ctx)
        give_item(scene.hero, item, scene.ctx)
        scene.give(scene.hero, "venom")
        results.append(forecasts_of(scene, id))
    pairs, cures, _ = results[0]
    assert all(result == results[0] for result in results)
    assert not cures
    assert all(preview == UNKNOWN_PREVIEW and not risk.is_known for preview, risk in pairs)


def test_an_identified_item_is_forecast(mod):
    scene = still(mod)
    scene.ctx.game.identify(item := scene.carry("cure"))
    scene.give(scene.hero, "venom")
    assert remedies(scene.dungeon, ("wait",)) == [item]


@pytest.mark.parametrize("id", ["cure", "bane"])
def test_activating_an_unknown_item_is_unknown_too(mod, id):
    scene = still(mod)
    scene.carry(id)
    scene.carry("mixer")
    risk = risk_of(scene.dungeon, ("use", "mixer"))
    assert (risk.death, risk.is_known) == (0, False)


@pytest.mark.parametrize("id", ["masked", "dazed"])
def test_a_monster_that_looks_like_another_keeps_its_numbers(mod, id):
    scene = still(mod)
    dungeon, monster = scene.dungeon, scene.monster
    scene.carry("wand")
    scene.do("use", "wand")
    scene.give(monster if id == "masked" else scene.hero, id)
    scene.give(monster, "venom")
    for command in (("blow", monster.id), ("move", 1, 0), ("use_at", "wand", 3, 2)):
        assert preview_of(dungeon, command) == UNKNOWN_PREVIEW
    outlook = close_outlook_of(dungeon, monster)
    assert (outlook.is_known, outlook.death, outlook.loss) == (False, 0, (0, 0))
    assert not chances_to_flee(dungeon, monster).is_known
    assert risk_of(dungeon, ("move", 1, 0)) is None


def test_a_monster_that_will_vanish_is_not_dying(mod):
    scene = still(mod)
    scene.give(scene.monster, "timid")
    assert not outlook_of(scene.dungeon, scene.monster).death


def test_a_sandbox_digs_and_blocks_as_the_level_does(mod):
    scene = still(mod, "####### #..#..# #.@g.># #..+..# #######")
    scene.level.seen[:] = True
    scene.level.drop((1, 1), Item(mod.items["band"]))
    scene.level.set_ground((1, 3), mod.terrain["boulder"], 1)
    sandbox, before, cells = sandbox_of(scene), scene.run.to_data(), scene.level.all_cells()

    def results(ctx):
        world, found = ctx.world, []
        for tile in ("floor", "door", "wall"):
            found += [(world.is_open(at), world.holds_terrain(at)) for at in cells]
            found += [(ctx.stops_shots(at), world.is_in_view((2, 2), at)) for at in cells]
            found += [world.set_tile(at, tile) for at in cells]
        return found

    forecast = results(sandbox)
    assert scene.run.to_data() == before
    assert forecast == results(scene.ctx)


def test_walls_are_as_she_last_saw_them(mod):
    scene = still(mod, "######## #@#..#.# ########")
    scene.level.seen[:] = True
    scene.level.set_tile((5, 1), "floor")
    scene.level.set_tile((3, 1), "wall")
    scene.level.set_ground((4, 1), mod.terrain["boulder"], 1)
    world = sandbox_of(scene).world
    assert [world.is_open((x, 1)) for x in (3, 4, 5)] == [True, True, False]


def near_a_gaze(mod, *ids):
    """The monster sees only the cells beside it, and she is one step from those."""
    scene = still(mod, "####### #.@.g.# #######")
    scene.monster.energy, scene.monster.mind = 100, Mind.WANDERING
    for id in ("myopic", *ids):
        scene.give(scene.monster, id)
    return scene


@pytest.mark.parametrize(("id", "is_at_once"), [("gaze", True), ("slow_gaze", False)])
def test_a_step_into_a_monsters_gaze_is_questioned(mod, id, is_at_once):
    scene = near_a_gaze(mod, id)
    scene.hero.set_effects([])
    before = scene.run.to_data()
    assert risk_of(scene.dungeon, ("wait",)) is None
    assert risk_of(scene.dungeon, ("move", -1, 0)) is None
    risk = risk_of(scene.dungeon, ("move", 1, 0))
    assert (risk.death, risk.is_at_once) == (100, is_at_once)
    assert scene.run.to_data() == before
    scene.do("move", 1, 0)
    assert scene.hero.is_alive != is_at_once
    scene.do("wait", times=3)
    assert not scene.hero.is_alive


def test_a_sleepers_gaze_is_questioned_only_if_she_wakes_it(mod):
    scene = still(mod)
    scene.monster.mind = Mind.ASLEEP
    scene.give(scene.monster, "gaze")
    assert risk_of(scene.dungeon, ("wait",)) is None
    assert risk_of(scene.dungeon, ("move", 1, 0)).death


def test_a_gaze_that_she_cant_know_of_is_not_given_away(mod):
    assert risk_of(near_a_gaze(mod, "gaze", "masked").dungeon, ("move", 1, 0)) is None
    scene = still(mod, "###### #@.#g# #....# ######")
    scene.give(scene.monster, "gaze")
    scene.give(scene.hero, "phobia")
    assert not scene.ctx.view.is_seen(scene.monster)
    assert all(risk_of(scene.dungeon, ("move", 1, dy)) is None for dy in (0, 1))


def test_her_own_sightings_are_forecast(mod):
    scene = still(mod)
    scene.carry("phobia_ring")
    assert risk_of(scene.dungeon, ("use", "phobia_ring")).death == 100
    scene.do("use", "phobia_ring")
    assert not scene.hero.is_alive


@pytest.mark.parametrize("bearer", ["hero", "run_bearer"])
@pytest.mark.parametrize("command", [("use_at", "wand", 3, 2), ("use", "tome")])
def test_gaining_a_fatal_level_is_questioned(mod, bearer, command):
    scene = still(mod)
    scene.carry("tome")
    scene.carry("wand")
    scene.do("use", "wand")
    scene.give(getattr(scene.ctx, bearer), "growing_pains")
    scene.monster.hp, scene.hero.experience = 1, scene.hero.next_level_at - 1
    assert risk_of(scene.dungeon, ("wait",)) is None
    assert risk_of(scene.dungeon, command).death == 100
    scene.do(*command)
    assert not scene.hero.is_alive


def test_new_levels_change_her_hp_as_was_forecast(mod):
    scene = still(mod)
    scene.carry("tome")
    scene.give(scene.hero, "growth_tax")
    hp, impact = scene.hero.hp, preview_of(scene.dungeon, ("use", "tome")).impacts[scene.hero]
    scene.do("use", "tome")
    assert scene.hero.level > 2
    assert impact.loss == (hp - scene.hero.hp,) * 2


@pytest.mark.parametrize("id", ["plain_idol", "trapped_idol"])
def test_handling_an_item_that_may_have_triggers_is_unknown(mod, id):
    scene = still(mod, "#### #@D# ####")
    scene.hero.gold, dealer = 9, scene.monster.id
    item = scene.carry(id)
    scene.level.drop((1, 1), Item(mod.items[id]))
    commands = [("pick_up",), ("take", id), ("drop", id), ("sell", dealer, id), ("buy", dealer, id)]
    for command in commands:
        risk = risk_of(scene.dungeon, command)
        assert (risk.death, risk.is_known) == (0, False)
    scene.ctx.game.identify(item)
    scene.do("wait")
    assert bool(risk_of(scene.dungeon, ("drop", id))) == (id == "trapped_idol")


def test_handling_an_unknown_item_is_safe_if_all_that_it_could_be_are(mod):
    scene = still(mod)
    scene.carry("bane")
    assert risk_of(scene.dungeon, ("drop", "bane")) is None


@pytest.mark.parametrize(
    ("id", "trait", "is_exact"),
    [("calendar", "unfed", True), ("calendar", "allergic", False), ("doomsday", "unfed", False)],
)
def test_an_endless_level_effect_leaves_bars_exact_only_if_harmless(mod, id, trait, is_exact):
    scene = still(mod)
    scene.give(scene.monster, trait)
    scene.give(scene.ctx.level_bearer, id)
    for one in (scene.hero, scene.monster):
        outlook = outlook_of(scene.dungeon, one)
        assert (outlook.is_exact, outlook.loss) == (is_exact, (0, 0))


def test_a_warning_doesnt_name_what_a_disguised_monster_does(mod):
    scene = still(mod)
    scene.give(scene.monster, "spiky")
    assert risk_of(scene.dungeon, ("move", 1, 0)).causes
    scene.give(scene.monster, "masked")
    risk = risk_of(scene.dungeon, ("move", 1, 0))
    assert risk.death
    assert not risk.causes
