"""The keys that vary a level: `absent`, `inhabitant`, a deal's `chance`, and `lair`."""

import pytest

from cruor import ContentError
from cruor.roguelike.dungeon import first_level, plan_run
from cruor.roguelike.level import Tile, cells_of
from cruor.roguelike.mapgen.populate import FloorBuilder
from cruor.rules.world import distance


def gallery(keys):
    return f"patch: {{levels: {{high_gallery: {{{keys}}}}}}}\n"


def build(content, seed):
    return FloorBuilder(content, seed, first_level(content, seed))


def kinds(builder):
    return {one.kind.id for one in builder.monsters if one.quest is None}


def test_absent_kinds_are_left_out_and_a_mods_are_not(modded):
    mod = "monsters: {newt: {hp: 1, found: {1: 20}}}\n"
    content = modded(
        mod + gallery("set_pieces: [], monsters: 60, absent: [{from: [boar, goblin]}]")
    )
    builders = [build(content, seed) for seed in range(5)]
    assert {one.floor.plan.absent for one in builders} == {("boar",), ("goblin",)}
    for builder in builders:
        assert "newt" in kinds(builder)
        assert kinds(builder).isdisjoint(builder.floor.plan.absent)


def test_a_level_is_not_emptied_by_absence(modded):
    content = modded(gallery("set_pieces: [], inhabitants: [boar], absent: [boar]"))
    assert kinds(build(content, 0)) == {"boar"}


def test_an_inhabitant_is_one_of_the_levels_foes(modded):
    piece = "set_pieces: {den: {map: ..... mmmmm mmmmm, legend: {m: {monster: inhabitant}}}}\n"
    keys = "set_pieces: [den], monsters: 0, inhabitants: [ogre, troll, pedlar]"
    assert kinds(build(modded(piece + gallery(keys)), 0)) == {"ogre", "troll"}


def test_a_deal_with_a_chance_is_sometimes_left_out(modded):
    content = modded(gallery("effects: {from: winged, chance: 50}"))
    assert {first_level(content, seed).effects for seed in range(12)} == {(), ("winged",)}


def test_stairs_are_never_left_to_chance(modded):
    with pytest.raises(ContentError, match="unknown key 'chance'"):
        modded(gallery("exits: {from: bone_vaults, chance: 50}"))


def test_a_lair_has_the_boss_and_every_staircase(modded):
    keys = "generator: rooms, boss: ogre, lair: 35, exits: [bone_vaults, guardians_hall]"
    content = modded(gallery(keys))
    for seed in range(4):
        builder = build(content, seed)
        level, boss = builder.floor.level, builder.monsters[0].cell
        stairs = cells_of(level.tiles == Tile.STAIRS_DOWN)
        assert [distance(boss, one) <= 5 for one in stairs] == [True, True]


def test_the_dungeons_pieces_and_monsters_vary(content):
    plans = [plan_run(content, seed) for seed in range(20)]
    for id in plans[0]:
        assert len({plan[id].set_pieces for plan in plans}) >= 3
        assert len({plan[id].absent for plan in plans}) >= 10
