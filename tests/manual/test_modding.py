"""The examples in the modders' guides that need a dungeon do what their sentences say."""

import pytest

import cruor
from cruor.roguelike.actors import Mind
from cruor.roguelike.level import Tile
from cruor.rules.attacks import attack
from tests.support.manual import blocks
from tests.support.scenario import Scenario

GUIDES = "items.md", "loot.md", "terrain.md", "monsters.md", "levels.md"
HALL = "############ #@........g# ############"


@pytest.fixture
def play(modded):
    """Plays the block that defines an id. Its monsters take no turns."""
    scenes = []

    def make(id, drawing=HALL):
        examples = [block for page in GUIDES for block in blocks(page, "yaml")]
        (block,) = [one for one in examples if f"\n  {id}:" in one]
        scene = Scenario(modded(block), drawing)
        for monster in scene.monsters:
            monster.energy = -(10**6)
        scene.dungeon.start_own_effects()
        scenes.append(scene)
        return scene

    yield make
    assert not any(scene.ctx.faults for scene in scenes)


def test_night_falls_and_lifts(play):
    scene = play("night")
    lights = []
    for _ in range(3):
        scene.do("wait", times=2)
        lights.append((scene.hero.stat("own_light"), scene.monster.stat("own_light")))
        scene.do("wait", times=48)
    assert lights == [(99, 99), (3, 3), (99, 99)]


def test_the_flood_spreads(play):
    scene = play("flood")
    scene.do("wait", times=16)
    assert sorted(scene.level.terrain) == [(1, 1), (2, 1), (3, 1)]


@pytest.mark.parametrize(("is_killed", "outcome"), [(True, "victory"), (False, "death")])
def test_the_challenge_ends_the_run(play, is_killed, outcome):
    scene = play("race")
    race = scene.ctx.run_bearer.find_effect("race")
    race.turns, race.variables["left"] = 2, 1
    cruor.hurt(scene.monster, 99 * is_killed, scene.ctx)
    scene.do("wait", times=2)
    assert scene.dungeon.outcome == outcome


def test_every_creature_that_dies_explodes(play):
    scene = play("volatile", "###### #@rrg# ######")
    near, far, goblin = scene.monsters
    near.hp = 4
    cruor.hurt(far, 99, scene.ctx)
    assert (near.is_alive, goblin.hp, scene.hero.hp) == (False, 10, 44)


def test_a_curse_holds_until_it_is_lifted(play):
    scene = play("clinging")
    scene.carry("leaden_ring")
    scene.carry("scroll_of_release")
    assert scene.do("use", "leaden_ring")
    assert not scene.do("unequip", "leaden_ring")
    scene.do("use", "scroll_of_release")
    assert scene.do("unequip", "leaden_ring")


def test_an_effect_is_put_on_the_weapon_by_its_slot(play):
    scene = play("venomous")
    scene.carry("venom_vial")
    scene.do("use", "venom_vial")
    scene.give(scene.hero, "rusty")
    weapon, armour = scene.hero.equipment.values()
    assert [effect.id for effect in weapon.effects] == ["venomous"]
    assert (weapon.upgrade, armour.upgrade, armour.effects) == (-2, 0, [])


def test_a_thief_takes_a_potion_and_gold(play):
    scene = play("thieving")
    scene.carry("healing_potion", 2)
    scene.hero.gold = 3
    scene.give(scene.monster, "thieving")
    attack(scene.monster, scene.hero, scene.ctx, scene.content, damage=1)
    loot = scene.monster.inventory
    assert ([(one.id, one.count) for one in loot], loot.gold) == ([("healing_potion", 1)], 3)
    assert scene.hero.gold == 0


def test_a_scroll_rolls_one_affix_of_a_group(play):
    scene = play("flaming")
    scene.carry("scroll_of_enchanting", 2)
    scene.do("use", "scroll_of_enchanting", times=2)
    assert scene.hero.equipment["weapon"].name.affixes == ("flaming",)


def test_wands_dig_and_build(play):
    scene = play("ice_wall", "######## #@..#### ######## ########")
    scene.carry("wand_of_digging")
    scene.carry("wand_of_walls")
    scene.do("use_at", "wand_of_digging", 4, 1)
    assert [scene.level.tile(cell) for cell in [(5, 2), (4, 0)]] == [Tile.FLOOR, Tile.WALL]
    scene.do("use_at", "wand_of_walls", 2, 1)
    assert not scene.do("move", 1, 0)
    scene.do("wait", times=10)
    assert scene.do("move", 1, 0)


def test_a_polymorph_wears_off_and_a_summons_leaves(play):
    scene = play("toad_curse")
    goblin = scene.monster
    goblin.energy = 100
    scene.give(goblin, "toad_curse")
    scene.give(goblin, "summoned", turns=10)
    assert goblin.kind.id == "bog_toad"
    while goblin.has_effect("toad_curse"):
        assert scene.do("wait")
    assert goblin.kind.id == "goblin"
    scene.do("wait", times=3)
    assert (scene.dungeon.floor.monsters, scene.hero.experience) == ([], 0)


def test_a_lulled_monster_sleeps(play):
    scene = play("lulled", "#### #@g# ####")
    scene.monster.energy = 100
    scene.give(scene.monster, "lulled")
    scene.do("wait", times=5)
    assert (scene.monster.mind, scene.hero.hp) == (Mind.ASLEEP, 48)
