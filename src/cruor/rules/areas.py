"""An area round a creature or a cell, and the creatures in it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from cruor.rules.limits import MAX_RADIUS, whole
from cruor.rules.scope import Formula, Scope
from cruor.rules.world import Cell, cells_within, distance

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


class Extent(NamedTuple):
    """Where an area lies at one moment."""

    centre: Cell
    radius: int


@dataclass(frozen=True, slots=True)
class Area:
    radius: Formula
    side: str = "others"
    #: Who is at its centre: an attribute of the scope, such as `bearer` or `target`.
    around: str = "bearer"
    in_sight: bool = False
    #: The most that its radius can be.
    farthest: float = MAX_RADIUS

    def extent(self, scope: Scope) -> Extent | None:
        """None if its centre isn't on the map."""
        centre = self._centre(scope)
        return None if centre is None else Extent(centre, self._current_radius(scope))

    def cells(self, scope: Scope, extent: Extent) -> list[Cell]:
        """Nearest first."""
        return [
            cell for cell in cells_within(*extent) if self._is_visible(scope, extent.centre, cell)
        ]

    def creatures(self, scope: Scope, extent: Extent | None) -> list[Creature]:
        """The living creatures in it that are on the chosen side, nearest first."""
        if extent is None:
            return []
        world, counts = scope.ctx.world, SIDES[self.side]
        return [
            one
            for one in world.creatures_within(*extent)
            if one.is_alive and counts(scope.bearer, one)
            if not self.in_sight
            or world.is_in_view(extent.centre, world.position(one) or extent.centre)
        ]

    def holds(self, scope: Scope, creature: Creature) -> bool:
        centre, cell = self._centre(scope), scope.ctx.world.position(creature)
        return (
            centre is not None
            and cell is not None
            and SIDES[self.side](scope.bearer, creature)
            and distance(centre, cell) <= self._current_radius(scope)
            and self._is_visible(scope, centre, cell)
        )

    def _centre(self, scope: Scope) -> Cell | None:
        if self.around == "target":
            return scope.target_cell()
        party: Creature | None = getattr(scope, self.around)
        return None if party is None else scope.ctx.world.position(party)

    def _current_radius(self, scope: Scope) -> int:
        return max(0, min(whole(self.radius(scope)), MAX_RADIUS))

    def _is_visible(self, scope: Scope, centre: Cell, cell: Cell) -> bool:
        return not self.in_sight or scope.ctx.world.is_in_view(centre, cell)
