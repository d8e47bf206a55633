"""The defining rule of each status in `examples/statuses/`, played in the real dungeon."""

import pytest

import cruor
from cruor.roguelike.actors import Mind
from cruor.roguelike.level import Tile
from cruor.roguelike.save import restore_dungeon
from cruor.rules.inventory import Item
from cruor.rules.items import equip, give_item
from cruor.rules.lifecycle import refresh_auras
from tests.support.manual import ROOT
from tests.support.scenario import Scenario

FOLDER = ROOT / "examples/statuses"
#: Creatures whose blows are certain, and that have no tricks.
PROPS = """
game: dungeon
monsters:
  post: {glyph: o, hp: 200, experience: 10, side: monsters, keeps_post: true, stats: {speed: 10}}
  biter: {glyph: y, hp: 40, experience: 10, stats: {strength: 3, accuracy: 100}}
abilities:
  spark: {on_use: [heal: 1]}
  bolt: {range: 8, on_use: [damage: 1]}
effects:
  wise: {turns: forever, abilities: [search, seer_shot, spark, bolt]}
  invisible: {turns: forever, flags: [unseen]}
  dark: {turns: forever, modifiers: {own_light: {cap: 1}}}
  cursed: {turns: forever}
patch:
  rules:
    combat: {hit_chance: 100, critical_chance: 0, damage: attacker.strength, on_hit: }
  classes:
    barbarian: {hp_every: 0, pack: , stats: {defense: 0}, experience: [1000]}
"""
EAST, WEST = ("move", 1, 0), ("move", -1, 0)


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    props = tmp_path_factory.mktemp("mod") / "props.yaml"
    props.write_text(PROPS)
    return cruor.load_content(mods=[FOLDER, props])


@pytest.fixture
def play(content):
    """Makes a scenario from rows without their outer walls. No fault may come up in it."""
    scenes = []

    def make(drawing, *effects, still=False, **options):
        rows = [f"#{row}#" for row in drawing.split()]
        edge = "#" * len(rows[0])
        scene = Scenario(content, " ".join([edge, *rows, edge]), **options)
        for monster in scene.monsters:
            if still or monster.kind.id == "post":
                monster.energy = -(10**6)
        for id in effects:
            assert scene.give(scene.hero, id)
        scenes.append(scene)
        return scene

    yield make
    assert [scene.ctx.faults for scene in scenes if scene.ctx.faults] == []


def lay(scene, terrain, *cells):
    for cell in cells:
        scene.level.set_ground(cell, scene.content.terrain[terrain], 1)


def terrain_at(scene, cell):
    return [terrain.id for terrain, _ in scene.level.ground(cell)]


def sensed(scene):
    return [one.kind.id for one in scene.ctx.view.sensed()]


def at(scene, creature):
    return scene.dungeon.cell_of(creature)


def time_of(scene, *commands):
    """In percent of a turn."""

    def clock():
        return scene.dungeon.rounds * 100 - scene.hero.energy

    start = clock()
    for command in commands:
        assert scene.do(*command), scene.lines()
    return clock() - start


def held(creature):
    return {item.id: item.count for item in creature.inventory}


def wear(scene, id, upgrade=0):
    item = Item(scene.content.items[id])
    item.base_upgrade = upgrade
    equip(scene.hero, item)
    return item


def stand_on(scene, tile):
    scene.level.tiles[at(scene, scene.hero)] = tile


def test_each_file_loads_by_itself():
    for path in sorted(FOLDER.iterdir()):
        assert cruor.load_content(mods=[path]).effects


# Senses and revealing


def test_searching_finds_more_on_the_fifth_turn_in_a_row(play):
    scene = play("@.......", "wise")
    lay(scene, "hidden_trap", (2, 1), (6, 1))
    scene.do("ability", "search", 0, times=4)
    assert terrain_at(scene, (2, 1)) == ["spike_trap"]
    scene.do("wait")
    scene.do("ability", "search", 0, times=4)
    assert terrain_at(scene, (6, 1)) == ["hidden_trap"]
    scene.do("ability", "search", 0)
    assert terrain_at(scene, (6, 1)) == ["spike_trap"]


