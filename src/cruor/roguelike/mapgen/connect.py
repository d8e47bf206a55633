"""Joins all that the generators have dug, and the set pieces, with corridors, bridges and doors.

Corridors go round set pieces, so the rest of a level never depends on a way through one.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.drawings import beside, groups
from cruor.roguelike.level import Tile
from cruor.roguelike.mapgen.draft import (
    Draft,
    Mask,
    Room,
    inner_cells,
    mask_of,
    pick_cell,
    widened,
)
from cruor.roguelike.paths import UNREACHABLE, distance_map, path_down
from cruor.rules.dice import Dice
from cruor.rules.world import DIRECTIONS, Cell, distance

#: Added for rock that touches floor, so that a corridor crosses a wall and doesn't strip it.
_WALL_COST = 9
_BRIDGE_COST = 5
#: Most corridors cost less than this, so the search for one first goes only so far.
_SHORT_CORRIDOR = 40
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

    def _digging_from(
        self, starts: Mask, floor_cost: int = 1, at_most: int = UNREACHABLE
    ) -> NDArray[np.int32]:
        """What a corridor to each cell costs."""
        is_open = self._draft.tiles != Tile.WALL.value
        rock = self._draft.hardness + _WALL_COST * widened(is_open | self._in_pieces)
        costs = np.where(self._wet, _BRIDGE_COST, np.where(is_open, floor_cost, rock))
        return distance_map(costs * self._diggable, starts, straight=1, diagonal=0, at_most=at_most)

    def _dig(self, distances: NDArray[np.int32], end: Cell) -> None:
        path = path_down(distances, end, diagonal=False)
        for cell in path:
            if self._draft.tiles.item(cell) == Tile.WALL:
                self._draft.tiles[cell] = Tile.FLOOR
            if lake := self._draft.lakes.pop(cell, None):
                self._wet[cell] = False
                self.bridges |= {cell: lake.bridge} if lake.bridge else {}

    def _dig_to_nearest(self, starts: Mask, ends: Mask) -> Cell | None:
        for limit in (_SHORT_CORRIDOR, UNREACHABLE) if ends.any() else ():
            distances = self._digging_from(starts, at_most=limit)
            if (least := distances[ends].min()) < limit:
                self._dig(distances, end := pick_cell(ends & (distances == least), self._dice))
                return end
        return None

    def _join_parts(self, start: Cell) -> None:
        joined = np.zeros_like(self._wet)
        reached: Cell | None = start
        while reached is not None:
            floor, known = self._dry_floor, np.where(joined, 0, UNREACHABLE)
            joined = distance_map(floor, [reached], at_most=known) < UNREACHABLE
            reached = self._dig_to_nearest(joined, floor & ~joined)

    def _join_piece(self, piece: Mapping[Cell, Footing]) -> None:
        """Digs to each opening in a set piece's edge. Hazards count only if it has no other."""
        edge = [cell for cell in piece if any(near not in piece for near in beside(cell))]
        openings = {one: groups(cell for cell in edge if piece[cell] is one) for one in Footing}
        for opening in openings[Footing.OPEN] + openings[Footing.GATE] or openings[Footing.HAZARD]:
            steps = [near for cell in opening for near in beside(cell) if near not in piece]
            first = self._dig_to_nearest(self._dry_floor, mask_of(steps, self._wet.shape))
            if first is not None and len(opening) >= _WIDE:
                far = max(distance(first, cell) for cell in steps) * 2 // 3
                ends = mask_of(
                    (one for one in steps if distance(first, one) > far), self._wet.shape
                )
                second = self._dig_to_nearest(self._dry_floor, ends)
                for step in filter(None, (first, second)):
                    self._add_door(step, _DOOR_CHANCE)

    def _add_loops(self, rooms: Sequence[Room], count: int) -> None:
        """Joins the neighbouring rooms between which the walk is longest for their distance."""
        centres, floor = [room.centre for room in rooms], self._dry_floor
        savings = {}
        for here in centres if count else ():
            walk = distance_map(floor, [here], straight=1, diagonal=1)
            for there in sorted(centres, key=lambda one: _apart(here, one))[1 : _NEIGHBOURS + 1]:
                savings[min(here, there), max(here, there)] = _saved(walk, here, there)
        for here, there in sorted(savings, key=lambda pair: -savings[pair]):
            if count == 0 or savings[here, there] < _LEAST_SAVED:
                return
            # An earlier loop may have shortened this walk too.
            walk = distance_map(self._dry_floor, [here], straight=1, diagonal=1)
            if _saved(walk, here, there) >= _LEAST_SAVED:
                start = mask_of([here], floor.shape)
                self._dig(self._digging_from(start, _FLOOR_COST_IN_LOOP), there)
                count -= 1

    def _add_door(self, cell: Cell, chance: int) -> None:
        tiles = self._draft.tiles
        if self._diggable[cell] and not self._wet[cell] and is_doorway(tiles, cell):
            is_alone = all(tiles.item(near) != Tile.DOOR for near in beside(cell, DIRECTIONS))
            if is_alone and cell not in self.bridges and self._dice.chance(chance):
                tiles[cell] = Tile.DOOR


def _apart(one: Cell, another: Cell) -> int:
    return abs(one[0] - another[0]) + abs(one[1] - another[1])


def _saved(walk: NDArray[np.int32], here: Cell, there: Cell) -> int:
    return walk.item(there) - _apart(here, there)


def is_doorway(tiles: NDArray[np.uint8], cell: Cell) -> bool:
    """Whether a cell inside the map's edge is a gap between two walls."""
    north, east, south, west = (tiles.item(near) == Tile.WALL for near in beside(cell))
    return tiles.item(cell) != Tile.WALL and north == south != east == west
