"""What the Descent shows: forecasts under its run effects, their explanations, and vials."""

import pytest

import cruor
from cruor.explanations import explain
from cruor.roguelike.forecast.hero import outlook_of
from cruor.rules.inventory import Item, make_items
from tests.support.scenario import Scenario

SUMMONER = """
game: descent
effects:
  ambush:
    on_turn: [spawn: {monster: grey_rat, on_spawn: [{damage: 1, to: hero}]}]
  hunger: {on_turn: [{damage: 1, to: hero, if: age > 30}]}
"""


@pytest.fixture(scope="module")
def descent(tmp_path_factory):
    (mod := tmp_path_factory.mktemp("mods") / "summoner.yaml").write_text(SUMMONER)
    return cruor.load_content(game="descent", mods=[mod])


def run_with(content, *effects):
    game = Scenario(content, "@....")
    for id in effects:
        game.dungeon.bearer.start_effect(id, content, game.ctx)
    return game


def test_the_head_start_leaves_forecasts_exact(descent):
    game = run_with(descent, "head_start")
    assert outlook_of(game.dungeon, game.hero).is_exact
    game = run_with(descent, "head_start")
    game.give(game.hero, "poison")
    outlook = outlook_of(game.dungeon, game.hero)
    assert outlook.is_exact
    assert outlook.loss.high


@pytest.mark.parametrize("effect", ["downpour", "relentless_hunt", "no_resting"])
def test_an_endless_effect_that_adds_no_loss_makes_no_estimate(descent, effect):
    game = run_with(descent, "head_start", effect)
    game.give(game.hero, "poison", turns=12)
    outlook = outlook_of(game.dungeon, game.hero)
    assert outlook.loss.high
    assert not outlook.is_estimate


def test_one_that_may_add_a_loss_does(descent):
    game = run_with(descent, "ambush")
    assert not outlook_of(game.dungeon, game.hero).is_exact
    game = run_with(descent, "hunger")
    game.hero.base_stats["max_hp"] = game.hero.hp = 500
    game.give(game.hero, "poison")
    assert outlook_of(game.dungeon, game.hero).is_estimate


def test_the_head_start_marks_no_disguised_monster(descent):
    game = run_with(descent, "head_start")
    decoy = game.ctx.world.spawn("grey_rat", (2, 0))
    game.give(decoy, "seeming")
    game.ctx.view.look()
    assert decoy in game.dungeon.in_sight()
    assert outlook_of(game.dungeon, decoy).is_known


def test_the_runs_and_the_levels_effects_are_explained_in_words(descent):
    assert "“the head start” falls by 1." in explain(descent.effects["head_start"], descent)
    for id in ("head_start", "downpour", "no_resting"):
        assert "It has no time limit." in explain(descent.effects[id], descent)


def test_gold_hides_no_vial(descent):
    game = run_with(descent)
    x, y = game.dungeon.cell_of(game.hero)
    for item in (Item(descent.items["trait_vial"]), *make_items(descent.items["gold"], 5)):
        game.level.drop((x + 1, y), item)
    assert "@!" in game.screen()