def test_telepathic_shows_every_mind_on_the_level(play):
    assert sensed(play("@#s" + "." * 30 + "r", "telepathic")) == ["grey_rat"]


def test_awareness_shows_the_items_and_nothing_else(play):
    scene = play("@#" + "." * 30)
    scene.level.drop((30, 1), Item(scene.content.items["sword"]))
    scene.give(scene.hero, "awareness")
    assert scene.picture()[1].strip("#@ ") == ")"


def test_foresight_maps_and_finds_traps_as_she_walks(play):
    scene = play("@.#.o.......")
    lay(scene, "hidden_trap", (10, 1))
    scene.give(scene.hero, "foresight")
    assert scene.picture()[1].rstrip() == "#@.#......"
    scene.do(*EAST)
    assert scene.picture()[1].rstrip() == "#.@#......^"


def test_magical_sight_sees_through_walls_for_twelve_cells(play):
    scene = play("@#..........oo.", "magical_sight")
    assert [at(scene, one) for one in scene.ctx.view.sensed()] == [(13, 1)]
    assert scene.level.seen[13, 1]
    assert not scene.level.seen[14, 1]


def test_mind_vision_draws_a_far_rat_until_it_ends_and_no_floor(play):
    scene = play("@.#..#" + "." * 24 + "r.", "mind_vision", still=True)
    assert scene.picture()[1][4:].strip() == "r"
    assert scene.picture()[1].index("r") == 31
    scene.do("wait", times=20)
    assert scene.picture()[1][4:].strip() == ""


def test_a_revealed_area_stays_in_view_for_a_time(play):
    scene = play("@.....o.o", "wise")
    scene.do("ability_at", "seer_shot", 6, 1)
    scene.level.set_tile((3, 1), "wall")
    scene.level.drop((5, 1), Item(scene.content.items["sword"]))
    scene.do("wait")
    assert [at(scene, one) for one in scene.ctx.view.sensed()] == [(7, 1)]
    assert (5, 1) in scene.level.known_items()
    scene.do("wait", times=4)
    assert sensed(scene) == []


def test_see_invisible(play):
    scene = play("@...o")
    scene.give(scene.monster, "invisible")
    assert scene.dungeon.in_sight() == []
    scene.give(scene.hero, "see_invisible")
    assert scene.dungeon.in_sight() == [scene.monster]


def test_infravision_shows_the_warm_in_the_dark_but_not_through_walls(play):
    scene = play("g#@..sr.o", "dark", "infravision", still=True)
    scene.do("wait")
    assert (scene.dungeon.in_sight(), sensed(scene)) == ([], ["grey_rat"])


def test_telepathy_shows_the_minds_within_twenty_cells(play):
    assert sensed(play("@#s" + "." * 17 + "rg", "telepathy")) == ["grey_rat"]


# Time


@pytest.mark.parametrize(
    ("effect", "step", "blow", "spell"),
    [
        ("adrenaline", 50, 66, 100),
        ("haste", 33, 100, 100),
        ("stamina", 66, 100, 100),
        ("fast_casting", 100, 100, 75),
    ],
)
def test_only_some_kinds_of_action_are_faster(play, effect, step, blow, spell):
    scene = play("@.o", effect, "wise")
    commands = EAST, EAST, ("ability", "spark", 0), ("wait",)
    assert [time_of(scene, one) for one in commands] == [step, blow, spell, 100]


def test_with_haste_a_step_and_two_blows_take_two_turns_and_a_third(play):
    scene = play("@.o", "haste")
    assert time_of(scene, EAST, EAST, EAST) == 233
    assert scene.monster.hp == 190


def test_greater_haste_makes_three_steps_almost_instant(play):
    scene = play("@......", "greater_haste")
    commands = EAST, ("wait",), EAST, EAST, EAST
    assert [time_of(scene, one) for one in commands] == [5, 100, 5, 5, 100]


