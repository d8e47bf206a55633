"""Levels joined by exits, and what is dealt from pools."""

from collections import Counter

import pytest

from cruor import ContentError
from cruor.games.dungeon.game import GAME
from cruor.roguelike.dungeon import plan_run
from cruor.roguelike.experience import talents_on_offer
from cruor.roguelike.level import Tile
from cruor.roguelike.objectives import objectives
from cruor.roguelike.pools import Deal, Dealer
from cruor.rules.dice import Dice
from cruor.runs.game import Start

pytestmark = pytest.mark.small_dungeon

SIZE = "width: 40, height: 20, rooms: 5"


def levels(**keys):
    entries = (f"{id}: {{{SIZE}, {more}}}" for id, more in keys.items())
    return f"levels: {{{', '.join(entries)}}}\n"


def ways(content, seed=0):
    return {id: (plan.depth, *plan.exits) for id, plan in plan_run(content, seed).items()}


def take_stairs(run, goal):
    dungeon = run.dungeon
    down = [cell for cell, plan in dungeon.exits().items() if plan.kind.id == goal]
    dungeon.level.place(dungeon.hero, down[0] if down else dungeon.level.find(Tile.STAIRS_UP))
    assert run.perform(("descend" if down else "ascend",))
    assert dungeon.floor.kind.id == goal
    return GAME.restore(dungeon.content, run.to_data())


BRANCH = "patch: {levels: {high_gallery: {exits+: [cave]}}}"


@pytest.mark.parametrize(
    ("keys", "way"),
    [("", (2, "guardians_hall")), ("depth: 2", (2, "guardians_hall")), ("exits: []", (2,))],
)
def test_a_branch_joins_the_route_again_unless_it_is_a_dead_end(modded, keys, way):
    content = modded(levels(cave=keys) + BRANCH)
    assert ways(content) == {
        "high_gallery": (1, "bone_vaults", "cave"),
        "cave": way,
        "bone_vaults": (2, "guardians_hall"),
        "guardians_hall": (3,),
    }
    assert content.warnings == ()


def test_each_stair_leads_to_its_own_level_and_back(shared_mod):
    run = GAME.start(shared_mod(levels(cave="") + BRANCH), Start(3))
    for goal in ("cave", "guardians_hall", "cave", "high_gallery"):
        run = take_stairs(run, goal)
    dungeon = run.dungeon
    assert dungeon.exits()[dungeon.cell_of(dungeon.hero)].kind.id == "cave"
    for goal in ("bone_vaults", "guardians_hall"):
        run = take_stairs(run, goal)
    assert [floor.level.depth for floor in run.dungeon.floors] == [1, 2, 3, 2]


def test_a_level_can_have_no_way_back(modded):
    run = GAME.start(modded("patch: {levels: {bone_vaults: {stairs_up: false}}}"), Start(3))
    assert take_stairs(run, "bone_vaults").dungeon.level.find(Tile.STAIRS_UP) is None


REGIONS = levels(
    **dict.fromkeys("abc", "tags: [region]"), d="tags: [region], exits: [dd]", dd=""
) + ("patch: {roguelike: {rules: {route: [ROUTE]}}}")


def test_a_route_deals_its_levels_without_repeats(modded):
    route = "high_gallery, {deal: 2, from: region}, {from: region}, bone_vaults, guardians_hall"
    content = modded(REGIONS.replace("ROUTE", route))
    plans = [ways(content, seed) for seed in range(30)]
    for plan in plans:
        assert len(plan.keys() & {*"abcd"}) == 3
        assert len(plan["high_gallery"][1:]) == 2
        assert "guardians_hall" in plan
        assert "d" not in plan or plan["dd"][0] == plan["d"][0] + 1
    assert len({tuple(plan) for plan in plans}) > 10


@pytest.mark.parametrize(
    ("route", "problem"),
    [
        ("a, {deal: 5, from: region}", "this deals 5, but has only 4 to deal from"),
        ("a, {deal: 2, from: region}, {deal: 2, from: region}", "the route deals 4 levels"),
        ("a, b, a", "the level 'a' is on the route twice"),
        ("[a, b]", "the route's first step has several levels"),
        ("[]", "the route's first step has no level"),
        ("{from: []}", "this has nothing to deal from"),
        ("{from: regin}", "no level has the id or tag 'regin'"),
    ],
)
def test_a_route_that_cannot_be_dealt_is_a_fault(modded, route, problem):
    with pytest.raises(ContentError, match=problem):
        modded(REGIONS.replace("ROUTE", route))


def test_a_level_that_no_stairs_lead_to_gets_a_warning(modded):
    content = modded(REGIONS.replace("ROUTE", "high_gallery, {deal: 2, from: [a, b, d]}"))
    assert "no stairs lead to 'c'" in [one.problem for one in content.warnings]


def test_nothing_is_dealt_twice_until_everything_has_been():
    pool = (Deal(2, tuple("abcdef")),)
    for seed in range(20):
        dealer = Dealer(Dice(seed), [("a",), ("b",)])
        dealt = [id for _ in range(5) for id in dealer.deal(pool)]
        assert sorted(dealt[:4]) == list("cdef")
        assert Counter(dealt) == dict(zip("abcdef", (1, 1, 2, 2, 2, 2), strict=True))


