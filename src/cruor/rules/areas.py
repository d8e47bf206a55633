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
    #: None is the whole level, which needs no centre.
    radius: Formula | None
    side: str = "others"
    #: Who is at its centre: an attribute of the scope, such as `bearer` or `target`.
    around: str = "bearer"
    in_sight: bool = False
    #: The most that its radius can be.
    farthest: float = MAX_RADIUS

    def extent(self, scope: Scope) -> Extent | None:
        """None if its centre isn't on the map, or if it is the whole level."""
        centre = self._centre(scope)
        if centre is None or self.radius is None:
            return None
        return Extent(centre, max(0, min(whole(self.radius(scope)), MAX_RADIUS)))

    def cells(self, scope: Scope, extent: Extent | None) -> list[Cell]:
        """Nearest first; or for the whole level, in reading order."""
        everywhere = scope.ctx.world.all_cells() if self.radius is None else []
        cells = cells_within(*extent) if extent else everywhere
        return [cell for cell in cells if self._is_visible(scope, cell)] if self.in_sight else cells

    def creatures(self, scope: Scope, extent: Extent | None) -> list[Creature]:
        """The living creatures in it that are on the chosen side, in the same order."""
        world, counts = scope.ctx.world, SIDES[self.side]
        everyone = world.all_creatures() if self.radius is None else []
        return [
            one
            for one in (world.creatures_within(*extent) if extent else everyone)
            if one.is_alive and counts(scope.bearer, one)
            if not self.in_sight or self._is_visible(scope, world.position(one))
        ]

    def holds(self, scope: Scope, creature: Creature) -> bool:
        cell = scope.ctx.world.position(creature)
        if cell is None or not SIDES[self.side](scope.bearer, creature):
            return False
        if self.radius is not None:
            extent = self.extent(scope)
            if extent is None or distance(extent.centre, cell) > extent.radius:
                return False
        return not self.in_sight or self._is_visible(scope, cell)

    def _centre(self, scope: Scope) -> Cell | None:
        if self.around == "target":
            return scope.target_cell()
        party: Creature | None = getattr(scope, self.around)
        return None if party is None else scope.ctx.world.position(party)

    def _is_visible(self, scope: Scope, cell: Cell | None) -> bool:
        centre = self._centre(scope)
        return centre is not None and cell is not None and scope.ctx.world.is_in_view(centre, cell)
