"""Whatever a mod does to the levels, each is filled as meant, and the run can be won."""

import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.dungeon import plan_run
from cruor.roguelike.level import Tile
from cruor.roguelike.mapgen.populate import FloorBuilder
from cruor.roguelike.mapgen.reach import safe_ground
from cruor.roguelike.paths import UNREACHABLE, distance_map
from cruor.roguelike.scheduler import advance
from cruor.roguelike.sections import LEVELS
from cruor.runs.game import Start
from cruor.runs.session import Session
from cruor.ui.backends.headless import Headless
from cruor.ui.loop import play
from tests.support.creatures import give

HALL = " ".join(["." * 21] * 13)
CROWDED = f"""
    set_pieces: {{big: {{map: {HALL}}}}}
    patch:
      levels:
        guardians_hall: {{width: 40, height: 20, set_pieces: [big, big, big, throne_room]}}
"""


def cave(depth):
    size = "width: 40, height: 20, rooms: 5"
    return f"levels: {{cave: {{depth: {depth}, {size}, monsters: 6, items: 3}}}}\n"


def build(content, seed, position):
    return FloorBuilder(content, seed, list(plan_run(content, seed).values())[position - 1])


def visit(content, position, seed=1):
    """The dungeon with the level at this position made and filled, and its entrance."""
    dungeon = GAME.start(content, Start(seed, "barbarian")).dungeon
    builder = build(content, seed, position)
    dungeon.level.remove(dungeon.hero)
    builder.floor.level.place(dungeon.hero, builder.entrance)
    dungeon.floors.append(builder.floor)
    dungeon.go_to(builder.floor)
    builder.populate(dungeon)
    return dungeon, builder.entrance


def kinds(dungeon):
    return [monster.kind.id for monster in dungeon.floor.monsters]


def test_levels_that_share_a_depth_share_what_is_found_there(modded):
    content = modded(cave(2) + "monsters: {newt: {hp: 1, found: {2: 10000}}}")
    found = {n: kinds(visit(content, n)[0]) for n in (2, 3, 4)}
    assert ["newt" in found[n] for n in (2, 3, 4)] == [True, True, False]
    assert len(found[4]) >= content.table(LEVELS)["guardians_hall"].monsters
    assert content.warnings == ()


def test_a_level_after_a_gap_has_what_is_found_at_its_own_depth(modded):
    content = modded(cave(7) + "monsters: {newt: {hp: 1, found: {7: 1}}}")
    dungeon, _ = visit(content, 4)
    assert kinds(dungeon) == ["newt"] * 6
    assert dungeon.level.items
    (warning,) = content.warnings
    assert warning.problem == "no items are found at depth 7, so 'cave' gets those of depth 3"


def test_a_thing_at_a_depth_that_no_level_has_gets_a_warning(modded):
    (warning,) = modded("items: {tea: {found: {9: 5}}}").warnings
    assert "never found" in warning.problem


@pytest.mark.parametrize(("depth", "position", "warnings"), [(2, 2, 0), (3, 4, 0), (9, 4, 1)])
def test_a_quest_is_on_one_level(modded, depth, position, warnings):
    quest = f"monsters: {{newt: {{hp: 1}}}}\nquests: {{hunt: {{depth: {depth}, quarry: newt}}}}"
    content = modded(cave(2) + quest)
    assert [n for n in (2, 3, 4) if "newt" in kinds(visit(content, n)[0])] == [position]
    assert len(content.warnings) == warnings