@pytest.mark.whole_dungeon
def test_a_level_can_keep_the_inhabitants_of_the_one_above(modded):
    content = modded("""
        patch:
          levels:
            high_gallery: {inhabitants: {deal: 2, from: [boar, adder, ogre, troll]}, set_pieces: []}
            bone_vaults: {inhabitants: [previous, ghoul], set_pieces: []}
    """)
    first, second, _ = plan_run(content, 5).values()
    assert second.inhabitants == (*first.inhabitants, "ghoul")
    dungeon = take_stairs(GAME.start(content, Start(5)), "bone_vaults").dungeon
    assert {one.kind.id for one in dungeon.floor.monsters} <= {*second.inhabitants}


@pytest.mark.whole_dungeon
def test_the_final_boss_is_placed_when_its_set_piece_is_not_dealt(modded):
    pieces = "{from: [throne_room, ossuary, frozen_shrine]}"
    content = modded(f"patch: {{levels: {{guardians_hall: {{set_pieces: {pieces}}}}}}}")
    last = [plan_run(content, seed)["guardians_hall"] for seed in range(12)]
    assert {(plan.set_pieces, plan.bosses) for plan in last} == {
        (("throne_room",), ()),
        (("ossuary",), ("guardian",)),
        (("frozen_shrine",), ("guardian",)),
    }


def test_talent_offers_differ_by_seed_and_by_level(modded):
    talents = ", ".join(f"t{n}: {{tags: [knack], stats: {{strength: 1}}}}" for n in range(6))
    content = modded(f"""
        talents: {{{talents}}}
        patch: {{classes: {{barbarian: {{choices: [{{deal: 3, from: knack}}]}}}}}}
    """)
    firsts = set()
    for seed in range(4):
        run = GAME.start(content, Start(seed, "barbarian"))
        run.dungeon.hero.level = 3
        first = [one.id for one in talents_on_offer(run.dungeon)]
        run.perform(("learn", first[0]))
        assert len({*first, *(one.id for one in talents_on_offer(run.dungeon))}) == 6
        firsts.add(frozenset(first))
    assert len(firsts) > 1


def test_an_exit_deals_each_of_its_levels(modded):
    exits = "patch: {levels: {high_gallery: {exits: {from: [bone_vaults, cave]}}}}"
    content = modded(levels(cave="depth: 2") + exits)
    assert {tuple(ways(content, seed)) for seed in range(12)} == {
        ("high_gallery", id, "guardians_hall") for id in ("bone_vaults", "cave")
    }
    assert content.warnings == ()


def test_a_level_can_be_called_next(modded):
    assert ways(modded(levels(next="depth: 2")))["next"] == (2, "guardians_hall")


HUNT = "\nquests: {hunt: {depth: 2, quarry: ogre}}"


def test_a_quest_with_a_depth_is_in_every_run_whichever_level_is_dealt(modded):
    content = modded(REGIONS.replace("ROUTE", "high_gallery, {from: region}, bone_vaults") + HUNT)
    seconds = [list(plan_run(content, seed).values())[1] for seed in range(12)]
    assert {plan.quests for plan in seconds} == {("hunt",)}
    assert len({plan.kind.id for plan in seconds}) > 1


def test_a_branch_does_not_take_the_quest_of_its_depth(modded):
    plans = plan_run(modded(levels(cave="") + BRANCH + HUNT), 0)
    assert (plans["bone_vaults"].quests, plans["cave"].quests) == (("hunt",), ())


def test_a_wizards_jump_leaves_the_stairs_as_they_are(content):
    run = GAME.start(content, Start(3, wizard=True))
    run.perform(("wizard_level", "guardians_hall"))
    for goal in ("bone_vaults", "high_gallery", "bone_vaults", "guardians_hall"):
        run = take_stairs(run, goal)


def test_a_run_is_measured_by_its_deepest_level(shared_mod):
    run = GAME.start(shared_mod(levels(cave="") + BRANCH), Start(3))
    for goal in ("cave", "guardians_hall", "cave", "high_gallery", "bone_vaults"):
        take_stairs(run, goal)
    assert run.measures().depth == 3


def test_the_last_level_asks_for_no_stairs_though_a_branch_is_deeper(modded):
    content = modded(levels(cave="exits: [pit]", pit="exits: [pool]", pool="exits: []") + BRANCH)
    run = GAME.start(content, Start(3, wizard=True))
    run.perform(("wizard_level", "guardians_hall"))
    assert objectives(run.dungeon, content.text()) == ["Find and kill the Guardian."]


def test_an_unplaced_final_boss_waits_at_each_end_that_has_no_way_back(modded):
    route = "patch: {roguelike: {rules: {route: [high_gallery, [a, b]]}}}"
    content = modded(levels(a="stairs_up: false", b="stairs_up: false") + route)
    assert [plan.bosses for plan in plan_run(content, 0).values()] == [(), *[("guardian",)] * 2]
