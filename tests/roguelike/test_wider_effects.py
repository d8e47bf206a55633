"""Effects on levels and the run, and those that reach senses, minds, time, allies and the map."""

import json

import pytest

import cruor
from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.roguelike.experience import abilities_of_hero
from cruor.roguelike.level import Tile
from cruor.runs.game import Start
from tests.support.scenario import Scenario

MOD = """
effects:
  dim: {modifiers: {own_light: -97}, turns: 50}
  night: {aura: {effect: dim, radius: level, side: everyone}}
  flood: {turns: 3, on_turn: [{damage: 1, to: {radius: level, side: everyone}}]}
  volatile:
    watch:
      who: level
      on_death: [{damage: 4, to: {around: subject, radius: 1, side: everyone}}]
  diary:
    variables: {starts: 0, entered: 0, left: 0, grown: 0}
    on_run_start: [set: {starts: starts + 1}]
    on_enter_level: [set: {entered: entered + 1}]
    on_leave_level: [set: {left: left + 1}]
    on_level_up: [set: {grown: grown + 1}]
  watchful:
    turns: forever
    variables: {seen: 0, ended: 0}
    on_see: [set: {seen: seen + 1}]
    on_turn_end: [set: {ended: ended + 1}]
  fleet: {turns: forever, modifiers: {move_time: -50}}
  ponderous: {turns: forever, modifiers: {attack_time: 100}}
  telepathic: {turns: 3, senses: [{radius: level}]}
  tripping: {turns: forever, flags: [hallucinating]}
  disguised: {turns: 5, looks_like: bandage}
  lulled: {on_apply: [mind: asleep]}
  banished: {on_turn: [vanish: true]}
  newted: {turns: 2, on_apply: [become: newt], on_end: [become: original]}
  digging: {on_apply: [{tile: floor, to: {radius: 1, cells: true}}]}
  mapping: {on_apply: [{reveal: true, to: {radius: level, cells: true}}]}
  taught: {on_turn: [set: {experience: experience + 1000}]}
  caving_in: {on_apply: [{ground: {add: rubble}, to: {radius: level, cells: true}}]}
  homebound: {turns: forever, on_leave_level: [end_run: death]}
  dusk: {on_apply: [{apply: night, to: run}]}
  ascended: {on_turn: [end_run: victory]}
  damned: {on_turn: [end_run: death]}
terrain:
  rubble: {glyph: "%", blocks_movement: true}
monsters:
  dummy: {glyph: "Y", hp: 50, experience: 7, keeps_post: true, stats: {sight: 0}}
  newt: {glyph: "Ŋ", hp: 10, side: neutral}
  hound: {glyph: "Ĥ", hp: 30, side: hero, stats: {strength: 5, accuracy: 100}}
patch:
  roguelike: {rules: {effects: [diary]}}
"""
HALL = "############## #@...........# ##############"


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    path = tmp_path_factory.mktemp("mod") / "mod.yaml"
    path.write_text(MOD, encoding="utf-8")
    return cruor.load_content(mods=[path])


@pytest.fixture
def game(content):
    return Scenario(content, HALL)


def reloaded(run, content=None):
    return GAME.restore(content or run.dungeon.content, json.loads(json.dumps(run.to_data())))


def take_stairs(run, tile, command):
    dungeon = run.dungeon
    dungeon.level.tiles[dungeon.cell_of(dungeon.hero)] = tile
    assert run.perform((command,))


def on_first_level(modded, effect):
    return modded(f"{MOD}  levels: {{high_gallery: {{effects: [{effect}]}}}}")


def test_a_levels_aura_holds_only_on_that_level(modded):
    run = GAME.start(on_first_level(modded, "night"), Start(1))
    assert all(one.stat("own_light") == 2 for one in run.dungeon.floor.monsters if not one.immune)
    assert reloaded(run).to_data() == run.to_data()
    lights = [run.dungeon.hero.stat("own_light")]
    for tile, command in ((Tile.STAIRS_DOWN, "descend"), (Tile.STAIRS_UP, "ascend")):
        run = reloaded(run)
        take_stairs(run, tile, command)
        lights.append(run.dungeon.hero.stat("own_light"))
    assert lights == [2, 99, 2]


