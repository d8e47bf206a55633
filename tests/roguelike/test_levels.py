"""How levels are furnished, and falling between them."""

import json

import pytest

import cruor
from cruor.games.dungeon.game import GAME
from cruor.roguelike.dungeon import first_level, plan_run
from cruor.roguelike.level import Tile
from cruor.roguelike.mapgen.populate import FloorBuilder
from cruor.roguelike.mapgen.reach import safe_ground
from cruor.roguelike.paths import UNREACHABLE, distance_map
from cruor.rules.moves import push
from cruor.runs.game import Start
from tests.support.creatures import give
from tests.support.scenario import Scenario

MOD = """
    effects:
      trapdoor: {on_turn: [fall: true]}
    terrain:
      pit: {hazard: true, on_enter: [fall: true]}
    monsters:
      keeper: {hp: 9, asleep: 100}
    set_pieces:
      cell:
        map: |
          .......
          .#####.
          .#k!:+.
          .#####.
          .......
        legend: {k: {monster: keeper}, "!": {item: bandage, count: 3}, ":": {terrain: pit}}
    patch:
      levels:
        high_gallery:
          set_pieces: [cell]
          terrain: {pit: {patches: 30, size: 9}}
"""


@pytest.fixture
def pitted(shared_mod):
    return shared_mod(MOD)


@pytest.mark.parametrize("seed", range(6))
def test_a_set_piece_is_drawn_whole(pitted, seed):
    dungeon = GAME.start(pitted, Start(seed)).dungeon
    level = dungeon.level
    x, y = next(cell for one, cell in level.positions.items() if one.has_tag("keeper"))
    assert [(one.id, one.count) for one in level.items[x + 1, y]] == [("bandage", 3)]
    assert [terrain.id for terrain, _ in level.ground((x + 2, y))] == ["pit"]
    assert [level.tile((x + dx, y)) for dx in (-1, 3)] == [Tile.WALL, Tile.DOOR]


def test_no_patch_of_a_hazard_cuts_anything_off(pitted):
    for seed in range(12):
        builder = FloorBuilder(pitted, seed, first_level(pitted, seed))
        level = builder.floor.level
        hazards = {
            cell for kind, cells in level.cells_with.items() if kind.hazard for cell in cells
        }
        unsafe = level.walkable.sum() - safe_ground(level, builder.entrance).sum()
        assert len(level.cells_with[pitted.terrain["pit"]]) > 20
        # The two cells behind the set piece's own pit are meant to be hard to reach.
        assert unsafe <= len(hazards) + 2


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_on_the_bundled_levels_every_cell_can_be_reached_and_the_stairs_safely(content, depth):
    for seed in range(15):
        builder = FloorBuilder(content, seed, list(plan_run(content, seed).values())[depth - 1])
        level = builder.floor.level
        assert (
            distance_map(level.walkable, [builder.entrance])[level.walkable] < UNREACHABLE
        ).all()
        assert safe_ground(level, builder.entrance)[level.tiles == Tile.STAIRS_DOWN].all()


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (".. ...", "rows differ in length"),
        ("### #.# ###", "walled in"),
        ("## ##", "no floor"),
        ("<.<", "has a start, <, already"),
        (".x.", "'x' stands for nothing"),
        ("..... .###. .#.#. .###. .....", "walled in"),
    ],
)
def test_a_set_piece_that_could_break_a_level_is_refused(modded, rows, cause):
    with pytest.raises(cruor.ContentError, match=cause):
        modded(f"set_pieces: {{x: {{map: '{rows}'}}}}")


def test_a_monster_that_falls_is_met_below_even_after_a_save(pitted):
    run = GAME.start(pitted, Start(1))
    autosave = next(one for one in run.dungeon.floor.monsters if one.has_tag("keeper"))
    give(pitted, autosave, "trapdoor", run.dungeon.ctx)
    run.perform(("wait",))
    run.perform(("wait",))
    assert autosave not in run.dungeon.floor.monsters
    run = GAME.restore(pitted, json.loads(json.dumps(run.to_data())))
    dungeon = run.dungeon
    give(pitted, dungeon.hero, "trapdoor", dungeon.ctx)
    run.perform(("wait",))
    assert dungeon.level.depth == 2
    assert dungeon.monsters_by_id[autosave.id] in dungeon.floor.monsters
    assert safe_ground(dungeon.level, dungeon.cell_of(dungeon.hero))[
        dungeon.level.find(Tile.STAIRS_UP)
    ]


def test_nobody_falls_out_of_the_last_level(pitted):
    run = GAME.start(pitted, Start(1))
    run.dungeon.hero.base_stats["defense"] = 99
    depths = []
    for _ in range(3):
        give(pitted, run.dungeon.hero, "trapdoor", run.dungeon.ctx)
        run.perform(("wait",))
        depths.append(run.dungeon.level.depth)
    assert depths == [2, 3, 3]


def test_one_who_is_pushed_over_a_wide_chasm_falls_once(content):
    game = Scenario(content, "####### #@B...# #######")
    for x in (3, 4):
        game.level.set_ground((x, 1), content.terrain["chasm"], 1)
    push(game.monster, (1, 0), 2, game.ctx)
    assert game.said.count("terrain.falls") == 1
