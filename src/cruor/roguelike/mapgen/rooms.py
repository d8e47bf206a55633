"""Digs rooms, and joins them all with corridors and doors.

Rooms and corridors lie on odd coordinates and walls on even ones. So a corridor can cross a wall,
but never runs along one.
"""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.level import Tile
from cruor.roguelike.paths import distance_map, path_down
from cruor.rules.dice import Dice
from cruor.rules.world import Cell, distance

_PLACING_TRIES = 200
_FEWEST_ROOMS = 3
_SMALLEST_ROOM = 5, 3
#: Path costs for digging. Rock costs more, so new corridors tend to join existing ones.
_DUG_COST, _ROCK_COST = 1, 3


@dataclass(frozen=True, slots=True)
class Room:
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> Cell:
        return (self.x + self.width // 2 - 1) | 1, (self.y + self.height // 2 - 1) | 1

    def area(self, margin: int = 0) -> tuple[slice, slice]:
        return (
            slice(max(self.x - margin, 0), self.x + self.width + margin),
            slice(max(self.y - margin, 0), self.y + self.height + margin),
        )

    @property
    def cells(self) -> list[Cell]:
        columns, rows = range(self.x, self.x + self.width), range(self.y, self.y + self.height)
        return [(x, y) for y in rows for x in columns]


@dataclass(frozen=True, slots=True)
class RoomsPlan:
    """The parameters of `dig`."""

    width: int
    height: int
    rooms: int
    #: The sizes of the halls: extra rooms that are dug first and left empty for set pieces.
    halls: tuple[Cell, ...] = ()
    #: The indexes of the halls that must not be left out.
    needed: frozenset[int] = frozenset()
    #: How many corridors to add once all rooms are connected. Loops give escape routes.
    loops: int = 3
    door_chance: int = 60
    pillar_chance: int = 30


def dig(plan: RoomsPlan, dice: Dice) -> tuple[NDArray[np.uint8], list[Room], list[Room | None]]:
    """Generates a map, and returns its tiles, rooms and halls. A hall that doesn't fit is None.

    The map grows past the plan's size if that is too small for the needed halls and a few rooms.
    """
    first = sorted(plan.needed) or [0][: len(plan.halls)]
    width, height = plan.width | 1, plan.height | 1
    while True:
        tiles = np.full((width, height), Tile.WALL, dtype=np.uint8)
        dug = {index: _dig_room(tiles, plan.halls[index], dice) for index in first}
        rooms = _dig_rooms(tiles, _FEWEST_ROOMS, dice)
        if all(dug.values()) and len(rooms) == _FEWEST_ROOMS:
            break
        width, height = (width + width // 4) | 1, (height + height // 4) | 1
    halls = [
        dug.get(index) or _dig_room(tiles, size, dice) for index, size in enumerate(plan.halls)
    ]
    rooms += _dig_rooms(tiles, plan.rooms - len(rooms), dice)
    everything = [*rooms, *filter(None, halls)]
    for one, another in _links(everything, plan.loops):
        _dig_corridor(tiles, one.centre, another.centre)
    for room in everything:
        _add_doors(tiles, room, plan, dice)
    for room in rooms:
        if min(room.width, room.height) >= 5 and dice.chance(plan.pillar_chance):
            _add_pillars(tiles, room)
    return tiles, rooms, halls


def _dig_rooms(tiles: NDArray[np.uint8], count: int, dice: Dice) -> list[Room]:
    rooms = []
    for _ in range(count):
        size = 2 * dice.roll(2, 6) + 1, 2 * dice.roll(1, 3) + 1
        if room := _dig_room(tiles, size, dice) or _dig_room(tiles, _SMALLEST_ROOM, dice):
            rooms.append(room)
    return rooms


def _dig_room(tiles: NDArray[np.uint8], size: Cell, dice: Dice) -> Room | None:
    width, height = size
    for _ in range(_PLACING_TRIES):
        x = 2 * dice.roll(0, (tiles.shape[0] - width) // 2 - 1) + 1
        y = 2 * dice.roll(0, (tiles.shape[1] - height) // 2 - 1) + 1
        room = Room(x, y, width, height)
        if not tiles[room.area(margin=2)].any():
            tiles[room.area()] = Tile.FLOOR
            return room
    return None


def _links(rooms: list[Room], loops: int) -> list[tuple[Room, Room]]:
    """Returns the pairs of rooms to link: a minimum spanning tree (Kruskal) plus `loops` more."""
    group = {room: number for number, room in enumerate(rooms)}
    needed, spare = [], []
    pairs = sorted(
        combinations(rooms, 2), key=lambda pair: distance(pair[0].centre, pair[1].centre)
    )
    for one, another in pairs:
        kept, joined = group[one], group[another]
        if kept == joined:
            spare.append((one, another))
        else:
            needed.append((one, another))
            group = {room: kept if number == joined else number for room, number in group.items()}
    return needed + spare[:loops]


def digging_costs(tiles: NDArray[np.uint8]) -> NDArray[np.integer]:
    """Returns the cost of digging a corridor through each cell, or 0 where none may go."""
    cost = np.where(tiles == Tile.WALL, _ROCK_COST, _DUG_COST)
    cost[::2, ::2] = 0
    cost[[0, -1], :] = cost[:, [0, -1]] = 0
    return cost


def _dig_corridor(tiles: NDArray[np.uint8], start: Cell, end: Cell) -> None:
    distances = distance_map(digging_costs(tiles), [end], straight=1, diagonal=0)
    for cell in path_down(distances, start, diagonal=False):
        tiles[cell] = Tile.FLOOR


def _add_doors(tiles: NDArray[np.uint8], room: Room, plan: RoomsPlan, dice: Dice) -> None:
    outline = Room(room.x - 1, room.y - 1, room.width + 2, room.height + 2)
    inside = set(room.cells)
    for cell in outline.cells:
        if cell not in inside and tiles[cell] == Tile.FLOOR and dice.chance(plan.door_chance):
            tiles[cell] = Tile.DOOR


def _add_pillars(tiles: NDArray[np.uint8], room: Room) -> None:
    for x in (room.x + 1, room.x + room.width - 2):
        for y in (room.y + 1, room.y + room.height - 2):
            tiles[x, y] = Tile.WALL