def test_a_levels_effects_follow_an_edit_of_the_mod(modded, content):
    run = reloaded(GAME.start(content, Start(1)), on_first_level(modded, "night"))
    run.perform(("wait",))
    assert run.dungeon.hero.stat("own_light") == 2
    run = reloaded(run, content)
    assert run.dungeon.hero.stat("own_light") == 99


def test_a_levels_effect_ticks_once_a_round_and_runs_out(game):
    newt = game.level.spawn("newt", (12, 1))
    game.give(game.dungeon.floor.bearer, "flood")
    game.do("wait", times=6)
    assert (newt.hp, game.dungeon.floor.bearer.effects) == (7, [])


def test_a_level_hears_every_death_on_it(game):
    first, second = (game.level.spawn("newt", (x, 1)) for x in (11, 12))
    game.give(game.dungeon.floor.bearer, "volatile", turns=9)
    cruor.hurt(first, 99, game.ctx)
    assert second.hp == 6


def test_the_run_hears_of_its_start_of_stairs_and_of_new_levels(content):
    run = GAME.start(content, Start(1))
    take_stairs(run, Tile.STAIRS_DOWN, "descend")
    cruor.apply_effect(run.dungeon.hero, content.make_effect("taught"), run.dungeon.ctx)
    run.perform(("wait",))
    grown = run.dungeon.hero.level - 1
    (diary,) = reloaded(run).dungeon.bearer.effects_tagged("diary")
    assert grown > 0
    assert diary.variables == {"starts": 1, "entered": 2, "left": 1, "grown": grown}


def test_a_creature_is_seen_once_each_time_that_it_comes_into_sight(game):
    game.give(game.hero, "watchful")
    game.level.spawn("dummy", (10, 1))
    for dx in (1, 1, -1, -1, 1):
        game.do("move", dx, 0)
    run = reloaded(game.run)
    run.perform(("wait",))
    assert run.dungeon.hero.effects[0].variables == {"seen": 2, "ended": 6}


def test_each_kind_of_action_takes_its_own_time(game):
    game.give(game.hero, "fleet")
    game.give(game.hero, "ponderous")
    start = game.dungeon.rounds
    game.do("move", 1, 0, times=4)
    assert game.dungeon.rounds - start == 2
    game.do("strike", game.level.spawn("dummy", (6, 1)).id)
    assert game.dungeon.rounds - start == 4


def test_a_monster_that_always_gets_its_time_back_does_not_hold_up_the_round(modded):
    tireless = "{turns: forever, variables: {n: 0}, on_turn_end: [set: {n: n + 1}, delay: -100]}"
    game = Scenario(
        modded(MOD.replace("effects:\n", f"effects:\n  tireless: {tireless}\n", 1)), HALL
    )
    newt = game.level.spawn("newt", (12, 1))
    game.give(newt, "tireless")
    game.do("wait", times=4)
    assert newt.effects[0].variables["n"] == 30
    assert reloaded(game.run).turns == game.run.turns


def test_in_the_dark_she_sees_what_is_near_and_what_is_lit(game):
    game.level.set_ground((9, 1), game.content.terrain["torch"], 1)
    reach = game.content.terrain["torch"].light[0]
    game.give(game.hero, "dim")
    game.do("wait")
    seen = [x for x in range(1, 13) if game.level.visible[x, 1]]
    assert seen == sorted({1, 2, 3, *range(9 - reach, 10)})
    game.level.set_ground((9, 1), game.content.terrain["torch"], 0)
    game.do("wait")
    assert [x for x in range(1, 13) if game.level.visible[x, 1]] == [1, 2, 3]


