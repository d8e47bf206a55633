"""What a forecast may go by."""

from collections.abc import Sequence

from cruor.rules.creature import Creature
from cruor.rules.ground import Terrain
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
