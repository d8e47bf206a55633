"""One map, layer by layer, and what the player knows of it.

A cell that has been seen is copied into `Level.memory` just before it first changes out of view,
and the copy is dropped when the cell is seen again. So only the differences are kept. Rules read
the layers themselves; whatever shows the map or chooses for the player reads the `known_` members.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cruor.content.shapes.common import TILE_MARKS
from cruor.roguelike.scent import Scent
from cruor.roguelike.spatial_index import SpatialIndex
from cruor.rules.creature import Creature
from cruor.rules.definitions import Terrain
from cruor.rules.inventory import Item, add_to_pile, take_from_pile
from cruor.rules.messages import Name
from cruor.rules.projectiles.geometry import cells_between
from cruor.rules.world import Cell, World, cells_within, distance, square_size

#: For up to this many creatures, checking each one is quicker than using the spatial index.
_FEW = 16

#: An altar: for each of its cells, the kinds of item that are offered there and their counts.
Offer: TypeAlias = dict[Cell, dict[str, int]]


class Tile(IntEnum):
    WALL = 0
    FLOOR = 1
    DOOR = 2
    OPEN_DOOR = 3
    STAIRS_UP = 4
    STAIRS_DOWN = 5


#: Each tile's character, in the order of their numbers.
TILE_GLYPHS = TILE_MARKS
#: Plain numbers, because every step reads them and an enum member is slow to look up.
_WALL, _DOOR = int(Tile.WALL), int(Tile.DOOR)
_OPAQUE = _WALL, _DOOR
_TRANSPARENT = np.array([tile not in _OPAQUE for tile in Tile])


@dataclass(frozen=True, slots=True)
class Spot:
    """What is on one cell."""

    tile: int
    has_blood: bool = False
    corpse: Name | None = None
    items: Sequence[Item] = ()
    ground: Sequence[tuple[Terrain, int]] = ()
    #: The ids of the items that an altar offers here.
    offered: Sequence[str] = ()


class Level(World):
    """A map with its creatures, items and terrain. Its arrays are indexed [x, y]."""

    def __init__(self, tiles: NDArray[np.uint8], depth: int = 1) -> None:
        self.width, self.height = tiles.shape
        #: Everyone who has been placed here, in order of arrival. The dead keep their cell.
        self.positions: dict[Creature, Cell] = {}
        self._occupants: dict[Cell, Creature] = {}
        self.spatial_index = SpatialIndex(self.width, self.height)
        #: The monsters that may have the flag `dripping`, for hunters. The context updates it.
        self.bleeding: dict[Creature, None] = {}
        self.tiles = tiles
        self.seen = np.zeros(tiles.shape, dtype=bool)
        self.visible = np.zeros(tiles.shape, dtype=bool)
        #: The cells that have changed since they were last seen, as they were then.
        self.memory: dict[Cell, Spot] = {}
        self.blood = np.zeros(tiles.shape, dtype=bool)
        self.scent = Scent()
        self.corpses: dict[Cell, Name] = {}
        self.items: dict[Cell, list[Item]] = {}
        #: The altars from which nothing has been taken yet.
        self.offers: list[Offer] = []
        #: The walls that are doors, until they are found.
        self.secret_doors: set[Cell] = set()
        self.terrain: dict[Cell, dict[Terrain, int]] = {}
        self.cells_with: dict[Terrain, set[Cell]] = {}
        #: Where terrain blocks sight.
        self.obscured = np.zeros(tiles.shape, dtype=bool)
        #: Where terrain blocks movement.
        self.blocked: set[Cell] = set()
        #: Counts changes to the walls and the lasting hazards, so that paths are known to be stale.
        self.hazard_changes = 0
        #: Likewise for what blocks sight or gives light.
        self.sight_changes = 0
        #: The cells that terrain lights, after the value of `sight_changes` that they are for.
        self.lit: tuple[int, set[Cell]] = 0, set()
        self.depth = depth
        #: How the game makes a monster of a given kind and places it, if it can.
        self.make_monster: Callable[[str, Cell], Creature | None] = _no_monster
        #: Those who have begun to fall, for the game to move. None if there is no level below.
        self.falling: list[Creature] | None = None

    @classmethod
    def from_rows(cls, rows: Sequence[str], depth: int = 1) -> Level:
        """From ASCII, in which any character that is no tile's is floor."""
        tiles = np.full((max(map(len, rows)), len(rows)), Tile.WALL, dtype=np.uint8)
        for y, row in enumerate(rows):
            for x, glyph in enumerate(row):
                tiles[x, y] = TILE_GLYPHS.index(glyph) if glyph in TILE_GLYPHS else Tile.FLOOR
        return cls(tiles, depth)

    @property
    def explored(self) -> int:
        return int(np.count_nonzero(self.seen))

    @property
    def walkable(self) -> NDArray[np.bool_]:
        """A closed door counts: stepping into it opens it."""
        walkable: NDArray[np.bool_] = np.not_equal(self.tiles, _WALL)
        for cell in self.blocked:
            walkable[cell] = False
        return walkable

    @property
    def transparent(self) -> NDArray[np.bool_]:
        return self.transparent_in((slice(None), slice(None)))

    def transparent_in(self, window: tuple[slice, slice]) -> NDArray[np.bool_]:
        return np.where(self.obscured[window], False, _TRANSPARENT.take(self.tiles[window]))

    def tile(self, cell: Cell) -> int:
        x, y = cell
        return self.tiles.item(cell) if 0 <= x < self.width and 0 <= y < self.height else Tile.WALL

    def is_visible(self, cell: Cell) -> bool:
        """Whether the player sees a cell now. It may be off the map."""
        x, y = cell
        return 0 <= x < self.width and 0 <= y < self.height and self.visible.item(cell)

    def find(self, tile: Tile) -> Cell | None:
        return next(iter(cells_of(self.tiles == tile)), None)

    def is_on_map(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def is_open(self, cell: Cell) -> bool:
        x, y = cell
        is_on_map = 0 <= x < self.width and 0 <= y < self.height
        return is_on_map and self.tiles.item(cell) != _WALL and cell not in self.blocked

    def is_solid(self, cell: Cell) -> bool:
        """Whether it stops shots and gas. Unlike a step, those can't open a door."""
        return self.tile(cell) in _OPAQUE or cell in self.blocked

    def holds_terrain(self, cell: Cell) -> bool:
        return self.tile(cell) != _WALL

    def is_in_view(self, origin: Cell, cell: Cell) -> bool:
        # Either direction will do, so that two who look at each other agree.
        return self._is_clear(origin, cell) or self._is_clear(cell, origin)

    def _is_clear(self, start: Cell, end: Cell) -> bool:
        for cell in cells_between(start, end):
            if self.tile(cell) in _OPAQUE or self.obscured.item(cell):
                return False
        return True

    def position(self, creature: Creature) -> Cell | None:
        return self.positions.get(creature)

    def occupant(self, cell: Cell) -> Creature | None:
        creature = self._occupants.get(cell)
        return creature if creature is not None and creature.is_alive else None

    def creatures_within(self, centre: Cell, radius: int) -> list[Creature]:
        cells = {self.positions[one] for one in self.spatial_index.within(centre, radius)}
        in_order = sorted(cells, key=lambda cell: (distance(centre, cell), cell[1], cell[0]))
        return [one for cell in in_order if (one := self.occupant(cell))]

    def all_creatures(self) -> list[Creature]:
        living = [one for one in self.positions if one.is_alive]
        return sorted(living, key=lambda one: self.positions[one][::-1])

    def all_cells(self) -> list[Cell]:
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def cells_searched(self, radius: int) -> int:
        return min(square_size(radius), len(self.positions))

    def those_within(
        self, creatures: Collection[Creature], centre: Cell, radius: int
    ) -> list[Creature]:
        if len(creatures) <= _FEW:
            return super().those_within(creatures, centre, radius)
        return [one for one in self.spatial_index.within(centre, radius) if one in creatures]

    def remove(self, creature: Creature) -> None:
        left = self.positions.pop(creature)
        self.spatial_index.note_move(creature, left, None)
        self.bleeding.pop(creature, None)
        if self._occupants.get(left) is creature:
            del self._occupants[left]

    def place(self, creature: Creature, cell: Cell) -> None:
        x, y = cell
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise ValueError(f"{cell} is off the level, which is {self.width} by {self.height}")
        left = self.positions.get(creature)
        self.positions[creature] = cell
        self.spatial_index.note_move(creature, left, cell)
        if left is not None and self._occupants.get(left) is creature:
            del self._occupants[left]
        if creature.is_alive:
            self._occupants[cell] = creature
        if self.tiles.item(cell) == _DOOR:
            self._remember(cell)
            self.tiles[cell] = Tile.OPEN_DOOR
            self.sight_changes += 1

    def free_cell_near(self, cell: Cell) -> Cell:
        """If terrain blocks every cell that is empty, it is one of those."""
        far = max(self.width, self.height)
        for radius, is_fit in ((2, self.is_open), (far, self.is_open), (far, self.holds_terrain)):
            for near in cells_within(cell, radius):
                if is_fit(near) and self.occupant(near) is None:
                    return near
        raise ValueError("the level has no free cell")

    def spawn(self, kind: str, cell: Cell) -> Creature | None:
        return self.make_monster(kind, cell)

    def ground(self, cell: Cell) -> Sequence[tuple[Terrain, int]]:
        return list(self.terrain[cell].items()) if cell in self.terrain else ()

    def can_fall(self, creature: Creature) -> bool:
        is_here = creature in self.positions
        return is_here and self.falling is not None and creature not in self.falling

    def let_fall(self, creature: Creature) -> bool:
        if self.falling is None or not self.can_fall(creature):
            return False
        self.falling.append(creature)
        return True

    def amount(self, cell: Cell, terrain: Terrain) -> int:
        return self.terrain[cell].get(terrain, 0) if cell in self.terrain else 0

    def set_ground(self, cell: Cell, terrain: Terrain, amount: int) -> None:
        if terrain.blocks_movement and self.tile(cell) in (Tile.STAIRS_UP, Tile.STAIRS_DOWN):
            return
        if terrain.lasts and amount != self.amount(cell, terrain):
            self._remember(cell)
        layers, cells = (
            self.terrain.setdefault(cell, {}),
            self.cells_with.setdefault(terrain, set()),
        )
        if (amount > 0) != (cell in cells):
            self.hazard_changes += terrain.is_lasting_hazard or terrain.blocks_movement
            self.sight_changes += terrain.light is not None
        if amount > 0:
            layers[terrain] = min(amount, terrain.max_amount)
            cells.add(cell)
            if terrain.washes:
                self.clean(cell)
        else:
            layers.pop(terrain, None)
            cells.discard(cell)
        if terrain.blocks_sight:
            self.obscured[cell] = any(layer.blocks_sight for layer in layers)
            self.sight_changes += 1
        if terrain.blocks_movement:
            is_blocked = any(layer.blocks_movement for layer in layers)
            (self.blocked.add if is_blocked else self.blocked.discard)(cell)
        if not layers:
            del self.terrain[cell]
        if not cells:
            del self.cells_with[terrain]

    def carries_scent(self, cell: Cell) -> bool:
        is_washed = cell in self.terrain and any(one.washes for one in self.terrain[cell])
        return not is_washed and self.is_open(cell)

    def stain(self, cell: Cell, *, is_fresh: bool = True) -> None:
        """Blood lands only on floor with nothing lying on it. On old blood, it is fresh again."""
        is_bare = (
            self.tile(cell) == Tile.FLOOR and cell not in self.corpses and cell not in self.items
        )
        if is_bare and self.carries_scent(cell):
            self._set_blood(cell, has_blood=True)
            if is_fresh:
                self.scent.add(cell)

    def has_fresh_blood(self, cell: Cell) -> bool:
        return cell in self.scent.stamps

    def clean(self, cell: Cell) -> None:
        self._set_blood(cell, has_blood=False)
        self.scent.stamps.pop(cell, None)

    def _set_blood(self, cell: Cell, *, has_blood: bool) -> None:
        if self.blood.item(cell) != has_blood:
            self._remember(cell)
            self.blood[cell] = has_blood

    def leave_corpse(self, cell: Cell, name: Name) -> None:
        self._remember(cell)
        self.corpses[cell] = name

    def drop(self, cell: Cell, item: Item) -> None:
        """It joins any stack of the same that lies there."""
        self._remember(cell)
        add_to_pile(self.items.setdefault(cell, []), item)

    def take(self, cell: Cell, item: Item, count: int) -> Item:
        """Remove up to `count` of one of the items on a cell, and return what was removed."""
        self._remember(cell)
        taken = take_from_pile(self.items[cell], item, count)
        if not self.items[cell]:
            del self.items[cell]
        return taken

    def offer_of(self, cell: Cell, item: Item) -> Offer | None:
        """The altar that offers an item on this cell, if one does."""
        return next((offer for offer in self.offers if item.id in offer.get(cell, ())), None)

    def end_offer(self, offer: Offer) -> None:
        for cell in offer:
            self._remember(cell)
        self.offers.remove(offer)

    def set_tile(self, cell: Cell, tile: str) -> bool:
        (x, y), old, new = cell, self.tile(cell), Tile[tile.upper()]
        is_inside = 0 < x < self.width - 1 and 0 < y < self.height - 1
        if not is_inside or old in (new, Tile.STAIRS_UP, Tile.STAIRS_DOWN):
            return False
        if new != Tile.FLOOR and (self.occupant(cell) or cell in self.items):
            return False
        self._remember(cell)
        if new != Tile.FLOOR:
            for terrain, _ in self.ground(cell):
                self.set_ground(cell, terrain, 0)
            self.clean(cell)
            self.corpses.pop(cell, None)
        self.tiles[cell] = new
        self.secret_doors.discard(cell)
        self.sight_changes += 1
        self.hazard_changes += 1
        return True

    def reveal(self, cell: Cell) -> bool:
        """Make a cell known as it is now, and return whether that was news.

        Solid rock isn't revealed, only the walls that face an open cell. A secret door is found.
        """
        (x, y), near = cell, cells_within(cell, 1)
        if not (
            0 <= x < self.width and 0 <= y < self.height and any(map(self.holds_terrain, near))
        ):
            return False
        was_secret = cell in self.secret_doors and self.set_tile(cell, "door")
        was_stale = self.memory.pop(cell, None) is not None
        was_seen, self.seen[cell] = self.seen.item(cell), True
        return was_secret or was_stale or not was_seen

    def see(self, visible: NDArray[np.bool_]) -> None:
        """Set the cells that are in view."""
        self.visible = visible
        self.seen |= visible
        for cell in list(filter(visible.item, self.memory)):
            del self.memory[cell]

    def _remember(self, cell: Cell) -> None:
        """Call this before changing anything on a cell that the map shows."""
        if self.seen.item(cell) and not self.visible.item(cell) and cell not in self.memory:
            self.memory[cell] = self.known_spot(cell)

    def known_spot(self, cell: Cell) -> Spot:
        """The cell as it was last seen. One that has never been seen is taken for bare floor."""
        if cell in self.memory:
            return self.memory[cell]
        if not self.seen.item(cell):
            return Spot(Tile.FLOOR)
        items = [item.as_seen() for item in self.items.get(cell, ())]
        tile, has_blood = self.tiles.item(cell), self.blood.item(cell)
        offered = [item.id for item in items if self.offer_of(cell, item)]
        ground = self.known_ground(cell)
        return Spot(tile, has_blood, self.corpses.get(cell), items, ground, offered)

    def known_ground(self, cell: Cell) -> Sequence[tuple[Terrain, int]]:
        """Terrain that fades or drifts, such as fire and gas, is known only while it is in view."""
        if cell in self.memory:
            return self.memory[cell].ground
        if cell not in self.terrain or not self.seen.item(cell):
            return ()
        is_visible = self.visible.item(cell)
        return tuple(one for one in self.terrain[cell].items() if is_visible or one[0].lasts)

    def known_terrain(self) -> dict[Cell, Sequence[tuple[Terrain, int]]]:
        cells = filter(self.seen.item, (*self.terrain, *self.memory))
        return {cell: layers for cell in cells if (layers := self.known_ground(cell))}

    def known_tiles(self) -> NDArray[np.uint8]:
        tiles = np.where(self.seen, self.tiles, np.uint8(Tile.FLOOR))
        for cell, spot in self.memory.items():
            tiles[cell] = spot.tile
        return tiles

    def as_known(self) -> Level:
        """A copy with only the known tiles and ground, on which to plan the hero's moves."""
        known = Level(self.known_tiles(), self.depth)
        for cell, layers in self.known_terrain().items():
            for terrain, amount in layers:
                known.set_ground(cell, terrain, amount)
        return known

    def known_blood(self) -> NDArray[np.bool_]:
        blood = self.blood & self.seen
        for cell, spot in self.memory.items():
            blood[cell] = spot.has_blood
        return blood

    def known_corpses(self) -> dict[Cell, Name]:
        corpses = {cell: self.corpses[cell] for cell in filter(self.seen.item, self.corpses)}
        remembered = {cell: spot.corpse for cell, spot in self.memory.items()}
        return {cell: name for cell, name in (corpses | remembered).items() if name is not None}

    def known_items(self) -> dict[Cell, Sequence[Item]]:
        items = {cell: self.items[cell] for cell in filter(self.seen.item, self.items)}
        remembered = {cell: spot.items for cell, spot in self.memory.items()}
        return {cell: stacks for cell, stacks in (items | remembered).items() if stacks}


def _no_monster(kind: str, cell: Cell) -> None:
    """Unlike a lambda, this lets a level be pickled."""


def cells_of(mask: NDArray[np.bool_]) -> list[Cell]:
    columns, rows = np.nonzero(mask)
    return list(zip(columns.tolist(), rows.tolist(), strict=True))