def test_a_sensed_monster_is_no_target_and_shows_no_floor(game):
    dummy = game.level.spawn("dummy", (12, 1))
    game.give(game.hero, "telepathic")
    assert (game.ctx.view.sensed(), game.level.seen[12, 1]) == ([dummy], False)
    assert not game.do("strike", dummy.id)
    game.do("wait", times=3)
    assert game.ctx.view.sensed() == []


def test_appearances_change_nothing_else(game):
    dummy, appearances = game.level.spawn("dummy", (3, 1)), game.ctx.view.appearances
    game.give(dummy, "disguised")
    assert appearances.of(dummy).kind is game.content.items["bandage"]
    assert game.dungeon.in_sight() == []
    game.give(game.hero, "tripping")
    kinds = set()
    for _ in range(8):
        game.do("wait")
        dice = game.ctx.rng.to_data()
        assert appearances.of(dummy) == appearances.of(dummy)
        assert game.ctx.rng.to_data() == dice
        kinds.add(appearances.of(dummy).kind.id)
    assert len(kinds) > 3


def test_an_effect_can_put_a_hunter_to_sleep(game):
    dummy = game.level.spawn("dummy", (9, 1))
    dummy.hunt(9)
    game.give(dummy, "lulled")
    assert dummy.mind is Mind.ASLEEP


def test_a_monster_that_vanishes_leaves_nothing(game):
    game.give(game.level.spawn("dummy", (3, 1)), "banished")
    game.do("wait", times=2)
    dungeon = reloaded(game.run).dungeon
    assert (dungeon.floor.monsters, dungeon.level.corpses, dungeon.hero.experience) == ([], {}, 0)


def test_a_polymorph_keeps_the_share_of_hp_and_can_be_undone(game):
    dummy = game.level.spawn("dummy", (9, 1))
    dummy.hp = 25
    game.give(dummy, "newted")
    assert (dummy.kind.id, dummy.hp, dummy.max_hp, dummy.side) == ("newt", 5, 10, "monsters")
    run = reloaded(game.run)
    for _ in range(3):
        run.perform(("wait",))
    (dummy,) = run.dungeon.floor.monsters
    assert (dummy.kind.id, dummy.hp, dummy.experience) == ("dummy", 25, 7)


def test_a_polymorph_there_and_back_heals_nothing(game):
    dummy = game.level.spawn("dummy", (9, 1))
    dummy.hp = 1
    game.give(dummy, "newted")
    run = reloaded(game.run)
    for _ in range(3):
        run.perform(("wait",))
    assert [(one.kind.id, one.hp) for one in run.dungeon.floor.monsters] == [("dummy", 1)]


def test_an_effect_with_no_turns_that_an_action_gives_the_run_never_ends(game):
    game.give(game.hero, "dusk")
    game.do("wait", times=3)
    assert game.dungeon.bearer.has_effect("night")


def test_the_hero_comes_back_from_a_polymorph_with_what_she_has_gained(game):
    hero, gear = game.hero, [item.id for item in game.hero.items]
    before = dict(hero.base_stats), abilities_of_hero(game.dungeon), hero.tags
    game.give(hero, "newted")
    assert (hero.hp, hero.max_hp, abilities_of_hero(game.dungeon)) == (10, 10, [])
    run = reloaded(game.run)
    hero = run.dungeon.hero
    assert run.dungeon.ctx.view.appearances.of_hero().glyph == "Ŋ"
    hero.base_stats["strength"] += 1
    before[0]["strength"] += 1
    for _ in range(2):
        run.perform(("wait",))
    assert (hero.base_stats, abilities_of_hero(run.dungeon), hero.tags) == before
    assert (hero.hp, [item.id for item in hero.items]) == (hero.max_hp, gear)