def test_momentum_builds_by_walking_and_is_spent_on_running(play):
    scene = play("@" + "." * 20, "momentum")
    assert not scene.do("ability", "freerun", 0)
    assert time_of(scene, EAST, EAST, EAST, ("wait",)) == 400
    scene.do("ability", "freerun", 0)
    assert [time_of(scene, EAST) for _ in range(5)] == [50, 50, 50, 50, 100]


def test_monk_energy_comes_from_kills_and_buys_an_instant_flurry(play):
    scene = play("o@r", "monk_energy", still=True)
    post = scene.monster
    assert not scene.do("ability", "flurry", post.id)
    scene.do(*EAST)
    assert time_of(scene, ("ability", "flurry", post.id)) == 0
    assert post.hp == 190
    assert scene.hero.find_effect("monk_energy").variables == {"points": 0}


def test_a_snipers_mark_allows_one_instant_shot_at_the_marked(play):
    scene = play("o..@..o", "sniper")
    unmarked, marked = scene.monsters
    scene.carry("throwing_knife")
    scene.do("throw", "throwing_knife", 7, 1)
    assert not scene.do("ability", "snapshot", unmarked.id)
    hp = marked.hp
    assert time_of(scene, ("ability", "snapshot", marked.id)) == 0
    assert marked.hp == hp - 3
    assert not scene.do("ability", "snapshot", marked.id)


# State on an item


def test_donning_armour_protects_more_in_each_turn(play):
    scene = play("@.")
    scene.carry("banded_mail")
    readings = []
    for command in [("use", "banded_mail"), *[("wait",)] * 5]:
        scene.do(*command)
        readings.append(scene.hero.stat("defense"))
    assert readings == [0, 1, 2, 3, 4, 4]


def test_artifact_recharge_fills_worn_artifacts_that_are_not_cursed(play):
    scene = play("@.", "artifact_recharge")
    items = [wear(scene, "ring_of_shadows"), wear(scene, "ring_of_shadows")]
    items[1].attach(scene.content.make_effect("cursed"))
    items += [scene.carry("ring_of_shadows"), scene.carry("wand_of_sparks")]
    for item in items:
        item.charges = 0
    scene.do("wait", times=4)
    assert [int(item.charges) for item in items] == [2, 0, 0, 0]


@pytest.mark.parametrize(("level", "acts_as"), [(-1, -1), (0, 0), (3, 3), (6, 4), (12, 6)])
def test_degrade_lowers_what_gear_counts_as_for_a_time(play, level, acts_as):
    scene = play("@.", "degrade")
    wear(scene, "banded_mail", level)
    assert scene.hero.stat("defense") == 4 + acts_as
    scene.do("wait", times=30)
    assert scene.hero.stat("defense") == 4 + level


def test_enhanced_rings_raises_only_rings(play):
    scene = play("@.", "enhanced_rings")
    wear(scene, "ring_of_might", 2)
    wear(scene, "banded_mail", 2)
    assert (scene.hero.stat("strength"), scene.hero.stat("defense")) == (5 + 1 + 3, 4 + 2)


def test_recharging_gives_a_wand_a_charge_in_four_turns(play):
    scene = play("@.", "recharging")
    items = scene.carry("wand_of_sparks"), wear(scene, "ring_of_shadows")
    for item in items:
        item.charges = 0
    scene.do("wait", times=4)
    assert [int(item.charges) for item in items] == [1, 0]


def test_scroll_empower_raises_the_next_two_zaps(play):
    scene = play("@.o", "scroll_empower")
    scene.carry("wand_of_sparks")
    readings = []
    for _ in range(3):
        scene.do("use_at", "wand_of_sparks", 3, 1)
        readings.append(scene.monster.hp)
    assert readings == [195, 190, 188]


# The inventory, and rewards


@pytest.mark.parametrize(
    ("item", "left"), [("fear_scroll", {}), ("raw_meat", {"cooked_meat": 1}), ("dart", {"dart": 1})]
)
def test_burning_reaches_the_inventory_after_three_turns(play, item, left):
    scene = play("@.", "burning")
    scene.carry(item)
    scene.do("wait", times=3)
    assert held(scene.hero) == {item: 1}
    scene.do("wait", times=3)
    assert held(scene.hero) == left
    assert scene.hero.hp <= scene.hero.max_hp - 6