@pytest.mark.parametrize(
    ("mod", "warnings"),
    [
        (CROWDED, 0),
        ("patch: {levels: {guardians_hall: {set_pieces: [ossuary]}}}", 1),
        ("set_pieces: {throne_room: {map: ... ... ...}}", 2),
    ],
    ids=["crowded out", "not listed", "redrawn"],
)
def test_the_final_boss_is_always_placed_within_reach(modded, mod, warnings):
    content = modded(mod)
    assert len(content.warnings) == warnings
    for seed in range(5):
        dungeon, entrance = visit(content, 3, seed)
        (boss,) = [one for one in dungeon.floor.monsters if one.kind.wins_the_run]
        assert distance_map(dungeon.level.walkable, [entrance])[dungeon.cell_of(boss)] < UNREACHABLE
        assert dungeon.level.find(Tile.STAIRS_UP) == entrance


def test_a_boss_that_another_leaves_behind_is_not_placed_twice(modded):
    content = modded(f"""
        effects: {{hatch: {{turns: forever, on_death: [spawn: guardian]}}}}
        monsters: {{egg: {{hp: 1, effects: [hatch]}}}}
        set_pieces:
          big: {{map: {HALL}}}
          nest: {{map: ... .e. ..., legend: {{e: {{monster: egg}}}}}}
        patch: {{levels: {{guardians_hall: {{width: 40, height: 20, set_pieces: [big, nest]}}}}}}
    """)
    found = kinds(visit(content, 3)[0])
    assert ("egg" in found, "guardian" in found, content.warnings) == (True, False, ())


@pytest.mark.parametrize(("value", "warnings"), [("", 1), ("false", 0)])
def test_a_run_with_no_way_to_win_gets_a_warning_unless_it_is_meant(modded, value, warnings):
    content = modded(f"patch: {{monsters: {{guardian: {{wins_the_run: {value}}}}}}}")
    assert len(content.warnings) == warnings


@pytest.mark.parametrize("hazard", ["chasm", "spike_trap"])
def test_no_set_piece_cuts_off_the_stairs_or_the_boss(modded, hazard):
    content = modded(f"""
        set_pieces:
          pit: {{map: {" ".join(["x" * 9] * 7)}, legend: {{x: {{terrain: {hazard}}}}}}}
          isle:
            map: xxxxx xxxxx xxGxx xxxxx xxxxx
            legend: {{x: {{terrain: {hazard}}}, G: {{monster: guardian}}}}
        {cave(2).replace("rooms: 5", "rooms: 3, set_pieces: [pit, pit, pit]").strip()}
        patch: {{levels: {{guardians_hall: {{set_pieces: [pit, pit, isle]}}}}}}
    """)
    for seed in range(8):
        builder = build(content, seed, 3)
        level = builder.floor.level
        assert safe_ground(level, builder.entrance)[level.find(Tile.STAIRS_DOWN)]
        assert len(level.cells_with[content.terrain[hazard]]) % (9 * 7) == 0
        dungeon, entrance = visit(content, 4, seed)
        (boss,) = [one for one in dungeon.floor.monsters if one.kind.wins_the_run]
        assert safe_ground(dungeon.level, entrance)[dungeon.cell_of(boss)]


@pytest.mark.parametrize(("depth", "depths"), [(2, [2, 2, 3]), (7, [2, 3, 7])])
def test_formulas_and_the_header_show_a_levels_own_depth(modded, depth, depths):
    content = modded(
        cave(depth) + "effects: {gauge: {turns: 1, on_apply: [set: {hp: 20 + depth}]}}"
    )
    run = GAME.start(content, Start(1, "barbarian"))
    for expected in depths:
        advance(run.dungeon)
        level = run.dungeon.level
        level.place(run.dungeon.hero, level.find(Tile.STAIRS_DOWN))
        assert run.perform(("descend",))
        run = GAME.restore(content, run.to_data())
        give(content, run.dungeon.hero, "gauge", run.dungeon.ctx)
        assert run.dungeon.hero.hp == 20 + expected
        session, backend = Session(GAME, content, Start(1), run, "en"), Headless([], 80, 24)
        play(session, GAME.scene(session), backend)
        assert f"{expected} of {depths[-1]}" in backend.lines[0]
    assert not run.dungeon.has_level_below
