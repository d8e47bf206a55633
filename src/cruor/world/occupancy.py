"""Who stands where on a map."""

from cruor.rules.creature import Creature
from cruor.rules.places import Cell, World
from cruor.world.districts import Districts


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