def test_the_hero_keeps_her_mana_and_returns_from_a_form_that_is_no_longer_defined(game, modded):
    stats, mana = dict(game.hero.base_stats), game.hero.mana
    game.give(game.hero, "newted")
    edited = modded(MOD.replace("newt: {", "eft: {").replace("become: newt", "become: eft"))
    run = reloaded(game.run, edited)
    for _ in range(2):
        run.perform(("wait",))
    assert (run.dungeon.hero.base_stats, run.dungeon.hero.mana) == (stats, mana)


def test_digging_opens_walls_but_not_the_edge(content):
    game = Scenario(content, "###### #@#..# ######")
    game.give(game.hero, "digging")
    assert game.do("move", 1, 0)
    assert not game.do("move", 0, 1)
    assert game.level.visible[4, 1]


def test_blocking_terrain_stops_steps_shots_and_paths(content):
    game = Scenario(content, "###### #@...# #....# ######")
    hound = game.level.spawn("hound", (3, 1))
    assert game.dungeon.floor.paths.step_towards(hound, (1, 1)) == (-1, 0)
    game.level.set_ground((2, 1), content.terrain["rubble"], 1)
    assert game.dungeon.floor.paths.step_towards(hound, (1, 1)) == (-1, 1)
    assert not game.do("move", 1, 0)
    assert reloaded(game.run).dungeon.ctx.stops_shots((2, 1))


def test_revealing_maps_the_level(game):
    game.give(game.hero, "mapping")
    assert game.level.seen.all()
    assert not game.level.visible[12, 1]


@pytest.mark.parametrize(("effect", "outcome"), [("ascended", "victory"), ("damned", "death")])
def test_an_effect_can_end_the_run(game, effect, outcome):
    game.give(game.hero, effect)
    game.do("wait")
    assert reloaded(game.run).outcome == game.run.outcome == outcome
    assert game.run.summary()[0].key == f"end.{outcome}_by_effect"


def test_an_ally_fights_what_it_sees(game):
    game.level.spawn("hound", (2, 1))
    dummy = game.level.spawn("dummy", (6, 1))
    game.do("wait", times=8)
    assert dummy.hp < 50


def test_an_ally_waits_and_follows_as_it_is_told(game):
    hound = game.level.spawn("hound", (2, 1))
    game.do("order", "wait")
    game.do("move", 1, 0, times=6)
    assert game.dungeon.cell_of(hound) == (1, 1)
    game.do("order", "follow")
    game.do("wait", times=5)
    assert game.dungeon.distance_to(hound) == 2


@pytest.mark.parametrize(("order", "follows"), [("follow", True), ("wait", False)])
def test_an_ally_takes_the_stairs_unless_it_waits(game, order, follows):
    hound = game.level.spawn("hound", (2, 1))
    game.do("order", order)
    take_stairs(game.run, Tile.STAIRS_DOWN, "descend")
    floors = reloaded(game.run).dungeon.floors
    assert [hound.id in [one.id for one in floor.monsters] for floor in floors] == [
        not follows,
        follows,
    ]


def test_she_can_return_to_a_level_that_is_full_of_rubble(game):
    game.level.tiles[1, 1] = Tile.STAIRS_DOWN
    game.level.spawn("hound", (2, 1))
    game.give(game.hero, "caving_in")
    assert game.level.is_open((1, 1))
    game.do("descend")
    take_stairs(game.run, Tile.STAIRS_UP, "ascend")
    assert (game.dungeon.cell_of(game.hero), len(game.level.positions)) == ((1, 1), 2)


def test_a_run_that_ends_on_the_stairs_reaches_no_new_level(game):
    game.give(game.hero, "homebound")
    take_stairs(game.run, Tile.STAIRS_DOWN, "descend")
    assert (game.run.outcome, len(game.dungeon.floors)) == ("death", 1)


def test_a_mods_own_stat_called_light_does_not_change_sight(modded):
    assert Scenario(modded("stats: {light: 0}"), HALL).level.visible[9, 1]