def test_frost_shatters_one_potion_so_half_the_time_she_is_frozen_in_gas(play):
    gassed = 0
    for seed in range(60):
        scene = play("@.", seed=seed)
        for item in ("gas_flask", "healing_potion", "bandage"):
            scene.carry(item)
        scene.give(scene.hero, "frost")
        is_gassed = terrain_at(scene, (1, 1)) == ["marsh_gas"]
        assert set(held(scene.hero)) == {"bandage", "healing_potion" if is_gassed else "gas_flask"}
        assert scene.hero.has_flag("cannot_act")
        gassed += is_gassed
    assert 20 <= gassed <= 40


def test_corruption_makes_an_ally_that_pays_once_and_wastes_away(play):
    scene = play("@..y")
    monster = scene.monster
    monster.hp = 5
    give_item(monster, Item(scene.content.items["sword"]), scene.ctx)
    scene.give(monster, "corruption", source=scene.hero)
    assert (monster.side, monster.hp, scene.hero.experience) == ("hero", 40, 10)
    assert [item.id for item in scene.level.items[4, 1]] == ["sword"]
    scene.do("wait", times=101)
    assert (monster.is_alive, scene.hero.experience) == (False, 10)


def test_a_lost_inventory_comes_back_with_the_backpack_even_after_a_save(play):
    scene = play("@...")
    scene.carry("bandage", 3)
    wear(scene, "banded_mail", 2)
    scene.give(scene.hero, "lost_inventory")
    assert scene.hero.items == []
    scene.run.dungeon = dungeon = restore_dungeon(scene.content, scene.run.to_data())
    dungeon.level.place(dungeon.hero, (1, 1))
    scene.do("pick_up")
    assert held(dungeon.hero) == {"hand_axe": 1, "banded_mail": 1, "bandage": 3}
    assert dungeon.hero.inventory.find("banded_mail").upgrade == 2
    assert dungeon.hero.effects == []


def test_a_pin_cushion_keeps_javelins_until_it_dies(play):
    scene = play("@o")
    scene.carry("javelin", 2)
    scene.do("throw", "javelin", 2, 1, times=2)
    assert not scene.level.items.get((2, 1))
    assert scene.monster.has_effect("pin_cushion")
    scene.monster.hp = 1
    scene.do(*EAST)
    assert [(item.id, item.count) for item in scene.level.items[2, 1]] == [("javelin", 2)]


def test_black_breath_drains_health_strength_and_experience_for_good(play):
    scene = play("@.", "black_breath")
    hero = scene.hero
    hero.experience = 40
    scene.do("wait", times=12)
    assert hero.effects == []
    assert 38 < hero.max_hp < 48
    assert hero.stat("strength") < 5
    assert 20 < hero.experience < 40


# A monster's mind


@pytest.mark.parametrize(("hp", "comes_in"), [(40, False), (24, True)])
def test_an_enraged_monster_enters_a_corridor_only_if_it_is_badly_hurt(play, hp, comes_in):
    scene = play("####... ...@..y ####...")
    monster = scene.monster
    scene.give(monster, "avoids_corridors")
    scene.do("wait", times=2)
    monster.hp = hp
    scene.do(*EAST)
    scene.do(*WEST)
    assert monster.has_effect("enraged")
    assert at(scene, monster) == ((4, 2) if comes_in else (5, 2))


def test_a_giant_is_tough_strikes_from_two_cells_and_stays_out_of_corridors(play):
    scene = play("####... ..@...y ####...")
    scene.give(scene.monster, "giant")
    scene.do("wait", times=3)
    assert (at(scene, scene.monster), scene.hero.hp) == ((5, 2), 45)
    scene.do(*WEST, times=2)
    assert (at(scene, scene.monster), scene.hero.hp) == ((5, 2), 45)
    assert cruor.hurt(scene.monster, 10, scene.ctx) == 2


