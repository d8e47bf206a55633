"""Scent, packs, tactics and hazards, on monsters of the test's own."""

import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from tests.support.scenario import Scenario

MOD = """
    monsters:
      tracker: {glyph: Ŧ, hp: 30, smell: 3, pack: dogs, keeps_post: true, stats: {strength: 1}}
      pup: {glyph: Þ, hp: 30, pack: dogs, keeps_post: true}
      oaf: {glyph: Ø, hp: 30, experience: 7, keeps_post: true}
      slinger: {glyph: Š, hp: 9, keeps_distance: 3, abilities: [pebble]}
      nurse: {glyph: Ñ, hp: 9, keeps_post: true, abilities: [patch_up]}
    abilities:
      pebble: {range: 4, cooldown: 3, on_use: [damage: 1]}
      patch_up: {range: 3, aim: ally, when: other.hp < other.max_hp, on_use: [heal: 2]}
    terrain:
      brook: {glyph: "~", washes: true}
      hay: {glyph: '"', blocks_sight: true}
      coals: {glyph: ^, hazard: true, on_enter: [damage: 1]}
      snare: {glyph: ^, hazard: true, fools_monsters: true, on_enter: [damage: 1]}
"""
BENDS = """
    ###########
    #Ŧ........#
    #########.#
    #.........#
    #.#######.#
    #.#@#####.#
    ###########
"""
TRAIL = [*((x, 1) for x in range(3, 10)), (9, 2), (9, 3), (9, 4), (9, 5)]


@pytest.fixture
def content(shared_mod):
    return shared_mod(MOD)


def lay(game, terrain, *cells):
    for cell in cells:
        game.level.set_ground(cell, game.content.terrain[terrain], 1)


@pytest.fixture
def trail(content):
    game = Scenario(content, BENDS, mind=Mind.WANDERING)
    for cell in TRAIL:
        game.level.stain(cell)
    return game


def test_a_hunter_follows_a_trail_round_corners_and_waits_at_its_end(trail):
    trail.do("wait", times=14)
    assert (trail.level.position(trail.monster), trail.monster.mind) == ((9, 5), Mind.TRACKING)
    trail.do("wait", times=10)
    assert trail.monster.mind is Mind.WANDERING


def test_at_a_fork_it_takes_the_fresher_way(trail):
    for x in range(8, 0, -1):
        trail.level.stain((x, 3))
    trail.do("wait", times=20)
    assert trail.level.position(trail.monster) == (1, 3)


def test_water_breaks_a_trail(trail):
    lay(trail, "brook", (6, 1))
    trail.do("wait", times=14)
    assert trail.level.position(trail.monster) == (5, 1)


def test_dry_blood_has_no_scent(trail):
    for _ in range(40):
        trail.level.scent.pass_round()
    trail.do("wait", times=5)
    assert trail.level.position(trail.monster) == (1, 1)


def test_a_bleeding_hero_is_followed_out_of_sight(content):
    game = Scenario(content, BENDS.replace("@", "#").replace("Ŧ..", "Ŧ.@"), mind=Mind.ASLEEP)
    game.give(game.hero, "bleed", turns=30, power=0)
    game.ctx.rng.fix(chances=[False])
    for step in [(1, 0)] * 5 + [(1, 1), (-1, 1)] + [(-1, 0)] * 6:
        game.do("move", *step)
    game.ctx.rng.fix(chances=[True])
    game.do("wait", times=18)
    assert game.dungeon.distance_to(game.monster) == 1


def test_a_cut_draws_the_hunters_on_to_a_monster_which_fights_back(content):
    game = Scenario(content, "####### #@Ŧ..Ø# #######")
    tracker, oaf = game.monsters
    game.give(oaf, "bleed", turns=99, power=0, source=game.hero)
    game.ctx.rng.fix(chances=[True, False] * 99)
    game.do("wait", times=4)
    assert (game.hero.hp, oaf.hp < 30, tracker.hp < 30) == (48, True, True)
    oaf.hp = 1
    game.do("wait")
    assert (oaf.is_alive, game.hero.experience) == (False, 7)


def test_a_level_lists_the_monsters_that_bleed_even_after_loading(content):
    game = Scenario(content, "####### #@#Þ#Ø# #######")
    pup, oaf = game.monsters
    game.give(pup, "bleed", turns=2, power=0)
    game.give(oaf, "bleed", turns=99, power=0)
    game.give(game.hero, "bleed", turns=99, power=0)
    assert list(game.dungeon.level.bleeding) == [pup, oaf]
    game.do("wait", times=3)
    assert list(game.dungeon.level.bleeding) == [oaf]
    loaded = GAME.restore(content, game.run.to_data())
    assert [one.id for one in loaded.dungeon.level.bleeding] == [oaf.id]


def test_a_hunter_spares_its_own_pack(content):
    game = Scenario(content, "###### #@#ŦÞ# ######", mind=Mind.WANDERING)
    game.give(game.monsters[1], "bleed", turns=9, power=0)
    game.do("wait", times=5)
    assert game.monsters[1].hp == 30


def test_one_that_begins_a_hunt_wakes_its_pack_and_no_other(content):
    game = Scenario(content, "######## #@.Ŧ#ÞØ# ########", mind=Mind.ASLEEP)
    game.ctx.rng.fix(chances=[True])
    game.do("wait")
    assert [one.mind is Mind.ASLEEP for one in game.monsters] == [False, False, True]


def test_a_shy_monster_shoots_and_backs_away(content):
    game = Scenario(content, "######## #@.Š...# ########")
    game.ctx.rng.fix(chances=[True])
    game.do("wait", times=3)
    assert (game.dungeon.distance_to(game.monster), game.said.count("combat.harmed")) == (3, 1)


def test_a_healer_tends_the_ally_who_needs_it(content):
    game = Scenario(content, "####### #@#ØÑÞ# #######", mind=Mind.WANDERING)
    game.monsters[2].hp = 27
    game.ctx.rng.fix(chances=[True])
    game.do("wait", times=4)
    assert [monster.hp for monster in game.monsters] == [30, 9, 30]


@pytest.mark.parametrize(("terrain", "hp"), [("coals", 30), ("snare", 29)])
def test_a_monster_goes_round_a_hazard_but_not_round_a_trap(content, terrain, hp):
    game = Scenario(content, "####### #@...Ø# #.....# #.....# #######")
    lay(game, terrain, (3, 1), (3, 2))
    game.do("wait", times=5)
    assert (game.dungeon.distance_to(game.monster), game.monster.hp) == (1, hp)


def test_one_who_stands_in_tall_growth_is_seen_only_from_the_next_cell(content):
    game = Scenario(content, "###### #@..Ø# ######", mind=Mind.WANDERING)
    lay(game, "hay", (1, 1))
    game.do("wait", times=5)
    assert (game.monster.mind, game.dungeon.in_sight()) == (Mind.WANDERING, [game.monster])


@pytest.mark.parametrize(("stealth", "mind"), [(0, Mind.HUNTING), (5, Mind.WANDERING)])
def test_only_stealth_gives_a_chance_to_go_unnoticed(content, stealth, mind):
    game = Scenario(content, "###### #@..Ø# ######", mind=Mind.WANDERING)
    game.hero.base_stats["stealth"] = stealth
    game.ctx.rng.fix(chances=[False])
    game.do("wait")
    assert (game.monster.mind, game.monster.has_tag("unaware")) == (mind, bool(stealth))
