"""The generators, alone and as a run's levels. `scripts/check_levels.py` tries many more seeds."""

from functools import partial
from pathlib import Path

import pytest

import cruor
from cruor.roguelike.dungeon import plan_run
from cruor.roguelike.level import Level, Tile
from cruor.roguelike.mapgen.connect import Footing
from cruor.roguelike.mapgen.draft import Room, rectangle
from cruor.roguelike.mapgen.generators import GENERATORS
from cruor.roguelike.mapgen.layout import Footprint, MapPlan, lay_out
from cruor.roguelike.mapgen.populate import FloorBuilder
from cruor.roguelike.paths import UNREACHABLE, distance_map
from cruor.roguelike.sections.generators import GENERATOR_OPTIONS
from cruor.rules.dice import Dice
from tests.support.levels import problems_of


@pytest.fixture(scope="module")
def varied():
    return cruor.load_content(mods=[Path(__file__).with_name("every_generator.yaml")])


def assert_joined(layout):
    walkable = Level(layout.tiles).walkable
    assert walkable.sum() == walkable[1:-1, 1:-1].sum()
    for cell, id in layout.ground.items():
        walkable[cell] = id == "planks"
    assert len(layout.rooms) >= 3
    assert all(walkable[cell] for room in layout.rooms for cell in room.cells)
    assert (distance_map(walkable, [layout.rooms[0].centre])[walkable] < UNREACHABLE).all()


@pytest.mark.parametrize("name", GENERATORS)
@pytest.mark.parametrize(("size", "rooms", "seeds"), [((40, 20), 3, 8), ((90, 60), 60, 1)])
def test_every_floor_cell_can_be_reached_and_walls_go_round(name, size, rooms, seeds):
    for seed in range(seeds):
        assert_joined(lay_out(MapPlan(*size, [(GENERATORS[name], 1)], rooms, 3), Dice(seed)))


@pytest.mark.parametrize("name", GENERATORS)
def test_a_generator_takes_the_options_that_yaml_has_and_works_at_their_limits(name):
    assert GENERATORS[name].__kwdefaults__.keys() == GENERATOR_OPTIONS[name].keys()
    schemas = {option: key.shape.schema({}) for option, key in GENERATOR_OPTIONS[name].items()}
    for limit in ("minimum", "maximum"):
        options = {option: one[limit] for option, one in schemas.items() if limit in one}
        options |= {"lakes": ["lava"] * 20, "rivers": ["lava"] * 20} if name == "halls" else {}
        assert_joined(lay_out(MapPlan(40, 20, [(partial(GENERATORS[name], **options), 1)]), Dice()))


def test_a_river_is_bridged():
    halls = partial(GENERATORS["halls"], rivers=["lava"], bridge="planks")
    layouts = [lay_out(MapPlan(64, 30, [(halls, 1)]), Dice(seed)) for seed in range(6)]
    for layout in layouts:
        assert_joined(layout)
    assert sum({*layout.ground.values()} == {"lava", "planks"} for layout in layouts) >= 5


def test_a_generator_of_ones_own_is_joined_up():
    def closets(draft, dice):
        rooms = [Room(rectangle((x, 3), (2, 2))) for x in (3, 15, 30)]
        draft.dig([(20, 15), *(cell for room in rooms for cell in room.cells)])
        return rooms

    layout = lay_out(MapPlan(40, 20, [(closets, 1)]), Dice())
    assert_joined(layout)
    assert layout.tiles[20, 15] == Tile.FLOOR


def test_a_generator_that_always_fails_is_tried_again_and_then_replaced():
    tries = []
    assert_joined(lay_out(MapPlan(40, 20, [(lambda *_: tries.append(1) or [], 1)]), Dice()))
    assert len(tries) > 1


def test_a_map_keeps_its_generator_however_much_it_must_grow():
    hall = Footprint(dict.fromkeys(rectangle((0, 0), (5, 60)), Footing.OPEN), is_needed=True)
    halls = partial(GENERATORS["halls"], lakes=["lava"])
    assert lay_out(MapPlan(40, 20, [(halls, 1)], pieces=[hall]), Dice()).ground


def test_a_map_grows_until_its_needed_pieces_fit():
    hall = dict.fromkeys(rectangle((0, 0), (21, 13)), Footing.OPEN)
    plan = MapPlan(40, 20, rooms=3, pieces=[Footprint(hall, number > 0) for number in range(4)])
    for seed in range(3):
        layout = lay_out(plan, Dice(seed))
        assert all(layout.corners[1:])
        assert_joined(layout)


@pytest.mark.parametrize("id", [*(f"of_{name}" for name in GENERATORS), "mixed", "small", "drawn"])
def test_all_that_a_run_needs_is_placed_within_safe_reach(varied, id):
    for seed in range(6):
        assert problems_of(FloorBuilder(varied, seed, plan_run(varied, seed)[id]), varied) == []


@pytest.mark.parametrize(("depth", "stairs"), [(1, (0, 1)), (2, (1, 1)), (3, (1, 0))])
def test_each_level_has_its_stairs_and_doors(content, depth, stairs):
    for seed in range(10):
        tiles = FloorBuilder(
            content, seed, list(plan_run(content, seed).values())[depth - 1]
        ).floor.level.tiles
        assert ((tiles == Tile.STAIRS_UP).sum(), (tiles == Tile.STAIRS_DOWN).sum()) == stairs
        assert (tiles == Tile.DOOR).any()
