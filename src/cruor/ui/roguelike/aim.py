"""A cursor for choosing a cell, with its line of fire. It needs only a `Level`, and no game."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from cruor.roguelike.level import Level, Tile
from cruor.rules.definitions import Colour
from cruor.rules.projectiles.geometry import clearest_line
from cruor.rules.world import Cell, distance
from cruor.ui import palette
from cruor.ui.input import MOVE_KEYS
from cruor.ui.roguelike.level_view import MapWindow

T = TypeVar("T")
_PATH_GLYPH, _AIM_GLYPH = "*", "X"
CURSOR_TINT: Colour = (110, 80, 0)


def next_after(current: T, choices: Sequence[T]) -> T:
    """Returns the choice that Tab goes to: the next, or else the first."""
    return choices[(choices.index(current) + 1) % len(choices) if current in choices else 0]


class Aim:
    def __init__(self, level: Level, origin: Cell, reach: int, targets: Sequence[Cell]) -> None:
        """It starts on the first of `targets`, and Tab goes through them."""
        self._level, self._origin, self._reach, self._targets = level, origin, reach, targets
        self.cell = targets[0] if targets else origin

    @property
    def is_aimed(self) -> bool:
        return self.cell != self._origin

    def is_in_reach(self, cell: Cell) -> bool:
        return self._level.is_on_map(cell) and distance(self._origin, cell) <= self._reach

    def steer(self, key: str) -> None:
        """Handles Tab and the movement keys."""
        if key == "tab" and self._targets:
            self.cell = next_after(self.cell, self._targets)
        elif key in MOVE_KEYS:
            (x, y), (dx, dy) = self.cell, MOVE_KEYS[key]
            if self.is_in_reach((x + dx, y + dy)):
                self.cell = x + dx, y + dy

    def draw_line(self, window: MapWindow, seen: Mapping[Cell, bool], *, takes_walls: bool) -> None:
        """Draws the line of fire, bright as far as a shot would get. It needs no colour.

        `seen` has the cell of each creature in sight, with whether a shot passes it.
        """
        line = clearest_line(self._origin, self.cell, self._is_known_wall)
        is_clear = is_reached = True
        for cell in line.cells():
            is_reached = is_clear and (takes_walls or not self._is_known_wall(cell))
            is_clear = is_clear and not self._is_known_wall(cell)
            if cell in seen:
                is_clear = is_clear and seen[cell]
            elif is_clear:
                window.put(cell, _PATH_GLYPH, palette.KEY)
            elif not self._is_known_wall(cell):
                window.put(cell, ":", palette.FAINT)
        if self.is_aimed:
            window.put(self.cell, _AIM_GLYPH, palette.KEY if is_reached else palette.BAD)
        window.tint(self.cell, CURSOR_TINT)

    def _is_known_wall(self, cell: Cell) -> bool:
        spot = self._level.known_spot(cell)
        is_blocked = any(terrain.blocks_movement for terrain, _ in spot.ground)
        return is_blocked or spot.tile in (Tile.WALL, Tile.DOOR)
