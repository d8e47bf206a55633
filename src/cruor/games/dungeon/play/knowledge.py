"""What the hero knows, for forecasts to go by."""

from collections.abc import Sequence
from functools import cached_property

from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.rules.creature import Creature
from cruor.rules.forecasts.knowledge import Knowledge
from cruor.rules.ground import Terrain
from cruor.rules.items import Item
from cruor.rules.places import Cell
from cruor.world.level import Level, Tile


class HerosKnowledge(Knowledge):
    def __init__(self, dungeon: Dungeon) -> None:
        self._ctx, self._level = dungeon.ctx, dungeon.level
        self.has_level_below = dungeon.has_level_below

    def sees(self, creature: Creature) -> bool:
        return creature is self._ctx.hero or self._ctx.is_seen(creature)

    def shows(self, cell: Cell) -> bool:
        return self.remembers(cell) and bool(self._ctx.visible[cell])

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
