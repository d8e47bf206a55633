"""A context in which things fly: what stops a shot, and where items lie."""

from collections.abc import Sequence

from cruor.rules.creature import Creature
from cruor.rules.items import Item
from cruor.rules.places import Cell
from cruor.world.blood import MapContext
from cruor.world.level import Level, Stack, Tile


class Airspace(MapContext):
    def enter(self, level: Level) -> None:
        """What was due to move on the last level stays where it is."""
        super().enter(level)
        self.delayed_moves = []

    def stops_shots(self, cell: Cell) -> bool:
        return self.level.tile(cell) in (Tile.WALL, Tile.DOOR)

    def items_on(self, cell: Cell) -> Sequence[tuple[Item, int]]:
        return [(stack.item, stack.count) for stack in self.level.items.get(cell, ())]

    def take_up(self, item: Item, count: int, cell: Cell) -> int:
        return self.level.take(cell, item, count)

    def put_down(self, item: Item, count: int, cell: Cell, catcher: Creature | None = None) -> None:
        self.level.drop(cell, Stack(item, count))
