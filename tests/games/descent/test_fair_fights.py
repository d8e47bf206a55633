"""Whom a strike rune reaches, thawing, and where the fight key and travel step."""

import pytest

import cruor
from cruor.roguelike.routes import step_towards_enemy
from cruor.rules.abilities import cast
from tests.support.scenario import Scenario


@pytest.fixture(scope="module")
def descent():
    return cruor.load_content(game="descent")


def with_rats(content, drawing, *cells):
    game = Scenario(content, drawing)
    for cell in cells:
        rat = game.level.spawn("grey_rat", cell)
        rat.set_base_stat("max_hp", 500)
        rat.hp = 500
        game.monsters.append(rat)
    return game


def use(game, ability, target):
    game.hero.mana = game.hero.max_mana
    game.hero.cooldowns.clear()
    cast(game.hero, game.content.abilities[ability], game.ctx, target)


def has(creature, id):
    return any(one.id == id for one in creature.effects)


def test_a_strike_follows_the_shot_and_not_the_aim(descent):
    game = with_rats(descent, "@....", (2, 0), (4, 0))
    game.give(game.hero, "rain_strike")
    use(game, "ice_lance", game.monsters[1])
    assert [has(one, "wet") for one in game.monsters] == [True, False]


def test_a_strike_does_not_pass_a_gate_that_stops_the_shot(descent):
    game = with_rats(descent, "@....", (4, 0))
    gate = next(one for one in descent.terrain.values() if one.opened_by and not one.blocks_sight)
    game.level.set_ground((2, 0), gate, 1)
    game.give(game.hero, "rain_strike")
    use(game, "ice_lance", game.monster)
    assert (game.monster.hp, has(game.monster, "wet"), has(game.hero, "wet")) == (500, False, False)
    assert not game.ctx.faults


def test_a_ranged_ability_strikes_an_adjacent_foe(descent):
    game = with_rats(descent, "@.", (1, 0))
    game.give(game.hero, "rain_strike")
    use(game, "ice_lance", game.monster)
    assert has(game.monster, "wet")


@pytest.mark.parametrize(("accuracy", "chills"), [(1000, {1}), (-1000, {0})])
def test_an_ability_that_attacks_strikes_once_and_only_on_a_hit(descent, accuracy, chills):
    game = with_rats(descent, "@...", (3, 0))
    game.hero.set_base_stat("accuracy", accuracy)
    game.give(game.hero, "frost_strike")
    use(game, "shoot_arrow", game.monster)
    assert {sum(one.stacks for one in game.monster.effects if one.id == "chill")} == chills


@pytest.mark.parametrize("is_shattered", [False, True])
def test_a_monster_has_one_turn_between_two_freezes(descent, is_shattered):
    game = Scenario(descent, "@.....r")
    rat, free_turns = game.monster, []
    game.give(rat, "frozen")
    if is_shattered:
        rat.set_base_stat("max_hp", 500)
        rat.hp = 500
        use(game, "ice_lance", rat)
    for _ in range(6):
        before = game.dungeon.cell_of(rat)
        game.give(rat, "frozen")
        game.do("wait")
        free_turns.append(int(game.dungeon.cell_of(rat) != before))
    assert free_turns == ([1, 0, 0, 1, 0, 0] if is_shattered else [0, 0, 1, 0, 0, 1])


def test_the_fight_key_keeps_off_rime(descent):
    game = with_rats(descent, "@...", (3, 0))
    game.level.set_ground((1, 0), descent.terrain["rime"], 5)
    game.do("strike", game.monster.id)
    assert (game.said[-1], has(game.hero, "chill")) == ("refused.hazard_ahead", False)


def test_the_fight_key_takes_no_long_way_round_brambles(descent):
    rows = ["......@.....", *[".##########."] * 3, "............"]
    game = with_rats(descent, " ".join(rows), (9, 0))
    game.level.set_ground((8, 0), descent.terrain["brambles"], 1)
    assert step_towards_enemy(game.dungeon, (9, 0)) == (1, 0)


def test_the_fight_key_swaps_places_with_an_ally_in_the_way(descent):
    game = with_rats(descent, "@....", (1, 0), (4, 0))
    ally, foe = game.monsters
    ally.base_side = game.hero.side
    game.do("strike", foe.id)
    assert game.dungeon.cell_of(game.hero) == (1, 0)


@pytest.mark.parametrize(("wound", "blood"), [(0, 1), (9, 0), (9, 1)])
def test_second_wind_is_refused_when_it_would_heal_nothing(descent, wound, blood):
    game = Scenario(descent, "@.")
    game.hero.hp -= wound
    if blood:
        game.ctx.add_blood(game.hero, 3)
    use(game, "second_wind", None)
    is_used = bool(wound and blood)
    assert game.hero.max_mana - game.hero.mana == len(game.hero.cooldowns) == is_used
    assert ("refused.pointless" in game.said) is not is_used
