"""Lays out a map: the set pieces on rock, then the generators round them, then the corridors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.drawings import shifted, size_of
from cruor.roguelike.level_kinds import PIECE_MARGIN
from cruor.roguelike.mapgen.connect import Connector, Footing
from cruor.roguelike.mapgen.draft import (
    FEWEST_ROOMS,
    MOST_ROOMS,
    Draft,
    Generator,
    Mask,
    Room,
    area,
    corners_for,
    mask_of,
    pick_cell,
    widened,
)
from cruor.roguelike.mapgen.generators import rooms as plain_rooms
from cruor.rules.dice import Dice
from cruor.rules.world import Cell

#: After this many tries at one size the map grows, and after this many in all it gets plain rooms.
_TRIES_AT_A_SIZE, _TRIES = 3, 9
#: The set pieces that aren't needed leave this percentage of the map to the generators.
_LEFT_FOR_ROOMS = 35


@dataclass(frozen=True, slots=True)
class Footprint:
    """What a layout needs to know of a set piece. Its corner is at (0, 0)."""

    cells: Mapping[Cell, Footing]
    is_needed: bool = False


@dataclass(frozen=True, slots=True)
class MapPlan:
    width: int
    height: int
    #: Each generator, with its share of the map.
    generators: Sequence[tuple[Generator, int]] = ((plain_rooms.dig, 1),)
    rooms: int | None = None
    loops: int = 0
    pieces: Sequence[Footprint] = ()
    #: The fewest cells that the rooms must have in all.
    least_floor: int = 0


@dataclass(frozen=True, slots=True)
class Layout:
    tiles: NDArray[np.uint8]
    rooms: list[Room]
    #: Where each set piece's corner is, or None if it didn't fit.
    corners: list[Cell | None]
    #: The id of the terrain on each cell of a lake or a bridge.
    ground: dict[Cell, str]


def lay_out(plan: MapPlan, dice: Dice) -> Layout:
    """Generates a map in which all the dry floor is joined, with at least three rooms.

    The map grows past the plan's size if that is too small for them and the needed set pieces.
    """
    failures = 0
    while True:
        corners = _place_pieces(plan.pieces, (plan.width | 1, plan.height | 1), dice)
        if corners is not None:
            if layout := _dig(plan, corners, dice):
                return layout
            failures += 1
        if corners is None or failures % _TRIES_AT_A_SIZE == 0:
            width, height = plan.width + plan.width // 4, plan.height + plan.height // 4
            rooms = plan.rooms and plan.rooms + plan.rooms // 2
            plan = replace(plan, width=width, height=height, rooms=rooms)
        if failures == _TRIES:
            plan = replace(plan, generators=[(plain_rooms.dig, 1)], rooms=plan.rooms or MOST_ROOMS)


def _dig(plan: MapPlan, corners: list[Cell | None], dice: Dice) -> Layout | None:
    """Digs round the set pieces. Returns None if the generators give too little."""
    draft = Draft.of_rock(plan.width | 1, plan.height | 1)
    pieces = [shifted(one.cells, at) for one, at in zip(plan.pieces, corners, strict=True) if at]
    for piece in pieces:
        draft.dig(cell for cell, footing in piece.items() if footing is not Footing.WALL)
        draft.free &= ~widened(mask_of(piece, draft.free.shape))
    shares, rooms = [share for _, share in plan.generators], []
    for (dig, share), free in zip(plan.generators, _divide(draft.free, shares, dice), strict=True):
        most = plan.rooms and -(-plan.rooms * share // sum(shares))
        rooms += dig(replace(draft, free=free, rooms=most), dice)
    if len(rooms) < FEWEST_ROOMS or sum(len(room.cells) for room in rooms) < plan.least_floor:
        return None
    connector = Connector(draft, pieces, dice)
    connector.connect(rooms, plan.loops)
    lakes = {cell: lake.terrain for cell, lake in draft.lakes.items()}
    return Layout(draft.tiles, rooms, corners, lakes | connector.bridges)


def _place_pieces(pieces: Sequence[Footprint], size: Cell, dice: Dice) -> list[Cell | None] | None:
    """Returns each piece's corner, placing the needed ones first; or None if one of those fails."""
    free = np.zeros(size, dtype=bool)
    free[PIECE_MARGIN:-PIECE_MARGIN, PIECE_MARGIN:-PIECE_MARGIN] = True
    spare = free.size * (100 - _LEFT_FOR_ROOMS) // 100
    corners: list[Cell | None] = [None] * len(pieces)
    for number in sorted(range(len(pieces)), key=lambda one: not pieces[one].is_needed):
        piece = pieces[number]
        width, height = size_of(piece.cells)
        places, taken = corners_for((width, height), free), (width + 2) * (height + 2)
        if places.any() and (piece.is_needed or taken <= spare):
            corners[number] = corner = pick_cell(places, dice)
            # Each piece has its own wall, and there is room for a corridor between two.
            free[area(corner, (width, height), margin=3)] = False
            spare -= taken
        elif piece.is_needed:
            return None
    return corners


def _divide(free: Mask, shares: Sequence[int], dice: Dice) -> list[Mask]:
    """Cuts the free cells into bands across the map's longer side, with rock between them."""
    if len(shares) == 1 or not free.any():
        return [free] * len(shares)
    is_wide = free.shape[0] >= free.shape[1]
    along = np.indices(free.shape)[0 if is_wide else 1]
    if dice.chance(50):
        along = -along
    ranked = np.sort(along[free])
    cuts = [ranked[(len(ranked) - 1) * sum(shares[:n]) // sum(shares)] for n in range(len(shares))]
    starts, ends = [cuts[0] - 1, *cuts[1:]], [*cuts[1:], ranked[-1] + 1]
    return [free & (along > start) & (along < end) for start, end in zip(starts, ends, strict=True)]
