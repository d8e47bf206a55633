"""One turn of a dungeon in which 1,000 monsters, each with effects, chase the hero."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import cycle

import numpy as np
import tcod.path

from benchmarks.measuring import Figure, Row, cpu_seconds, middle_pair
from benchmarks.specimens import HP, MAX_HP, TURNS, afflict, content
from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.dungeon import Dungeon, Floor, first_level
from cruor.roguelike.level import Level, Tile, cells_of
from cruor.roguelike.paths import DIAGONAL, STRAIGHT
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.scheduler import advance
from cruor.roguelike.sections import CLASSES

#: Monsters that live by instinct, and a mixture in which some have brains, noses or abilities.
PLAIN = ("goblin",)
MIXED = ("goblin", "blood_wolf", "goblin_shaman", "grey_rat")
EFFECTS = ("poison", "rage")
_CELLS_A_MONSTER = 40
_SHARE_OF_PILLARS = 0.1
_LEAP = 3


class Crowd:
    """Wandering monsters on a level that is in proportion to them. Nobody there can be killed."""

    def __init__(self, count: int, kinds: Sequence[str] = PLAIN) -> None:
        side = math.isqrt(max(count, 2) * _CELLS_A_MONSTER)
        random = np.random.default_rng(0)
        tiles = np.full((side, side), Tile.WALL, dtype=np.uint8)
        tiles[1:-1, 1:-1][random.random((side - 2, side - 2)) > _SHARE_OF_PILLARS] = Tile.FLOOR
        level = Level(tiles)
        hero = Hero(content().table(CLASSES)["barbarian"], None, content())
        hero.base_stats["max_hp"] = hero.hp = MAX_HP
        hero.hp = HP
        level.place(hero, level.free_cell_near((side // 3, side // 2)))
        self.dungeon = Dungeon(content(), 0, hero, [Floor(level, first_level(content()))], 0)
        cells = [cell for cell in cells_of(level.walkable) if level.occupant(cell) is None]
        for index, kind in zip(random.permutation(len(cells))[:count], cycle(kinds)):
            monster = level.spawn(kind, cells[index])
            assert isinstance(monster, Monster)
            monster.base_stats["max_hp"] = MAX_HP
            monster.hp = HP
            self._prepare(monster)
        self.run = RoguelikeRun(self.dungeon)
        advance(self.run.dungeon)

    def _prepare(self, monster: Monster) -> None:
        """Called for each new monster."""

    def turn(self) -> None:
        self.run.perform(("wait",))


class Chase(Crowd):
    """The hero is put somewhere new before each turn, so each needs a new view and new paths."""

    def _prepare(self, monster: Monster) -> None:
        monster.hunt(resolve=TURNS)
        afflict(monster, EFFECTS, self.dungeon.ctx)

    def timed_turn(self) -> float:
        level, hero = self.dungeon.level, self.dungeon.hero
        x, y = level.positions[hero]
        level.place(hero, level.free_cell_near(((x + _LEAP) % level.width, y)))
        for monster in self.dungeon.floor.monsters:
            # One that has lost sight of her would soon give up.
            monster.hunt(resolve=TURNS)
        return cpu_seconds(self.turn)

    def timed_dijkstra(self) -> float:
        cost = self.dungeon.level.walkable.astype(np.int8)
        distances = tcod.path.maxarray(cost.shape, dtype=np.int32)
        distances[self.dungeon.cell_of(self.dungeon.hero)] = 0
        return cpu_seconds(
            lambda: tcod.path.dijkstra2d(distances, cost, STRAIGHT, DIAGONAL, out=distances)
        )


def chasing(kinds: Sequence[str], *, tiny: bool = False) -> Figure:
    chase = Chase(8 if tiny else 1000, kinds)
    return middle_pair(chase.timed_turn, chase.timed_dijkstra, rounds=1 if tiny else 21)


ROWS = [
    Row("chase.plain", "a turn with 1,000 chasing monsters", 5, partial(chasing, PLAIN), True),
    Row("chase.mixed", "some with brains, noses or abilities", 6, partial(chasing, MIXED), True),
]
