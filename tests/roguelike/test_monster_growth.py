import pytest

from cruor.roguelike.growth import grown_monster
from cruor.roguelike.sections import MONSTERS
from tests.support.scenario import Scenario

MOD = """
monsters:
  aardvark: {glyph: X, hp: 10, stats: {strength: 4}, experience: 6}
  newt: {glyph: v, hp: 3}
effects:
  newt_curse: {on_apply: [become: newt], on_end: [become: original]}
patch:
  roguelike:
    rules:
      monster_growth:
        stats: {max_hp: %s, strength: max_hp / 4}
        experience: experience * depth
"""


@pytest.fixture
def growing(shared_mod):
    return shared_mod(MOD % "max_hp * depth")


def numbers(monster):
    return monster.hp, monster.max_hp, monster.stat("strength"), monster.experience


def test_each_formula_sees_the_depth_and_the_monster_as_it_is_written(growing):
    kind = growing.table(MONSTERS)["aardvark"]
    assert numbers(grown_monster(0, kind, growing, 3)) == (40, 40, 6, 24)


def test_a_spawned_monster_grows_and_so_does_each_form_that_it_takes(growing):
    scenario = Scenario(growing, "@...X")
    scenario.level.depth = 2
    monster = scenario.level.spawn("aardvark", (2, 0))
    assert numbers(monster) == (30, 30, 6, 18)
    scenario.give(monster, "newt_curse")
    assert numbers(monster) == (9, 9, 0, 18)
    scenario.do("wait", times=2)
    assert numbers(monster) == (30, 30, 6, 18)


def test_a_fault_in_a_formula_is_reported_and_adds_nothing(modded):
    scenario = Scenario(modded(MOD % "1 / (depth - depth)"), "@...X")
    assert scenario.monster.max_hp == 10
    assert len(scenario.ctx.faults) == 1


def test_a_formula_rolls_no_dice(faults_of):
    (fault,) = faults_of(MOD % "1d6")
    assert "dice" in str(fault)


def test_the_encyclopedia_shows_the_numbers_at_the_heros_depth(growing):
    scenario = Scenario(growing, "@....")
    scenario.level.depth = 6
    screen = scenario.screen("E", "tab", size=(120, 40))
    assert "at depth 6" in screen
    assert "70" in screen
