"""`World`, the interface through which the rules use any game's map, and helpers for cells."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Protocol, TypeAlias

if TYPE_CHECKING:
    from cruor.rules.creature import Creature
    from cruor.rules.definitions import Terrain

Cell: TypeAlias = tuple[int, int]

DIRECTIONS: tuple[Cell, ...] = (
    (0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1),
)  # fmt: skip


class World(Protocol):
    """A map. Subclass this and override what your game has: the defaults describe no map at all."""

    #: What formulas read as `depth`.
    depth: int = 0

    @property
    def explored(self) -> int:
        """How many of its cells the player has seen."""
        return 0

    def position(self, creature: Creature) -> Cell | None:
        """Where it is, or where it died. None if it isn't on this map."""
        return None

    def occupant(self, cell: Cell) -> Creature | None:
        return None

    def creatures_within(self, centre: Cell, radius: int) -> list[Creature]:
        """The occupants of the square round a cell, nearest first and then in reading order."""
        return [one for cell in cells_within(centre, radius) if (one := self.occupant(cell))]

    def all_creatures(self) -> list[Creature]:
        """Everyone who is alive on the map, in reading order."""
        return []

    def all_cells(self) -> list[Cell]:
        """Every cell of the map, in reading order."""
        return []

    def cells_searched(self, radius: int) -> int:
        """The most cells that `creatures_within` looks at, which is what an area is charged for."""
        return square_size(radius)

    def those_within(
        self, creatures: Collection[Creature], centre: Cell, radius: int
    ) -> list[Creature]:
        """Those of the creatures that are in the square round a cell, in no order."""
        return [
            one
            for one in list(creatures)
            if (cell := self.position(one)) is not None and distance(centre, cell) <= radius
        ]

    def is_open(self, cell: Cell) -> bool:
        """Whether a creature could stand there, if nobody did."""
        return False

    def holds_terrain(self, cell: Cell) -> bool:
        """Whether terrain can lie there. That is so of a cell which only its terrain blocks."""
        return self.is_open(cell)

    def set_tile(self, cell: Cell, tile: str) -> bool:
        """Make a cell a `wall`, a `floor` or a `door`, and return whether that changed it."""
        return False

    def is_in_view(self, origin: Cell, cell: Cell) -> bool:
        """Whether no wall stands between the two."""
        return True

    def place(self, creature: Creature, cell: Cell) -> None:
        """Put a creature on a free cell. The rules call this; a game calls `move`."""
        return

    def ground(self, cell: Cell) -> Sequence[tuple[Terrain, int]]:
        """Each kind of terrain on the cell, with its amount."""
        return ()

    def set_ground(self, cell: Cell, terrain: Terrain, amount: int) -> None:
        """An amount of 0 takes the terrain away."""
        return

    def is_hazard(self, cell: Cell, creature: Creature, *, sees_traps: bool = True) -> bool:
        return any(
            terrain.endangers(creature) and (sees_traps or not terrain.fools_monsters)
            for terrain, _ in self.ground(cell)
        )

    def has_fresh_blood(self, cell: Cell) -> bool:
        return False

    def clean(self, cell: Cell) -> None:
        """Take the blood off a cell."""
        return

    def can_fall(self, creature: Creature) -> bool:
        """False if `let_fall` is sure to refuse, so that no trigger runs for the fall."""
        return True

    def let_fall(self, creature: Creature) -> bool:
        """Send a creature to the level below, and return whether it begins to fall."""
        return False

    def spawn(self, kind: str, cell: Cell) -> Creature | None:
        """Make a monster on a free cell, if this world can."""
        return None


class NoWorld(World):
    """The world of a context with no map."""


def distance(one: Cell, another: Cell) -> int:
    """Steps from one cell to another, where a diagonal step counts as one."""
    dx, dy = abs(one[0] - another[0]), abs(one[1] - another[1])
    return dx if dx > dy else dy


def heading(origin: Cell, goal: Cell) -> Cell:
    """The one step that leads towards the goal."""
    dx, dy = goal[0] - origin[0], goal[1] - origin[1]
    return (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)


def cells_within(centre: Cell, radius: int) -> list[Cell]:
    """The square round a cell, nearest first and then in reading order."""
    x, y = centre
    return [(x + dx, y + dy) for dx, dy in _offsets(radius)]


def square_size(radius: int) -> int:
    """How many cells `cells_within` returns."""
    return (2 * radius + 1) ** 2


@lru_cache(maxsize=32)
def _offsets(radius: int) -> list[Cell]:
    span = range(-radius, radius + 1)
    return sorted(((dx, dy) for dy in span for dx in span), key=lambda at: distance((0, 0), at))


def is_free(world: World, cell: Cell) -> bool:
    if not world.is_open(cell):
        return False
    occupant = world.occupant(cell)
    return occupant is None or not occupant.is_alive


def distance_between(world: World, one: Creature, another: Creature) -> int | None:
    here, there = world.position(one), world.position(another)
    return None if here is None or there is None else distance(here, there)