def test_magical_sleep_stops_a_hunting_wolf_until_it_is_hurt(play):
    scene = play("@.w")
    wolf = scene.monster
    assert wolf.mind is Mind.HUNTING
    scene.give(wolf, "magical_sleep")
    scene.do("wait", times=30)
    assert (wolf.mind, wolf.has_tag("asleep"), at(scene, wolf)) == (Mind.ASLEEP, True, (3, 1))
    cruor.hurt(wolf, 1, scene.ctx)
    scene.do("wait")
    assert (wolf.mind, wolf.effects) == (Mind.HUNTING, [])


@pytest.mark.parametrize(("effects", "mind"), [((), "hunting"), (("cover_tracks",), "wandering")])
def test_cover_tracks_throws_off_a_hunter_that_cannot_see_her(play, effects, mind):
    scene = play("@#..y .#.## ...##", *effects)
    scene.monster.hunt(6)
    scene.do("wait")
    assert scene.monster.mind == mind


def test_cover_tracks_leaves_no_trail_and_ends_with_a_blow(play):
    scene = play("@..o", "cover_tracks", "bleed")
    scene.do(*EAST, times=2)
    assert not any(scene.level.has_fresh_blood((x, 1)) for x in (1, 2))
    scene.do(*EAST)
    assert not scene.hero.has_effect("cover_tracks")


def test_a_commanded_monster_moves_and_strikes_in_her_place(play):
    scene = play("@..y.o")
    servant, post = scene.monsters
    scene.give(servant, "command", source=scene.hero)
    scene.do(*EAST, times=2)
    assert (at(scene, scene.hero), at(scene, servant), post.hp) == ((1, 1), (5, 1), 197)


# Appearance


@pytest.mark.parametrize("effect", ["hallucinating", "hallucination"])
def test_a_hallucinated_monster_shows_as_others_and_bites_as_ever(play, effect):
    scene = play("@y..", effect)
    sword = Item(scene.content.items["sword"])
    scene.level.drop((4, 1), sword)
    rows, names = [], set()
    for _ in range(8):
        scene.do("wait")
        rows.append(scene.picture()[1])
        names.add(scene.ctx.view.name_of(scene.monster))
    assert len({row[2] for row in rows}) > 3
    assert len({row[4] for row in rows}) > 2
    assert len(names) > 3
    assert scene.hero.hp == 48 - 8 * 3


def test_a_disguised_hero_is_drawn_as_another_and_fools_nobody(play):
    scene = play("@y", "hero_disguise")
    scene.do("wait")
    assert (scene.picture()[1], scene.hero.hp) == ("#gy#", 45)


# Leaving without dying


def test_a_monster_in_dread_leaves_out_of_sight_for_half_its_experience(play):
    scene = play("@g" + "." * 20)
    goblin = scene.monster
    scene.give(goblin, "dread", source=scene.hero)
    scene.do("wait", times=3)
    assert scene.dungeon.distance_to(goblin) >= 6
    assert scene.dungeon.in_sight() == [goblin]
    scene.do("wait", times=3)
    assert scene.dungeon.floor.monsters == []
    assert (scene.hero.experience, scene.dungeon.kills) == (2, 0)
    assert not scene.level.items
    assert not scene.level.corpses


def test_dread_does_not_end_near_the_hero_even_out_of_sight(play):
    scene = play("@#g")
    scene.give(scene.monster, "dread", source=scene.hero)
    scene.do("wait", times=3)
    assert scene.monster.is_alive


def test_a_prismatic_guard_steps_out_for_a_fight_and_goes_back_with_its_wounds(play):
    scene = play("..@..o", "prismatic_guard")
    scene.do("wait")
    post, image = scene.dungeon.floor.monsters
    assert (image.side, image.hp, scene.hero.effects) == ("hero", 10, [])
    image.hp = 4
    cruor.hurt(post, 200, scene.ctx)
    scene.do("wait", times=2)
    assert scene.dungeon.floor.monsters == []
    assert int(scene.hero.find_effect("prismatic_guard").variables["health"]) == 4
    assert len(scene.level.corpses) == 1


