"""Builds a level from its plan: all but its monsters and its loose items.

`LevelBuilder` then hands out the free cells for those.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

import numpy as np

from cruor.content.content import Content
from cruor.roguelike.drawings import DOOR, FLOOR, STAIRS, START, beside, oriented, shifted, size_of
from cruor.roguelike.level import Level, Tile, cells_of
from cruor.roguelike.mapgen.connect import Footing, is_doorway
from cruor.roguelike.mapgen.dealing import DealtLevel, DealtPiece, Square
from cruor.roguelike.mapgen.draft import (
    FEWEST_ROOMS,
    Mask,
    Room,
    inner_cells,
    mask_of,
    nearest_cell,
    pick_cell,
    sectors,
    widened,
)
from cruor.roguelike.mapgen.generators import GENERATORS
from cruor.roguelike.mapgen.layout import Footprint, Layout, MapPlan, lay_out
from cruor.roguelike.mapgen.patches import lay_terrain
from cruor.roguelike.mapgen.reach import all_openers, cuts_off, open_way, safe_cells, safe_ground
from cruor.roguelike.paths import UNREACHABLE, distance_map, path_down
from cruor.roguelike.run_plan import LevelPlan
from cruor.rules.definitions import Terrain
from cruor.rules.dice import Dice
from cruor.rules.inventory import make_items
from cruor.rules.world import Cell, cells_within

#: The most set pieces that a level is enlarged to fit. Any one of them is enough to win the run.
_MOST_NEEDED = 10
#: The cells that the rooms must have for each thing that is sure to be placed.
_FLOOR_FOR_EACH = 4
_CELLS_FOR_A_DRAWN_ROOM = 80
_TERRAIN_STEPS = 50
#: Secret doors hide at most one part in so many of a level.
_HIDDEN_PART = 6


class LevelBuilder:
    """The constructor makes the map, with its set pieces and its entrance."""

    def __init__(self, content: Content, plan: LevelPlan, dealt: DealtLevel, dice: Dice) -> None:
        self._content, self._plan, self._dice = content, plan, dice
        drawings = [self._orient(piece) for piece in dealt.pieces]
        if plan.kind.generator:
            layout = lay_out(self._map_plan(dealt, drawings), dice)
        else:
            layout = _drawn_layout(drawings[0])
        self.level = level = Level(layout.tiles, plan.depth)
        for cell, id in layout.ground.items():
            level.set_ground(cell, content.terrain[id], 1)
        #: The ids of the set pieces that were placed.
        self.set_pieces: list[str] = []
        #: What each drawn cell holds.
        self.squares: dict[Cell, Square] = {}
        for piece, drawing, corner in zip(dealt.pieces, drawings, layout.corners, strict=True):
            if corner is not None:
                self.set_pieces += filter(None, [piece.id])
                self._stamp(shifted(drawing, corner))
        self._drawn = self._mask(self.squares)
        dots = self._mask(self._marked(FLOOR))
        #: The floor on which things may be put.
        self._plain = ~self._drawn & ~self._mask(layout.ground) if layout.rooms else dots
        #: The cells that something has been given, and those that only hazards must keep off.
        self._claimed, self._kept_clear = self._mask(()), self._mask(())
        self._drawn_stairs = self._marked(STAIRS)[: len(plan.exits)]
        self.entrance = self._choose_entrance(layout.rooms)
        #: The cells to which there must be a safe way.
        self._goals = [*self._drawn_stairs, *self._needed_cells()]
        for goal in (*self._goals, *(room.centre for room in layout.rooms[:1])):
            open_way(level, self.entrance, goal, self._drawn)
        self.keep(self.entrance, with_room=True)
        self._survey()
        self._all_rooms = layout.rooms or self._drawn_rooms()
        others = [room for room in self._all_rooms if self.entrance not in room.cells]
        #: Every room except the entrance's, from the nearest to the farthest.
        self.rooms = sorted(others or self._all_rooms, key=lambda one: self.steps.item(one.centre))
        if lair := self._plan.kind.lair:
            # A large room counts as the farthest. Of equals, `max` gives the first.
            rooms = [room for room in self.rooms if self.reach[room.centre]] or self.rooms
            room = max(reversed(rooms), key=lambda one: min(len(one.cells), lair))
            self.rooms = [*(one for one in self.rooms if one is not room), room]

    def _mask(self, cells: Iterable[Cell]) -> Mask:
        return mask_of(cells, self.level.tiles.shape)

    def _marked(self, mark: str) -> list[Cell]:
        return [cell for cell, square in self.squares.items() if square.mark == mark]

    def _orient(self, piece: DealtPiece) -> dict[Cell, Square]:
        level, kind = self._plan.kind, piece.kind
        fitting = kind.turns_within(level.width, level.height) if level.generator else []
        turns = self._dice.pick(fitting or range(4 if kind.turn else 1))
        return oriented(piece.squares, turns, kind.mirror and self._dice.chance(50))

    def _map_plan(self, dealt: DealtLevel, drawings: Sequence[Mapping[Cell, Square]]) -> MapPlan:
        plan, kind = self._plan, self._plan.kind
        ids = [piece.id for piece in dealt.pieces]
        needed = [n for n, id in enumerate(ids) if id is None or id in kind.needed_ids]
        needed = needed[:_MOST_NEEDED] or [0]
        pieces = [
            Footprint({cell: self._footing(one) for cell, one in drawing.items()}, n in needed)
            for n, drawing in enumerate(drawings)
        ]
        own = {id: it.dig for id, it in self._content.extensions.generators.items()}
        generators = [
            (partial((own if one.is_own else GENERATORS)[one.name], **one.options), one.share)
            for one in kind.generator
        ]
        things = len(plan.exits + plan.bosses + plan.quests)
        things += sum(one.cells for one in dealt.guarantees)
        floor = things * _FLOOR_FOR_EACH
        return MapPlan(kind.width, kind.height, generators, kind.rooms, kind.loops, pieces, floor)

    def _footing(self, square: Square) -> Footing:
        terrain = self._content.terrain[square.terrain] if square.terrain else None
        if square.tile == "wall":
            return Footing.WALL
        if square.tile == "secret_door" or (terrain and terrain.opened_by):
            return Footing.GATE
        return Footing.HAZARD if terrain and terrain.is_lasting_hazard else Footing.OPEN

    def _stamp(self, squares: Mapping[Cell, Square]) -> None:
        """Copies a drawing's tiles, terrain and items to the level."""
        level, content = self.level, self._content
        self.squares.update(squares)
        for cell, square in squares.items():
            if square.tile == "secret_door":
                level.secret_doors.add(cell)
            level.tiles[cell] = (
                Tile.WALL if cell in level.secret_doors else Tile[square.tile.upper()]
            )
            if square.terrain is not None:
                level.set_ground(cell, content.terrain[square.terrain], square.amount)
            for id in square.items:
                for item in make_items(content.items[id], square.count):
                    level.drop(cell, item)
        offered = {cell: one for cell, one in squares.items() if one.is_offered}
        if len(offered) > 1:
            level.offers.append(
                {cell: dict.fromkeys(one.items, one.count) for cell, one in offered.items()}
            )

    def _needed_cells(self) -> list[Cell]:
        """The drawn cells that hold something that is needed to win the run."""
        needed = self._plan.kind.needed_ids
        return [
            cell
            for cell, one in self.squares.items()
            if not needed.isdisjoint((one.terrain, *one.monsters, *one.items))
        ]

    def _choose_entrance(self, rooms: Sequence[Room]) -> Cell:
        """A drawn start; or else a place far from any drawn stairs, or from the first drawing."""
        if starts := self._marked(START):
            return starts[0]
        is_open = self.level.tiles != Tile.WALL.value
        drawn = [*self._drawn_stairs, *self._needed_cells(), *filter(is_open.item, self.squares)]
        if not drawn:
            return rooms[0].centre
        distances = distance_map(is_open | self._mask(self.level.secret_doors), drawn[:1])
        if rooms:
            return max((room.centre for room in rooms), key=distances.item)
        # On a whole drawn map, it is in the largest part that needs no key and no search.
        parts = sectors(safe_cells(self.level), 1, self._dice)
        largest = max(([*filter(self._plain.item, one.cells)] for one in parts), key=len)
        return max(largest, key=distances.item)

    def _survey(self) -> None:
        """Notes how far each cell is from the entrance, and where things are within safe reach."""
        level = self.level
        safe = safe_cells(level, all_openers(level))
        #: The length of the safe way from the entrance to each cell, in tenths of a step.
        self.steps = distance_map(safe, [self.entrance])
        self.reach: Mask = self.steps < UNREACHABLE
        # Nothing is put behind a lock, unless most of the level is.
        unlocked = safe_ground(level, self.entrance)
        if 2 * (unlocked & self._plain).sum() >= (self.reach & self._plain).sum():
            self.reach = unlocked

    def _drawn_rooms(self) -> list[Room]:
        floor = self.reach & self._plain & (self.level.tiles == Tile.FLOOR.value)
        count = max(int(floor.sum()) // _CELLS_FOR_A_DRAWN_ROOM, FEWEST_ROOMS)
        return sectors(floor, count, self._dice) or [Room([self.entrance])]

    def far_room(self, rank: int = 0) -> Room:
        """The farthest room within reach for rank 0, the next for 1, and so on."""
        rooms = [room for room in self.rooms if self.reach[room.centre]] or self.rooms
        return rooms[max(len(rooms) - 1 - rank, 0)]

    @property
    def free(self) -> Mask:
        """The plain floor that is safe, and hasn't been given to anything."""
        is_floor: Mask = self.level.tiles == Tile.FLOOR.value
        return is_floor & self._plain & ~self._claimed & safe_cells(self.level)

    @property
    def _rock(self) -> Mask:
        """The walls that can be dug."""
        is_wall: Mask = self.level.tiles == Tile.WALL.value
        return is_wall & inner_cells(is_wall.shape) & ~self._mask(self.level.secret_doors)

    def claim(self, cell: Cell) -> Cell:
        self._claimed[cell] = True
        return cell

    def find_cell(self, near: Cell | None, *preferred: Mask) -> Cell:
        """A free cell within reach: the nearest to `near`, or else any. It digs a way if it must.

        It is in each of the `preferred` masks in turn, as far as that leaves any.
        """
        level, cells = self.level, self.free
        for mask in (self.reach, *preferred):
            cells = cells & mask if (cells & mask).any() else cells
        if not cells.any():
            cells = self._rock | (safe_cells(level) & ~self._claimed & (level.tiles == Tile.FLOOR))
            near = near or self.entrance
        if near is None:
            cell = pick_cell(cells, self._dice)
        else:
            costs = np.where(level.tiles == Tile.WALL.value, _TERRAIN_STEPS, 1)
            cell = nearest_cell(distance_map(costs, [near]), cells)
        if not self.reach[cell]:
            open_way(level, self.entrance, cell, self._drawn)
            self._survey()
        return cell

    def spare_cell(self, among: Mask) -> Cell:
        """Any of these cells, even a drawn one. The entrance is the last choice."""
        cells = among & ~self._mask([self.entrance])
        return pick_cell(cells, self._dice) if cells.any() else self.entrance

    def keep(self, cell: Cell, *, with_room: bool = False) -> Cell:
        """Claims a cell to which a safe way is kept. With room, no patch is laid round it."""
        self._goals.append(self.claim(cell))
        if with_room:
            self._kept_clear |= widened(self._mask([cell]))
        return cell

    def add_goal(self, near: Cell) -> Cell:
        return self.keep(self.find_cell(near))

    def add_stairs(self, first_rank: int) -> None:
        """Adds the stairs up, and one staircase down for each exit: the drawn ones first."""
        if self._plan.has_stairs_up:
            self.level.tiles[self.entrance] = Tile.STAIRS_UP
        ranks = range(first_rank, first_rank + len(self._plan.exits) - len(self._drawn_stairs))
        spots = [self.far_room(rank).centre for rank in ranks]
        if self._plan.kind.lair:
            cells = sorted(self.far_room().cells)
            spots = [cells[len(cells) * (n + 1) // (len(ranks) + 1)] for n in range(len(ranks))]
        for cell in self._drawn_stairs + [self.add_goal(spot) for spot in spots]:
            self.level.tiles[cell] = Tile.STAIRS_DOWN

    def keep_trail(self, goal: Cell) -> list[Cell]:
        """Returns a safe way to a goal that avoids terrain. No more terrain is laid on it."""
        level = self.level
        costs = np.where(self._mask(level.terrain), _TERRAIN_STEPS, 1)
        costs *= safe_cells(level, all_openers(level))
        trail = path_down(distance_map(costs, [goal]), self.entrance)[1:]
        self._kept_clear |= self._mask(trail)
        return trail

    def add_terrain(self) -> None:
        level = self.level
        gates = [cell for cell, one in self.squares.items() if self._footing(one) is Footing.GATE]
        self._kept_clear |= widened(self._mask(gates))
        bare = self.free & ~self._kept_clear & ~self._mask(level.terrain)
        for id, patches in self._plan.kind.terrain.items():
            terrain = self._content.terrain[id]
            lay_terrain(level, terrain, patches, self._all_rooms, bare, self._dice)
        self._survey()

    def put_terrain(self, terrain: Terrain, near: Cell | None, *preferred: Mask) -> None:
        """Puts terrain on one cell, which stays within reach."""
        preferred += (~self._mask(self.level.terrain),)
        if not terrain.is_lasting_hazard:
            self.level.set_ground(self.keep(self.find_cell(near, *preferred)), terrain, 1)
        elif cell := self._cell_for_hazard(near, *preferred):
            self.level.set_ground(self.keep(cell, with_room=True), terrain, 1)
            self.reach[cell] = False

    def _cell_for_hazard(self, near: Cell | None, *preferred: Mask) -> Cell | None:
        """A cell where it blocks no way: on the floor if there is one, or else in a new alcove."""
        untried = self.free & self.reach
        while untried.any():
            cell = self.find_cell(near, untried, ~self._kept_clear, *preferred)
            if not self._shuts_in(cell):
                return cell
            untried[cell] = False
        if not (alcoves := self._rock & widened(self.reach)).any():
            return None
        self.level.set_tile(cell := pick_cell(alcoves, self._dice), "floor")
        return cell

    def _shuts_in(self, cell: Cell) -> bool:
        """Whether a hazard there would cut a way off, or the last way to an earlier hazard."""
        near = (one for one in cells_within(cell, 1) if not self.reach[one])
        return any(map(self._claimed.item, near)) or cuts_off(self.level, [cell])

    def add_secret_doors(self) -> None:
        """Hides ways into rooms, as long as every goal and most of the level stay within reach."""
        level, wanted = self.level, self._plan.kind.secret_doors
        if not wanted:
            return
        doors = self._mask(self._marked(DOOR)) & (not self._plan.kind.generator)
        allowed = (self._plain | doors) & ~self._claimed & ~self._kept_clear
        allowed &= ~self._mask(level.terrain) & inner_cells(allowed.shape)
        roomy = widened(~widened(level.tiles == Tile.WALL.value))
        ways = [
            cell
            for cell in cells_of(allowed & ~roomy & widened(roomy))
            if is_doorway(level.tiles, cell) and any(map(roomy.item, beside(cell)))
        ]
        safe = safe_cells(level, all_openers(level))
        least = int((self.steps < UNREACHABLE).sum()) * (_HIDDEN_PART - 1) // _HIDDEN_PART
        while ways and wanted:
            cell = ways.pop(self._dice.roll(0, len(ways) - 1))
            safe[cell] = False
            reach = distance_map(safe, [self.entrance]) < UNREACHABLE
            is_clear = reach.sum() >= least and all(map(widened(reach).item, self._goals))
            is_clear &= all(reach[goal] for goal in self._goals if safe[goal])
            if is_clear and is_doorway(level.tiles, cell):
                level.tiles[cell], wanted = Tile.WALL, wanted - 1
                level.secret_doors.add(cell)
            else:
                safe[cell] = level.tile(cell) != Tile.WALL
        self._survey()


def _drawn_layout(squares: Mapping[Cell, Square]) -> Layout:
    """The layout of a whole drawn map. It gets a wall round it if its edge is open."""
    width, height = size_of(squares)
    is_open = any(
        square.tile != "wall" and (x in (0, width - 1) or y in (0, height - 1))
        for (x, y), square in squares.items()
    )
    margin = int(is_open)
    tiles = np.full((width + 2 * margin, height + 2 * margin), Tile.WALL, dtype=np.uint8)
    return Layout(tiles, [], [(margin, margin)], {})
