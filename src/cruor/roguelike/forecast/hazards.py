"""Whether a step may take the hero into a hazard that she knows of."""

from collections.abc import Callable, Sequence
from functools import cached_property
from operator import attrgetter

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.outcomes import Allowance, LoadedDice, explore
from cruor.roguelike.forecast.sandbox import Knowledge, Sandbox
from cruor.roguelike.level import Level, Tile
from cruor.rules.creature import Creature
from cruor.rules.events import Move
from cruor.rules.items import Item
from cruor.rules.moves import move
from cruor.rules.terrain import Terrain
from cruor.rules.turns import begin_turn
from cruor.rules.world import Cell, cells_within, distance

_MOST_WAYS, _SAMPLES = 200, 20
_IS_HAZARD = attrgetter("hazard")
#: The steps of work for one step's trials. It is fresh each time, as the result is part of the run.
_MOST_WORK = 8000


class HeroKnowledge(Knowledge):
    def __init__(self, dungeon: Dungeon) -> None:
        self._view, self._level = dungeon.ctx.view, dungeon.level
        self.has_level_below = dungeon.has_level_below

    def sees(self, creature: Creature) -> bool:
        return creature is self._view.hero or self._view.is_seen(creature)

    def shows(self, cell: Cell) -> bool:
        return self.remembers(cell) and bool(self._view.visible[cell])

    def remembers(self, cell: Cell) -> bool:
        level = self._level
        is_on_map = 0 <= cell[0] < level.width and 0 <= cell[1] < level.height
        return is_on_map and bool(level.seen[cell])

    def of_ground(
        self, cell: Cell, layers: Sequence[tuple[Terrain, int]]
    ) -> Sequence[tuple[Terrain, int]]:
        return self._level.known_ground(cell)

    def of_items(self, cell: Cell, items: Sequence[tuple[Item, int]]) -> Sequence[tuple[Item, int]]:
        stacks = self._level.known_spot(cell).items if self.remembers(cell) else ()
        return [(stack.item, stack.count) for stack in stacks]

    def of_obstacle(self, cell: Cell, stops_shots: bool) -> bool:
        return self.remembers(cell) and self._level.known_spot(cell).tile in (Tile.WALL, Tile.DOOR)

    def of_view(self, origin: Cell, cell: Cell, is_in_view: bool) -> bool:
        is_known = self.remembers(origin) and self.remembers(cell)
        return is_known and self._known_level.is_in_view(origin, cell)

    @cached_property
    def _known_level(self) -> Level:
        return self._level.as_known()


def hazard_at(dungeon: Dungeon, cell: Cell) -> Terrain | None:
    """Even one that can't touch her now, since what protects her may run out on the way."""
    return _first_on(dungeon, [cell], _IS_HAZARD)


def hazard_of_step(dungeon: Dungeon, step: Cell) -> Terrain | None:
    """A known hazard that she may enter by this step, whether or not it can touch her now."""
    return _first_on(dungeon, [_aim(dungeon, step), *_strays(dungeon, step)], _IS_HAZARD)


def hazard_of_straying(dungeon: Dungeon, step: Cell) -> Terrain | None:
    """A known hazard, off the step's own cell, that would harm her and that she isn't in yet."""
    hero, here = dungeon.hero, dungeon.cell_of(dungeon.hero)

    def is_new_danger(terrain: Terrain) -> bool:
        return terrain.endangers(hero) and not dungeon.level.amount(here, terrain)

    return _first_on(dungeon, _strays(dungeon, step), is_new_danger)


def _first_on(
    dungeon: Dungeon, cells: list[Cell], counts: Callable[[Terrain], bool]
) -> Terrain | None:
    known = (terrain for cell in cells for terrain, _ in dungeon.level.known_ground(cell))
    return next(filter(counts, known), None)


def _aim(dungeon: Dungeon, step: Cell) -> Cell:
    x, y = dungeon.cell_of(dungeon.hero)
    return x + step[0], y + step[1]


def _strays(dungeon: Dungeon, step: Cell) -> list[Cell]:
    """The other cells that the step may take her to before she can act again."""
    hero, here, aim = dungeon.hero, dungeon.cell_of(dungeon.hero), _aim(dungeon, step)
    if not (hero.index.tick_order or dungeon.ctx.area_effects or dungeon.level.known_ground(aim)):
        return []
    knowledge = HeroKnowledge(dungeon)

    def trial(dice: LoadedDice) -> list[Cell]:
        sandbox = Sandbox(dungeon.ctx, knowledge, dice)
        double, other = sandbox.copy_of(hero), sandbox.world.occupant(aim)
        if other is not None and hero.is_ally_of(other):
            sandbox.world.place(other, here)
        if move(double, *step, sandbox).spends_turn:
            begin_turn(double, sandbox)
        moves = (one for one in sandbox.events if isinstance(one, Move) and one.target is double)
        return [(one.origin[0] + one.dx, one.origin[1] + one.dy) for one in moves]

    allowance = Allowance(_MOST_WORK, dungeon.ctx.report)
    futures = explore(trial, len, most=_MOST_WAYS, samples=_SAMPLES, allowance=allowance)
    cells = [cell for path in futures for cell in path]
    if not futures.is_exact:
        # Some ways weren't tried, so she is taken to reach any cell as far off as one that was.
        cells += cells_within(here, max((distance(here, cell) for cell in cells), default=1))
    return [cell for cell in cells if cell not in (here, aim)]