def test_a_supernova_explodes_at_its_place_after_ten_turns(play):
    scene = play("..@........o#o")
    scene.carry("nova_wand")
    scene.do("use_at", "nova_wand", 11, 1)
    scene.do(*WEST)
    scene.do("wait", times=7)
    assert [one.hp for one in scene.monsters] == [200, 200]
    scene.do("wait")
    assert [one.hp for one in (scene.hero, *scene.monsters)] == [48, 165, 200]
    assert scene.ctx.level_bearer.effects == []


# The whole level, and stairs


def test_gravity_chaos_throws_everyone_the_same_way(play):
    scene = play(" ".join(["." * 40] * 3 + ["...@o" + "." * 30 + "o...."] + ["." * 40] * 3))
    everyone = [scene.hero, *scene.monsters]
    before = [at(scene, one) for one in everyone]
    scene.give(scene.ctx.level_bearer, "gravity_chaos")
    scene.do("wait")
    after = [at(scene, one) for one in everyone]
    steps = [(x - a, y - b) for (x, y), (a, b) in zip(after, before, strict=True)]
    assert max(map(abs, steps[2])) == 3
    assert steps == [steps[2]] * 3


def test_the_ascension_grows_with_each_climb_and_is_won_at_the_top(play):
    scene = play("@.")
    dungeon, hero = scene.dungeon, scene.hero
    hero.base_stats["max_hp"] = hero.hp = 1000

    def climb(command, tile):
        if dungeon.level.tile(at(scene, hero)) != tile:
            dungeon.level.place(hero, dungeon.level.find(tile))
        assert scene.do(command)

    stand_on(scene, Tile.STAIRS_DOWN)
    climb("descend", Tile.STAIRS_DOWN)
    climb("descend", Tile.STAIRS_DOWN)
    scene.give(dungeon.bearer, "ascension")
    curse = dungeon.bearer.find_effect("ascension").variables
    climb("ascend", Tile.STAIRS_UP)
    enemies = [one for one in dungeon.floor.monsters if not hero.is_ally_of(one)]
    assert curse["curse"] == 2
    assert all(one.has_effect("ascension_might") for one in enemies)
    assert {one.mind for one in enemies} == {Mind.HUNTING}
    cruor.hurt(enemies[0], 1000, scene.ctx, source=hero)
    assert (curse["curse"], dungeon.outcome) == (1, None)
    climb("ascend", Tile.STAIRS_UP)
    assert dungeon.outcome == "victory"


def test_a_high_ascension_curse_hastens_enemies_and_slows_and_hurts_her(play):
    scene = play("@..#y")
    scene.give(scene.dungeon.bearer, "ascension")
    scene.dungeon.bearer.find_effect("ascension").put("curse", 8)
    refresh_auras(scene.ctx)
    scene.do("wait")
    assert (scene.hero.hp, scene.monster.stat("move_time")) == (47, 50)
    assert time_of(scene, EAST) == 200


def test_a_locked_floor_cannot_be_left_until_its_boss_dies(play):
    scene = play("@..o")
    scene.give(scene.monster, "locks_floor")
    assert scene.do(*EAST)
    stand_on(scene, Tile.STAIRS_DOWN)
    assert not scene.do("descend")
    assert (scene.dungeon.floor.number, scene.said[-1]) == (1, "floor_is_locked")
    cruor.hurt(scene.monster, 200, scene.ctx)
    assert scene.do("descend")
    assert scene.dungeon.floor.number == 2


# Light


def test_in_darkness_she_sees_two_cells_and_a_far_torch_and_her_light_returns(play):
    scene = play("@" + "." * 16)
    lay(scene, "torch", (11, 1))
    scene.give(scene.hero, "darkness", turns=12)

    def distances_seen():
        scene.ctx.view.look()
        return [x - 1 for x in range(2, 18) if scene.ctx.view.visible[x, 1]]

    assert distances_seen() == [1, 2, *range(6, 15)]
    assert scene.picture()[1][11] == "|"
    scene.do("wait", times=4)
    assert distances_seen() == [1, 2, 3, 4, *range(6, 15)]
    scene.do("wait", times=8)
    assert distances_seen() == [*range(1, 9)]
