"""The interface of map generators, and the helpers that they share.

A generator is a function `dig(draft, dice, **options)`. It digs floor where `draft.free` allows,
and returns its rooms. It needn't join them, and rolls only with `dice`.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.drawings import beside, groups
from cruor.roguelike.level import Tile, cells_of
from cruor.roguelike.paths import UNREACHABLE, distance_map
from cruor.rules.dice import Dice
from cruor.rules.world import DIRECTIONS, Cell

Mask: TypeAlias = NDArray[np.bool_]

FEWEST_ROOMS, MOST_ROOMS = 3, 60
#: What it costs a corridor to go through rock, where going along floor costs 1.
ROCK_COST = 3


@dataclass(frozen=True, eq=False)
class Room:
    """A part of a level, in which monsters, items and stairs can be put."""

    cells: Sequence[Cell]
    #: The chance of a door in each narrow way into it.
    door_chance: int = 0

    @cached_property
    def centre(self) -> Cell:
        """Of the cells with the most floor round them, the nearest to the middle."""
        inside, count = set(self.cells), len(self.cells)
        x, y = (sum(axis) // count for axis in zip(*self.cells, strict=True))
        nearest = sorted(self.cells, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))
        return max(nearest, key=lambda cell: len(inside.intersection(beside(cell, DIRECTIONS))))


class Lake(NamedTuple):
    """The id of the terrain that covers a cell, and of any that a bridge there is made of."""

    terrain: str
    bridge: str | None = None


@dataclass
class Draft:
    """A map that is being dug. Its arrays are indexed [x, y]."""

    tiles: NDArray[np.uint8]
    #: Where this generator may dig.
    free: Mask
    #: The cost of a corridor through each cell of rock. Uneven rock gives winding corridors.
    hardness: NDArray[np.int8]
    #: The floor that is covered. It is in no room, and is crossed only by bridges.
    lakes: dict[Cell, Lake] = field(default_factory=dict)
    #: The most rooms to make, if the level says.
    rooms: int | None = None

    @classmethod
    def of_rock(cls, width: int, height: int) -> "Draft":
        size = width, height
        tiles = np.full(size, Tile.WALL, dtype=np.uint8)
        return cls(tiles, inner_cells(size), np.full(size, ROCK_COST, dtype=np.int8))

    def room_count(self, cells_each: int) -> int:
        """How many rooms to make: by default, one for so many free cells."""
        return self.rooms or min(max(int(self.free.sum()) // cells_each, FEWEST_ROOMS), MOST_ROOMS)

    @property
    def width(self) -> int:
        return int(self.tiles.shape[0])

    @property
    def height(self) -> int:
        return int(self.tiles.shape[1])

    def can_dig(self, cells: Iterable[Cell]) -> bool:
        """Whether all the cells are free. They may be off the map."""
        width, height = self.tiles.shape
        return all(0 <= x < width and 0 <= y < height and self.free.item(x, y) for x, y in cells)

    def dig(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            self.tiles[cell] = Tile.FLOOR


Generator: TypeAlias = Callable[[Draft, Dice], list[Room]]


def inner_cells(size: tuple[int, ...]) -> Mask:
    """All of a map but its edge."""
    mask = np.zeros(size, dtype=bool)
    mask[1:-1, 1:-1] = True
    return mask


def mask_of(cells: Iterable[Cell], size: tuple[int, ...]) -> Mask:
    mask = np.zeros(size, dtype=bool)
    for cell in cells:
        mask[cell] = True
    return mask


def count_round(mask: Mask) -> NDArray[np.int8]:
    """For each cell, how many of the nine that are on or round it are set."""
    padded = np.zeros((mask.shape[0] + 2, mask.shape[1] + 2), dtype=np.int8)
    padded[1:-1, 1:-1] = mask
    columns = padded[:-2] + padded[1:-1] + padded[2:]
    return np.asarray(columns[:, :-2] + columns[:, 1:-1] + columns[:, 2:])


def widened(mask: Mask) -> Mask:
    return count_round(mask) > 0


def pick_cell(mask: Mask, dice: Dice) -> Cell:
    """One of the cells that are set, of which there must be some."""
    places = np.flatnonzero(mask)
    return divmod(int(places[dice.roll(0, len(places) - 1)]), int(mask.shape[1]))


def nearest_cell(distances: NDArray[np.integer], among: Mask) -> Cell:
    return divmod(int(np.where(among, distances, UNREACHABLE).argmin()), int(among.shape[1]))


def noise(size: tuple[int, ...], dice: Dice) -> NDArray[np.int8]:
    """A roll from 0 to 99 for each cell."""
    rolls = [int(dice.random() * 100) for _ in range(size[0] * size[1])]
    return np.array(rolls, dtype=np.int8).reshape(size)


def corners_for(size: Cell, free: Mask) -> Mask:
    """The top left corners at which a rectangle lies wholly on free cells."""
    (width, height), corners = size, np.zeros_like(free)
    taken = np.zeros((free.shape[0] + 1, free.shape[1] + 1), dtype=np.int32)
    taken[1:, 1:] = (~free).cumsum(axis=0).cumsum(axis=1)
    columns = taken[width:] - taken[:-width]
    fits = columns[:, height:] == columns[:, :-height]
    corners[: fits.shape[0], : fits.shape[1]] = fits
    return corners


def area(corner: Cell, size: Cell, margin: int = 0) -> tuple[slice, slice]:
    (x, y), (width, height) = corner, size
    return (
        slice(max(x - margin, 0), x + width + margin),
        slice(max(y - margin, 0), y + height + margin),
    )


def rectangle(corner: Cell, size: Cell) -> list[Cell]:
    return [(corner[0] + x, corner[1] + y) for y in range(size[1]) for x in range(size[0])]


def without_scraps(floor: Mask, fewest: int) -> Mask:
    """The floor without its separate parts that have fewer cells than this."""
    scraps = (cell for part in groups(cells_of(floor)) if len(part) < fewest for cell in part)
    return floor & ~mask_of(scraps, floor.shape)


def sectors(floor: Mask, count: int, dice: Dice) -> list[Room]:
    """Splits floor that has no rooms into `count` of them, or one for each separate part."""
    if not floor.any():
        return []
    nearest = np.where(floor, UNREACHABLE, 0).astype(np.int32)
    owners, seed, made = np.full(floor.shape, -1), pick_cell(floor, dice), 0
    while nearest[seed] == UNREACHABLE or (made < count and nearest[seed] > 0):
        distances = distance_map(floor, [seed], at_most=nearest)
        owners[distances < nearest] = made
        nearest, made = distances, made + 1
        seed = divmod(int(nearest.argmax()), floor.shape[1])
    return [Room(cells_of(owners == number)) for number in range(made)]
