import pytest

from cruor.roguelike.dungeon import plan_run
from cruor.roguelike.level import Level, Tile
from cruor.roguelike.mapgen.populate import FloorBuilder
from cruor.roguelike.mapgen.rooms import RoomsPlan, dig
from cruor.roguelike.paths import UNREACHABLE, distance_map
from cruor.rules.dice import Dice


@pytest.mark.parametrize(
    "plan", [RoomsPlan(40, 20, 3), RoomsPlan(67, 31, 12), RoomsPlan(90, 60, 60)], ids=str
)
def test_every_floor_cell_can_be_reached_and_walls_go_round(plan):
    for seed in range(25):
        tiles, rooms, _ = dig(plan, Dice(seed))
        walkable = Level(tiles).walkable
        assert len(rooms) >= 3
        assert (distance_map(walkable, [rooms[0].centre])[walkable] < UNREACHABLE).all()
        assert walkable.sum() == walkable[1:-1, 1:-1].sum()


@pytest.mark.parametrize(("depth", "stairs"), [(1, (0, 1)), (2, (1, 1)), (3, (1, 0))])
def test_each_level_has_its_stairs_and_doors(content, depth, stairs):
    for seed in range(10):
        tiles = FloorBuilder(
            content, seed, list(plan_run(content, seed).values())[depth - 1]
        ).floor.level.tiles
        assert ((tiles == Tile.STAIRS_UP).sum(), (tiles == Tile.STAIRS_DOWN).sum()) == stairs
        assert (tiles == Tile.DOOR).any()
