"""Joins all that the generators have dug, and the set pieces, with corridors, bridges and doors.

Corridors go round set pieces, so the rest of a level never depends on a way through one.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import partial

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.drawings import beside, flood, groups
from cruor.roguelike.level import Tile, cells_of
from cruor.roguelike.mapgen.draft import (
    Draft,
    Mask,
    Room,
    inner_cells,
    mask_of,
    pick_cell,
    widened,
)
from cruor.roguelike.paths import UNREACHABLE, path_down, steps_between
from cruor.rules.dice import Dice
from cruor.rules.world import DIRECTIONS, Cell, distance

#: Added for rock that touches floor, so that a corridor crosses a wall and doesn't strip it.
_WALL_COST = 9
_BRIDGE_COST = 5
#: The cost of a cell that no corridor reaches. Two of them can be added without overflow.
_NO_WAY = np.int32(UNREACHABLE // 2)
#: For a new loop, floor costs as much as rock. Otherwise it would only follow the old way.
_FLOOR_COST_IN_LOOP = 3
#: A loop joins a room to one of this many neighbours, and must save this many steps.
_NEIGHBOURS, _LEAST_SAVED = 5, 8
#: An open side of a set piece with this many cells gets two corridors, which may have doors.
_WIDE, _DOOR_CHANCE = 8, 60


class Footing(Enum):
    """What a cell of a set piece is to someone who wants to come in."""

    WALL = auto()
    OPEN = auto()
    #: A lock or a secret door.
    GATE = auto()
    HAZARD = auto()


class Connector:
    def __init__(self, draft: Draft, pieces: Sequence[Mapping[Cell, Footing]], dice: Dice) -> None:
        self._draft, self._pieces, self._dice = draft, pieces, dice
        self._in_pieces = mask_of((cell for piece in pieces for cell in piece), draft.tiles.shape)
        self._diggable = inner_cells(draft.tiles.shape) & ~self._in_pieces
        self._wet = mask_of(draft.lakes, draft.tiles.shape)
        #: The id of the terrain on each cell of a bridge that has any.
        self.bridges: dict[Cell, str] = {}

    def connect(self, rooms: Sequence[Room], loops: int) -> None:
        self._join_parts(rooms[0].centre)
        for piece in self._pieces:
            self._join_piece(piece)
        self._add_loops(rooms, loops)
        for room in rooms:
            if room.door_chance:
                outline = {near for cell in room.cells for near in beside(cell)} - {*room.cells}
                for cell in sorted(outline):
                    self._add_door(cell, room.door_chance)

    @property
    def _dry_floor(self) -> Mask:
        return self._diggable & ~self._wet & np.not_equal(self._draft.tiles, Tile.WALL.value)

    def _digging_from(self, starts: Mask, ends: Mask, floor_cost: int = 1) -> NDArray[np.int32]:
        """What a corridor costs to each cell, as far as the nearest of the `ends`."""
        is_open = self._draft.tiles != Tile.WALL.value
        costs = self._draft.hardness + np.int32(_WALL_COST) * widened(is_open | self._in_pieces)
        costs = costs.astype(np.int32)
        costs[is_open], costs[self._wet], costs[~self._diggable] = floor_cost, _BRIDGE_COST, _NO_WAY
        return _cheapest_ways(costs, starts, ends)

    def _dig(self, distances: NDArray[np.int32], end: Cell) -> list[Cell]:
        path = path_down(distances, end, diagonal=False)
        for cell in path:
            if self._draft.tiles.item(cell) == Tile.WALL:
                self._draft.tiles[cell] = Tile.FLOOR
            if lake := self._draft.lakes.pop(cell, None):
                self._wet[cell] = False
                self.bridges |= {cell: lake.bridge} if lake.bridge else {}
        return path

    def _dig_to_nearest(self, starts: Mask, ends: Mask) -> list[Cell]:
        """Returns the corridor's cells, from its end to its start; or none, if there is no way."""
        if not ends.any():
            return []
        distances = self._digging_from(starts, ends)
        if (least := distances[ends].min()) == _NO_WAY:
            return []
        return self._dig(distances, pick_cell(ends & (distances == least), self._dice))

    def _join_parts(self, start: Cell) -> None:
        floor, joined, corridor = self._dry_floor, np.zeros_like(self._wet), [start]
        apart = set(cells_of(floor))
        while corridor:
            joined |= mask_of(flood(corridor, apart), joined.shape)
            corridor = self._dig_to_nearest(joined, floor & ~joined)

    def _join_piece(self, piece: Mapping[Cell, Footing]) -> None:
        """Digs to each opening in a set piece's edge. Hazards count only if it has no other."""
        edge = [cell for cell in piece if any(near not in piece for near in beside(cell))]
        openings = {one: groups(cell for cell in edge if piece[cell] is one) for one in Footing}
        for opening in openings[Footing.OPEN] + openings[Footing.GATE] or openings[Footing.HAZARD]:
            steps = [near for cell in opening for near in beside(cell) if near not in piece]
            first = self._dig_to_nearest(self._dry_floor, mask_of(steps, self._wet.shape))
            if first and len(opening) >= _WIDE:
                far = max(distance(first[0], cell) for cell in steps) * 2 // 3
                ends = [one for one in steps if distance(first[0], one) > far]
                second = self._dig_to_nearest(self._dry_floor, mask_of(ends, self._wet.shape))
                for step in first[:1] + second[:1]:
                    self._add_door(step, _DOOR_CHANCE)

    def _add_loops(self, rooms: Sequence[Room], count: int) -> None:
        """Joins the neighbouring rooms between which the walk is longest for their distance."""
        centres, floor = [room.centre for room in rooms], self._dry_floor
        savings: dict[tuple[Cell, Cell], int] = {}
        for here in centres if count else ():
            nearest = sorted(centres, key=partial(_apart, here))[1 : _NEIGHBOURS + 1]
            new = [there for there in nearest if _pair(here, there) not in savings]
            for there, saved in zip(new, _steps_saved(floor, here, new), strict=True):
                savings[_pair(here, there)] = saved
        for here, there in sorted(savings, key=lambda pair: -savings[pair]):
            if count == 0 or savings[here, there] < _LEAST_SAVED:
                return
            # An earlier loop may have shortened this walk too.
            if _steps_saved(self._dry_floor, here, [there])[0] >= _LEAST_SAVED:
                start, end = mask_of([here], floor.shape), mask_of([there], floor.shape)
                self._dig(self._digging_from(start, end, _FLOOR_COST_IN_LOOP), there)
                count -= 1

    def _add_door(self, cell: Cell, chance: int) -> None:
        tiles = self._draft.tiles
        if self._diggable[cell] and not self._wet[cell] and is_doorway(tiles, cell):
            is_alone = all(tiles.item(near) != Tile.DOOR for near in beside(cell, DIRECTIONS))
            if is_alone and cell not in self.bridges and self._dice.chance(chance):
                tiles[cell] = Tile.DOOR


