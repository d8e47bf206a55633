"""No automatic movement takes a step that may end in a known hazard."""

import pytest

from cruor.roguelike.forecast.hazards import hazard_of_step
from cruor.ui.roguelike.death_warning import YES_KEY
from tests.support.scenario import Scenario

GROUND = {":": "chasm", "_": "ice", "^": "spike_trap", "1": "ramp", "2": "belt", "3": "rare"}
MOD = """
game: dungeon
terrain:
  ramp: {on_enter: [push: {cells: 3, dx: 1, dy: 0}]}
  belt: {on_turn: [push: {cells: 1, dx: 0, dy: 1}]}
  rare: {on_enter: [{if: "roll(1, 100) == 13", push: {cells: 1, dx: 0, dy: 1}}]}
"""
LEDGE = "########## #........# #@......># #::::::::# ##########"
SEEDS = range(8)


@pytest.fixture
def odd_ground(shared_mod):
    return shared_mod(MOD)


def staged(content, drawing, seed=0):
    game = Scenario(content, drawing, seed=seed)
    for y, row in enumerate(drawing.split()):
        for x, mark in enumerate(row):
            if mark in GROUND:
                game.level.set_ground((x, y), content.terrain[GROUND[mark]], 1)
    game.level.seen[:] = True
    return game


def place(game):
    return game.level.position(game.hero)


@pytest.mark.parametrize("key", [">", "L"])
def test_she_does_not_set_out_dizzy_beside_a_chasm(content, key):
    game = staged(content, LEDGE)
    game.give(game.hero, "dizzy")
    assert "Danger is too near: chasm." in game.screen(key, 5.0)
    assert place(game) == (1, 2)


def test_she_sets_out_dizzy_where_it_is_safe(content):
    game = staged(content, LEDGE.replace(":", "."))
    game.give(game.hero, "dizzy")
    turns = game.run.turns
    game.screen(">", 5.0)
    assert game.run.turns > turns


@pytest.mark.parametrize("key", [">", "L"])
def test_she_stops_before_ice_that_ends_at_a_chasm(content, key):
    for seed in SEEDS:
        game = staged(content, "####### #@___:# #####.# #####># #######", seed)
        game.screen(key, 5.0, key, 5.0, key, 5.0)
        assert place(game) in ((3, 1), (4, 1), (5, 2), (5, 3))


@pytest.mark.parametrize("mark", "123")
def test_travel_goes_round_a_mods_ground_that_would_carry_her_into_a_hazard(odd_ground, mark):
    game = staged(odd_ground, f"####### #.....# #@{mark}.:># ##:#### #######")
    assert hazard_of_step(game.dungeon, (1, 0)).id == "chasm"
    assert hazard_of_step(game.dungeon, (1, -1)) is None
    game.screen(">", 5.0)
    assert place(game) == (5, 2)
    game = staged(odd_ground, f"####### #@{mark}..:# ##:##># #######")
    game.screen(">", 5.0)
    assert place(game) == (1, 1)


def test_a_hazard_that_she_has_not_seen_does_not_count(odd_ground):
    game = Scenario(odd_ground, "####### #@....# #######")
    game.give(game.hero, "blinded")
    game.ctx.view.look()
    game.level.set_ground((2, 1), odd_ground.terrain["ramp"], 1)
    game.level.set_ground((4, 1), odd_ground.terrain["chasm"], 1)
    assert hazard_of_step(game.dungeon, (1, 0)) is None


@pytest.mark.parametrize("row", ["#g@_....^#", "#g@..._^.#", "#g@____^.#"])
def test_fleeing_over_ice_stops_short_of_a_trap(content, row):
    fled = 0
    for seed in SEEDS:
        game = staged(content, f"########## {row} ##########", seed)
        game.monster.energy = -500
        game.do("flee")
        fled += "flee.succeeds" in game.said
        assert game.level.ground((row.index("^"), 1))
    assert fled


@pytest.mark.parametrize(
    ("command", "refusal"), [(("flee",), "refused.cornered"), (("strike", 1), "refused.hazard")]
)
def test_she_neither_flees_nor_closes_in_dizzy_beside_a_chasm(content, command, refusal):
    game = staged(content, "########## #g..@....# #::::::::# ##########")
    game.give(game.hero, "dizzy")
    assert not game.do(*command)
    assert game.said[-1] == refusal


def test_a_held_key_stops_where_she_might_slide_into_a_hazard_and_a_tap_asks(content):
    game = staged(content, "####### #@.._:# #######")
    assert "Danger is too near: chasm." in game.screen(*["l", 0.03] * 8)
    assert place(game) == (3, 1)
    assert "may end in: chasm" in game.screen("l")
    assert place(game) == (3, 1)
    game.screen("l", YES_KEY)
    assert place(game) != (3, 1)


def test_a_dizzy_step_asks_only_beside_a_hazard(content):
    for drawing, asks in ((LEDGE, True), (LEDGE.replace(":", "."), False)):
        game = staged(content, drawing)
        game.give(game.hero, "dizzy")
        assert ("may end in: chasm" in game.screen("l")) == asks


def test_she_closes_in_by_the_map_as_she_knows_it(content):
    def step(hidden_chasm):
        game = staged(content, "####### #.....# #.###.# #@:::g# #.###.# #.....# #######")
        game.monster.energy = -500
        assert not game.level.visible[hidden_chasm]
        game.level.set_ground(hidden_chasm, content.terrain["chasm"], 1)
        assert game.do("strike", 1)
        return place(game)

    assert step((4, 1)) == step((4, 5))
