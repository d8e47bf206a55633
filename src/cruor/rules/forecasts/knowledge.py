"""What a forecast may go by."""

from collections.abc import Sequence

from cruor.rules.creature import Creature
from cruor.rules.ground import Terrain
from cruor.rules.items import Item
from cruor.rules.places import Cell


class Knowledge:
    """Knows everything. A game with a field of view overrides these."""

    #: Whether there is a level below this one.
    has_level_below = False

    def sees(self, creature: Creature) -> bool:
        return True

    def shows(self, cell: Cell) -> bool:
        """Whether the cell is in view now."""
        return True

    def remembers(self, cell: Cell) -> bool:
        return True

    def of_ground(
        self, cell: Cell, layers: Sequence[tuple[Terrain, int]]
    ) -> Sequence[tuple[Terrain, int]]:
        """Fire and gas don't stay as they were last seen, so they aren't remembered."""
        if not layers or self.shows(cell):
            return layers
        return [layer for layer in layers if layer[0].lasts and self.remembers(cell)]

    def of_items(self, cell: Cell, items: Sequence[tuple[Item, int]]) -> Sequence[tuple[Item, int]]:
        """What is thought to lie on a cell that really holds these."""
        return items if self.remembers(cell) else ()

    def of_obstacle(self, cell: Cell, stops_shots: bool) -> bool:
        """Whether a cell is thought to stop shots, given whether it really does."""
        return stops_shots and self.remembers(cell)

    def of_view(self, origin: Cell, cell: Cell, is_in_view: bool) -> bool:
        """Whether one cell is thought to be in view of another, given whether it really is."""
        return is_in_view and self.remembers(origin) and self.remembers(cell)