def _apart(one: Cell, another: Cell) -> int:
    return abs(one[0] - another[0]) + abs(one[1] - another[1])


def _pair(one: Cell, another: Cell) -> tuple[Cell, Cell]:
    return min(one, another), max(one, another)


def _steps_saved(floor: Mask, here: Cell, others: Sequence[Cell]) -> list[int]:
    """For each of the other cells, how much shorter a direct corridor would be than the walk."""
    walks = steps_between(floor, here, others)
    return [walk - _apart(here, there) for walk, there in zip(walks, others, strict=True)]


def _cheapest_ways(costs: NDArray[np.int32], starts: Mask, ends: Mask) -> NDArray[np.int32]:
    """Each cell's distance from the starts, with no diagonal steps. The map's edge has no way.

    Distances are exact up to that of the nearest end. Each pass takes one more step from all cells
    at once. A corridor has few steps and may start anywhere on the floor, so this is much less work
    than `distance_map`, which would visit the cells one by one.
    """
    distances = np.where(starts, np.int32(0), _NO_WAY)
    flat, goals, column = distances.reshape(-1), np.flatnonzero(ends), costs.shape[1]
    inner, costs = flat[column:-column], costs.reshape(-1)[column:-column]
    left, right, above, below = (
        flat[column + offset :][: inner.size] for offset in (-column, column, -1, 1)
    )
    while True:
        offers = np.minimum(np.minimum(left, right), np.minimum(above, below)) + costs
        lowest_gain = offers[offers < inner].min(initial=_NO_WAY)
        np.minimum(inner, offers, out=inner)
        if lowest_gain >= flat[goals].min():
            return distances


def is_doorway(tiles: NDArray[np.uint8], cell: Cell) -> bool:
    """Whether a cell inside the map's edge is a gap between two walls."""
    north, east, south, west = (tiles.item(near) == Tile.WALL for near in beside(cell))
    return tiles.item(cell) != Tile.WALL and north == south != east == west
