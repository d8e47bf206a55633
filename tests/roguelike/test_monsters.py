import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.roguelike.level import cells_of
from cruor.roguelike.quests import progress_of
from cruor.rules.health import hurt
from cruor.rules.world import distance
from cruor.runs.game import Start
from tests.support.creatures import give
from tests.support.scenario import Scenario


def duel(content, glyph):
    game = Scenario(content, f"#### #@{glyph}# ####")
    game.hero.base_stats["max_hp"] = 500
    game.hero.hp = 500
    return game


def test_a_sleeper_wakes_and_gives_chase(content):
    game = Scenario(content, "######## #@....g# ########", mind=Mind.ASLEEP)
    game.ctx.rng.fix(chances=[False, True])
    game.do("wait")
    assert (game.monster.mind, game.said) == (Mind.ASLEEP, [])
    game.do("wait", times=3)
    assert game.picture()[1] == "#@..g..#"
    assert game.lines() == ["Iva sees a goblin!", "The goblin wakes up."]


def test_a_hunter_follows_round_a_corner(content):
    game = Scenario(content, "####### #g...@# #####.# #####.# #####.# #######")
    game.do("wait")
    game.do("move", 0, 1, times=3)
    game.do("wait", times=2)
    assert game.dungeon.distance_to(game.monster) == 1


def test_a_monster_with_nobody_to_hunt_wanders(content):
    game = Scenario(
        content, "############ #@#........# ###...g....# ############", mind=Mind.WANDERING
    )
    visited = {game.do("wait") and game.level.position(game.monster) for _ in range(200)}
    assert len(visited) > 3


def test_a_beaten_goblin_runs_and_fights_when_cornered(content):
    game = Scenario(content, "###### #@g..# ######")
    game.monster.hp = 2
    game.ctx.rng.fix(chances=[False])
    game.do("wait", times=3)
    assert (game.picture()[1], game.monster.mind) == ("#@..g#", Mind.FLEEING)
    game.do("move", 1, 0, times=2)
    assert game.lines()[-1] == "The goblin misses Iva."


def test_a_fast_monster_gets_three_turns_in_two(content):
    game = Scenario(content, "########### #@.......b# ###########")
    game.do("wait")
    start = game.dungeon.distance_to(game.monster)
    game.do("wait", times=2)
    assert start - game.dungeon.distance_to(game.monster) == 3


@pytest.mark.parametrize(
    ("glyph", "effect"),
    [("g", "stun"), ("w", "bleed"), ("x", "poison"), ("i", "burn"), ("W", "chill"), ("O", "weak")],
)
def test_each_monster_gives_its_effect(content, glyph, effect):
    game = duel(content, glyph)
    game.do("wait", times=30)
    assert f"fx.on.{effect}" in game.said


def test_a_skeleton_cannot_bleed(content):
    game = duel(content, "s")
    assert not game.give(game.monster, "bleed")


def test_the_alphas_rend_opens_two_wounds_at_once(content):
    game = duel(content, "L")
    # It rends, it hits, the hit is not critical, and its fangs open no wound of their own.
    game.ctx.rng.fix(chances=[True, True, False, False])
    game.do("wait")
    assert (game.monster.max_hp, game.hero.find_effect("bleed").stacks) == (36, 2)


def test_the_guardian_enters_fury_at_half_its_hp(content):
    game = duel(content, "G")
    guardian, strength = game.monster, game.monster.stat("strength")
    hurt(guardian, guardian.max_hp // 2 - 1, game.ctx)
    assert not guardian.has_effect("fury")
    hurt(guardian, 1, game.ctx)
    assert game.said[-2:] == ["monster.second_phase", "fx.on.fury"]
    assert guardian.stat("strength") > strength


def test_killing_the_guardian_wins(content):
    game = duel(content, "G")
    game.monster.hp = 1
    game.ctx.rng.fix(chances=[True])
    game.do("move", 1, 0)
    assert game.run.outcome == "victory"
    assert "Iva has defeated the Guardian!" in game.screen()
    assert not game.do("wait")


def test_it_wins_even_if_she_dies_in_the_same_turn(content):
    game = duel(content, "G")
    game.ctx.rng.fix(chances=[False])
    game.hero.hp, game.monster.hp = 1, 2
    game.give(game.hero, "bleed")
    game.give(game.monster, "bleed")
    game.do("wait")
    assert (game.run.outcome, game.hero.is_alive) == ("victory", False)


def test_death_names_the_effect_and_its_dead_source(content):
    game = duel(content, "w")
    game.give(game.hero, "bleed", stacks=3, source=game.monster)
    hurt(game.monster, 99, game.ctx, source=game.hero)
    game.hero.hp = 2
    game.do("wait")
    assert list(map(content.text("en").render, game.run.summary()))[:5] == [
        "Iva died of bleeding, caused by a blood wolf. The High Gallery.",
        "Turns: 2",
        "Kills: 1",
        "Gold: 0",
        "Blood spilled: 3",
    ]


@pytest.mark.parametrize("seed", range(8))
def test_the_drops_lead_from_the_hero_to_the_lair(content, seed):
    dungeon = GAME.start(content, Start(seed)).dungeon
    drops, reached = cells_of(dungeon.level.blood), [dungeon.cell_of(dungeon.hero)]
    for cell in reached:
        reached += [drop for drop in drops if drop not in reached and distance(cell, drop) <= 4]
    lair = dungeon.cell_of(progress_of(dungeon.bearer, "blood_trail")[1].source)
    assert min(distance(cell, lair) for cell in reached) <= 2


def test_the_quest_pays_even_if_the_quarry_bleeds_to_death_unseen(content):
    run = GAME.start(content, Start(1))
    dungeon = run.dungeon
    give(
        content,
        progress_of(dungeon.bearer, "blood_trail")[1].source,
        "bleed",
        dungeon.ctx,
        power=99,
        source=dungeon.hero,
    )
    run.perform(("wait",))
    run.perform(("wait",))
    assert dungeon.bearer.has_tag("blood_trail.done")
    assert (dungeon.hero.gold, dungeon.hero.level) == (50, 2)
    assert dungeon.hero.inventory.find("wolfskin_cloak")
