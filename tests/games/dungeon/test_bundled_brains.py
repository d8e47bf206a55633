"""The habits that docs/playing/dungeon.md tells players to learn."""

from cruor.rules.health import hurt
from tests.support.scenario import Scenario


def fight(content, row):
    wall = "#" * (len(row) + 2)
    game = Scenario(content, f"{wall} #{row}# {wall}")
    game.hero.base_stats["max_hp"] = 900
    game.hero.hp = 900
    return game


def abilities_by_turn(game, *commands):
    used = []
    for command in commands:
        game.ctx.log.entries.clear()
        game.do(*command)
        keys = (key for key in game.said if key.startswith("use.ability."))
        used.append(next(keys, "").removeprefix("use.ability."))
    return used


WAIT, LEFT = ("wait",), ("move", -1, 0)


def test_the_guardian_slams_after_three_blows(content):
    assert abilities_by_turn(fight(content, "@G"), *[WAIT] * 4) == ["", "", "", "stone_slam"]


def test_the_guardian_slams_at_once_whoever_it_has_dragged_in(content):
    assert abilities_by_turn(fight(content, "@.....G"), *[WAIT] * 3) == ["", "drag", "stone_slam"]


def test_the_guardians_fury_burns_only_a_hero_who_stands_still(content):
    game = fight(content, "......@G")
    hurt(game.monster, game.monster.max_hp // 2, game.ctx)
    game.level.scent.stamps.clear()
    assert abilities_by_turn(game, *[LEFT] * 5, WAIT, WAIT) == [""] * 6 + ["kindle_floor"]


def test_the_alpha_draws_off_after_a_deep_wound(content):
    game = fight(content, "@L..")
    game.ctx.rng.fix(chances=[True])
    game.do("wait", times=2)
    assert (game.dungeon.distance_to(game.monster), game.said[-2]) == (2, "monster.circles")


def test_the_alpha_howls_for_its_fallen_pack(content):
    game = fight(content, "@...Lw")
    assert abilities_by_turn(game, WAIT) == [""]
    hurt(game.monsters[1], 99, game.ctx)
    assert abilities_by_turn(game, WAIT) == ["howl"]


def test_the_troll_backs_away_to_mend_unless_it_cannot(content):
    game = fight(content, "@T.....")
    game.monster.hp = 5
    game.do("wait", times=2)
    assert game.dungeon.distance_to(game.monster) == 3
    game.give(game.monster, "poison", power=1)
    game.do("wait")
    assert game.dungeon.distance_to(game.monster) == 2
    assert "monster.turns_at_bay" in game.said


def test_the_troll_stands_its_ground_the_third_time(content):
    game = fight(content, "@T.....")
    for _ in range(30):
        game.monster.hp = 5
        game.do("wait")
    assert game.said.count("monster.withdraws") == 2
    assert game.dungeon.distance_to(game.monster) == 1


def test_a_rat_waits_for_its_fellows_and_the_last_one_runs(content):
    game = fight(content, "@.r....r")
    game.do("wait", times=2)
    assert game.dungeon.distance_to(game.monster) == 2
    hurt(game.monsters[1], 99, game.ctx)
    game.do("wait", times=3)
    assert game.said.count("monster.flees") == 1
    assert game.dungeon.distance_to(game.monster) > 2
