"""Choosing the creatures round a spot."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cruor.rules.limits import MAX_RADIUS, whole
from cruor.rules.places import Cell, cells_within, distance
from cruor.rules.scope import Formula, Scope

if TYPE_CHECKING:
    from cruor.rules.creature import Creature

#: For each choice of side, whether a creature (second) counts for the bearer (first).
SIDES: dict[str, Callable[[Creature, Creature], bool]] = {
    "others": lambda bearer, creature: creature is not bearer,
    "everyone": lambda bearer, creature: True,
    "enemies": lambda bearer, creature: not bearer.is_ally_of(creature),
    "allies": lambda bearer, creature: creature is not bearer and bearer.is_ally_of(creature),
    "own_side": lambda bearer, creature: bearer.is_ally_of(creature),
}


@dataclass(frozen=True, slots=True)
class Area:
    radius: Formula
    side: str = "others"
    #: The party at its centre.
    around: str = "bearer"
    in_sight: bool = False

    def square(self, scope: Scope) -> list[Cell]:
        """Every cell in its radius, nearest first, whether in sight or not."""
        centre = self._centre(scope)
        return [] if centre is None else cells_within(centre, self._reach(scope))

    def cells(self, scope: Scope, square: list[Cell]) -> list[Cell]:
        return [cell for cell in square if self._shows(scope, square[0], cell)]

    def creatures(self, scope: Scope, square: list[Cell]) -> list[Creature]:
        """The living in the square who count."""
        occupant, counts = scope.ctx.world.occupant, SIDES[self.side]
        return [
            one
            for cell in square
            if (one := occupant(cell)) and one.is_alive and counts(scope.bearer, one)
            if self._shows(scope, square[0], cell)
        ]

    def holds(self, scope: Scope, creature: Creature) -> bool:
        centre, cell = self._centre(scope), scope.ctx.world.position(creature)
        return (
            centre is not None
            and cell is not None
            and SIDES[self.side](scope.bearer, creature)
            and distance(centre, cell) <= self._reach(scope)
            and self._shows(scope, centre, cell)
        )

    def _centre(self, scope: Scope) -> Cell | None:
        if self.around == "target":
            return scope.target_cell()
        party: Creature | None = getattr(scope, self.around)
        return None if party is None else scope.ctx.world.position(party)

    def _reach(self, scope: Scope) -> int:
        return max(0, min(whole(self.radius(scope)), MAX_RADIUS))

    def _shows(self, scope: Scope, centre: Cell, cell: Cell) -> bool:
        return not self.in_sight or scope.ctx.world.is_in_view(centre, cell)
