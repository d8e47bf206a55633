"""Many single cells, gathered and then drawn at once, which is faster."""

import numpy as np

from cruor.rules.ground import Colour
from cruor.rules.places import Cell
from cruor.ui.canvas import Canvas

_NO_PAPER = (-1, -1, -1)
#: A mark's numbers: x, y, the glyph's code, and three for each of its colours.
_LENGTH = 9


class Marks:
    """Its cells are a map's, of which the canvas shows the part from `corner` on."""

    def __init__(self, canvas: Canvas, corner: Cell) -> None:
        self._canvas, self._corner = canvas, corner
        self._numbers: list[int] = []

    def put(self, cell: Cell, glyph: str, ink: Colour, paper: Colour = _NO_PAPER) -> None:
        """A later mark hides an earlier one. With no paper, the cell keeps its own."""
        self._numbers += (*cell, ord(glyph), *ink, *paper)

    def draw(self) -> None:
        """Draw what has been put, and forget it."""
        canvas = self._canvas
        marks = np.array(self._numbers, dtype=np.int64).reshape(-1, _LENGTH)
        self._numbers = []
        marks[:, :2] -= self._corner
        is_shown = (marks[:, :2] >= 0) & (marks[:, :2] < (canvas.width, canvas.height))
        marks = marks[is_shown.all(axis=1)]
        canvas.cells["ch"][marks[:, 0], marks[:, 1]] = marks[:, 2]
        canvas.cells["fg"][marks[:, 0], marks[:, 1]] = marks[:, 3:6]
        marks = marks[marks[:, 6] >= 0]
        canvas.cells["bg"][marks[:, 0], marks[:, 1]] = marks[:, 6:]
