"""Who stands where on a map."""

from collections.abc import Collection

from cruor.rules.creature import Creature
from cruor.rules.places import Cell, World, distance, square_size
from cruor.world.districts import Districts

#: Up to so many creatures, it is quicker to ask where each is than to search the districts.
_FEW = 16


class Occupancy(World):
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        #: Everyone who has been placed here, in order of arrival. The dead keep their cell.
        self.positions: dict[Creature, Cell] = {}
        self._occupants: dict[Cell, Creature] = {}
        self.districts = Districts(self.positions, width, height)

    def position(self, creature: Creature) -> Cell | None:
        return self.positions.get(creature)

    def occupant(self, cell: Cell) -> Creature | None:
        creature = self._occupants.get(cell)
        return creature if creature is not None and creature.is_alive else None

    def creatures_within(self, centre: Cell, radius: int) -> list[Creature]:
        cells = {self.positions[one] for one in self.districts.within(centre, radius)}
        in_order = sorted(cells, key=lambda cell: (distance(centre, cell), cell[1], cell[0]))
        return [one for cell in in_order if (one := self.occupant(cell))]

    def cells_searched(self, radius: int) -> int:
        return min(square_size(radius), len(self.positions))

    def those_within(
        self, creatures: Collection[Creature], centre: Cell, radius: int
    ) -> list[Creature]:
        if len(creatures) <= _FEW:
            return super().those_within(creatures, centre, radius)
        return [one for one in self.districts.within(centre, radius) if one in creatures]

    def remove(self, creature: Creature) -> None:
        self._relocate(creature, None)

    def _relocate(self, creature: Creature, goal: Cell | None) -> None:
        """None is off the map."""
        left = self.positions.get(creature)
        self.districts.note_move(creature, left, goal)
        if left is not None and self._occupants.get(left) is creature:
            del self._occupants[left]
        if goal is None:
            del self.positions[creature]
            return
        self.positions[creature] = goal
        if creature.is_alive:
            self._occupants[goal] = creature
