"""What the hero knows of a run, the sandbox that is built from it, and the cache of forecasts."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property, wraps
from typing import TypeVar

from cruor.roguelike.context import C, CommandContext
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.outcomes import LoadedDice
from cruor.roguelike.forecast.sandbox import Knowledge, Sandbox
from cruor.roguelike.game_rules import ActorRules
from cruor.roguelike.level import Level, Tile
from cruor.rules.context import Context
from cruor.rules.creature import Creature, Environment
from cruor.rules.definitions import Terrain
from cruor.rules.events import Move
from cruor.rules.inventory import Item
from cruor.rules.moves import arrive
from cruor.rules.world import Cell

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")


class DungeonSandbox(Sandbox, CommandContext):
    """A sandbox in which the real commands can run, on a copy of the hero."""

    def __init__(self, dungeon: Dungeon, knowledge: Knowledge, dice: LoadedDice) -> None:
        super().__init__(dungeon.ctx, knowledge, dice)
        self.dungeon, self.falling = dungeon, self.world.fallers
        self.game = ActorRules(self)

    def counterpart(self, creature: C) -> C:
        return self.copy_of(creature)

    def change_level(self, move: Move, floors_down: int) -> None:
        """The other level is unknown, so the creature arrives on no map at all."""
        self.world.remove(move.target)
        arrive(move, self)

    def position_of_source(self, source: Creature) -> Cell | None:
        return self.world.position(source) or self.dungeon.level.position(self.originals[source])

    def count_planning(self, cells: int) -> None:
        self.rng.spend(cells)

    def put_down(self, item: Item, cell: Cell, catcher: Creature | None = None) -> None:
        if not self.catch(catcher, item):
            super().put_down(item, cell)


class HeroKnowledge(Knowledge):
    def __init__(self, dungeon: Dungeon) -> None:
        self._view, self._level = dungeon.ctx.view, dungeon.level
        self._dungeon, self.has_level_below = dungeon, dungeon.has_level_below

    def sandbox(self, real: Context, dice: LoadedDice) -> DungeonSandbox:
        return DungeonSandbox(self._dungeon, self, dice)

    def sees(self, creature: Creature) -> bool:
        is_known = creature is self._view.hero or isinstance(creature, Environment)
        return is_known or self._view.is_seen(creature)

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

    def of_items(self, cell: Cell, items: Sequence[Item]) -> Sequence[Item]:
        return self._level.known_spot(cell).items if self.remembers(cell) else ()

    def of_obstacle(self, cell: Cell, stops_shots: bool) -> bool:
        return self.remembers(cell) and self._level.known_spot(cell).tile in (Tile.WALL, Tile.DOOR)

    def of_view(self, origin: Cell, cell: Cell, is_in_view: bool) -> bool:
        is_known = self.remembers(origin) and self.remembers(cell)
        return is_known and self._known_level.is_in_view(origin, cell)

    @cached_property
    def _known_level(self) -> Level:
        return self._level.as_known()


def cached_forecast(forecast: Callable[[Dungeon, K], T]) -> Callable[[Dungeon, K], T]:
    """A decorator that keeps each result until the run changes."""

    @wraps(forecast)
    def cached(dungeon: Dungeon, subject: K) -> T:
        state = (
            dungeon.ctx.log.command_number,
            dungeon.turns,
            dungeon.ctx.event_count,
            dungeon.hero.hp,
        )
        if dungeon.forecasts[0] != state:
            dungeon.forecasts = state, {}
        known, key = dungeon.forecasts[1], (forecast, subject)
        if key not in known:
            known[key] = forecast(dungeon, subject)
        result: T = known[key]
        return result

    return cached
