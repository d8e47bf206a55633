"""Draws the field: the ships, their fields of view and wakes, shots and explosions."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cruor.games.arena.play.duel import DAMAGE, LOSS, Duel
from cruor.games.arena.play.geometry import along
from cruor.games.arena.play.ship import LETTERS, Ship
from cruor.rules.definitions import Colour
from cruor.rules.world import Cell
from cruor.runs.realtime import Cue
from cruor.ui import palette
from cruor.ui.canvas import Canvas

#: The arrow for each direction, clockwise from up.
_NOSES = "↑↗→↘↓↙←↖"
#: How far ahead of the ship its arrow is drawn, in columns. A row counts as two.
_NOSE_LENGTH = 1.45
#: The glyph for the edge of each ship's view. They differ so that colour isn't needed.
_VIEW_EDGES = "·'"
_VIEW_TINT, _EDGE_TINT = 0.13, 0.5
#: The lengths of a ship's wake and a shot's tail, in cycles of movement.
_WAKE_CYCLES, _TAIL_CYCLES = 12, 3
#: For each kind of explosion: its duration in cycles, and its final radius in field units.
_BLASTS = {DAMAGE: (10, 35), LOSS: (30, 90)}
_SPARKS = 16


def colour_of(number: int) -> Colour:
    return (palette.MANA, palette.WARNING)[number]


class FieldView:
    def __init__(self, canvas: Canvas, duel: Duel) -> None:
        """The canvas should be twice as wide as it is high, which looks square."""
        self._canvas, self._duel, self._size = canvas, duel, duel.arena.size

    def draw(self, *, with_views: bool) -> None:
        duel = self._duel
        for ship in duel.ships if with_views else ():
            self._draw_view(ship)
        for ship in duel.ships:
            is_boosted = ship.stride > ship.speed
            wake = along(ship.direction, ship.stride * _WAKE_CYCLES)
            self._trail(ship.x, ship.y, *wake, "≈" if is_boosted else "•", colour_of(ship.number))
        for cue in duel.cues:
            self._draw_blast(cue)
        for shot in duel.shots:
            body, colour = shot.body, colour_of(shot.owner.number)
            back = min(body.travelled / duel.arena.shot.speed, _TAIL_CYCLES)
            self._trail(body.x, body.y, body.dx * back, body.dy * back, ".", colour)
            self._canvas.put(*self.cell(body.x, body.y), body.glyph, body.projectile.colour)
        for ship in duel.ships:
            self._draw_nose(ship)
        for ship in duel.ships:
            hull = ord(LETTERS[ship.number]), palette.BACKGROUND, colour_of(ship.number)
            self._canvas.cells[self.cell(ship.x, ship.y)] = hull

    def cell(self, x: float, y: float) -> Cell:
        width, height = self._canvas.width, self._canvas.height
        return int(x * width // self._size) % width, int(y * height // self._size) % height

    def _draw_view(self, ship: Ship) -> None:
        cells, size, colour = self._canvas.cells, self._size, colour_of(ship.number)
        across, down = _centres(self._canvas.width, self._canvas.height, size)
        dx, dy = (across - ship.x + size / 2) % size, (down - ship.y + size / 2) % size
        dx, dy = dx - size / 2, dy - size / 2
        off_course = (np.degrees(np.arctan2(dx, -dy)) - ship.direction + 180) % 360 - 180
        seen = (np.hypot(dx, dy) <= ship.stat("sight")) & (
            2 * np.abs(off_course) <= ship.arena.ship.view
        )
        within = [np.roll(seen, step, axis) for step in (-1, 1) for axis in (0, 1)]
        edge = seen & ~np.logical_and.reduce(within)
        tinted = cells["bg"][seen].astype(int) + palette.dimmed(colour, _VIEW_TINT)
        cells["bg"][seen] = np.minimum(tinted, 255)
        cells["ch"][edge] = ord(_VIEW_EDGES[ship.number])
        cells["fg"][edge] = palette.dimmed(colour, _EDGE_TINT)

    def _trail(self, x: float, y: float, dx: float, dy: float, glyph: str, colour: Colour) -> None:
        """Draws a trail from (x, y) backwards along the move (dx, dy)."""
        marks = int(max(abs(dx), abs(dy) / 2) * self._canvas.width / self._size)
        for mark in range(1, marks + 1):
            share = mark / marks
            self._canvas.put(*self.cell(x - dx * share, y - dy * share), glyph, colour)

    def _draw_blast(self, cue: Cue) -> None:
        (lasts, reach), (x, y) = _BLASTS[cue.kind], cue.cell
        share = (self._duel.steps - cue.step + 1) / lasts
        glyph, colour = ("#", palette.BAD) if cue.kind == LOSS else ("+", palette.TITLE)
        for spark in range(_SPARKS) if share <= 1 else ():
            dx, dy = along(360 * spark / _SPARKS, reach * share)
            self._canvas.put(*self.cell(x + dx, y + dy), glyph, colour)

    def _draw_nose(self, ship: Ship) -> None:
        glyph = _NOSES[round(ship.direction / 360 * len(_NOSES)) % len(_NOSES)]
        (x, y), (dx, dy) = self.cell(ship.x, ship.y), along(ship.direction, _NOSE_LENGTH)
        x, y = (x + round(dx)) % self._canvas.width, (y + round(dy / 2)) % self._canvas.height
        self._canvas.put(x, y, glyph, palette.TEXT)


@lru_cache(maxsize=2)
def _centres(width: int, height: int, size: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Returns the field coordinates of the middle of each column and each row."""
    columns, rows = np.ogrid[:width, :height]
    return (columns + 0.5) * size / width, (rows + 0.5) * size / height
