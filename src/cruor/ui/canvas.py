"""The drawing surface: a rectangular view of a console that clips what is drawn on it."""

from __future__ import annotations

import struct
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from cruor.rules.definitions import Colour
from cruor.rules.world import Cell
from cruor.ui import palette
from cruor.ui.input import Mouse
from cruor.ui.text_layout import cell_width, clusters, shorten, width_of

#: The code stored in the cell after a double-width character.
WIDE_TAIL = 0
#: A console's cell: its code, and two colours that each end in an alpha of 255.
_CELL = struct.Struct("=i8B")
PACKED_CELL = np.dtype(f"V{_CELL.size}")
Span: TypeAlias = tuple[str, Colour]
#: A cell holds one code, so each cluster (a letter with combining marks) is assigned a code beyond
#: the end of Unicode.
FIRST_CLUSTER = sys.maxunicode + 1
_clusters: list[str] = []

_KEEP_BACKGROUND = (-1, -1, -1)
#: `Marks` stores this many numbers for each glyph: x, y, the code, and two RGB colours.
_NUMBERS_PER_MARK = 9


@cache
def code_of(cluster: str) -> int:
    """Returns the code that a cell stores for a character and any combining marks on it."""
    if len(cluster) == 1:
        return ord(cluster)
    _clusters.append(cluster)
    return FIRST_CLUSTER + len(_clusters) - 1


def text_of(code: int) -> str:
    """Returns the text that a cell's code stands for: the inverse of `code_of`."""
    return chr(code) if code < FIRST_CLUSTER else _clusters[code - FIRST_CLUSTER]


def packed_cell(glyph: str, colour: Colour, background: Colour) -> bytes:
    """Returns a whole cell as `Canvas.packed` holds it."""
    return _CELL.pack(ord(glyph), *colour, 255, *background, 255)


class CursorConsole(Console):
    """A console that also says where a terminal's cursor rests, which screen readers follow."""

    #: The cursor's cell. With None, the cursor is hidden.
    cursor: Cell | None = None


def new_console(width: int, height: int) -> CursorConsole:
    """Returns a blank console, indexed [x, y] like a level."""
    width, height = max(width, 1), max(height, 1)
    # Passing in a buffer avoids the two slow clears that Console would otherwise do.
    blank = packed_cell(" ", palette.TEXT, palette.BACKGROUND)
    cells = np.frombuffer(bytearray(blank * (width * height)), dtype=Console.DTYPE)
    return CursorConsole(width, height, order="F", buffer=cells.reshape(height, width).T)


def console_lines(console: Console) -> list[str]:
    return _lines(console.ch)


def _lines(codes: NDArray[Any]) -> list[str]:
    rows = codes.T.tolist()
    return ["".join(text_of(code) for code in row if code != WIDE_TAIL).rstrip() for row in rows]


@dataclass(frozen=True, slots=True)
class Canvas:
    """A rectangle of a console. Coordinates are relative to its top left cell."""

    #: A view of the console's `rgb` array, so drawing here changes the console.
    cells: NDArray[Any]
    #: The screen position of the top left cell.
    left: int = 0
    top: int = 0
    #: The console whose cursor `place_cursor` moves. Without one, that does nothing.
    console: CursorConsole | None = None

    @classmethod
    def of(cls, console: CursorConsole) -> Canvas:
        """Returns a canvas that covers the whole console."""
        return cls(console.rgb, console=console)

    @classmethod
    def blank(cls, width: int, height: int) -> Canvas:
        """Returns a canvas on a new console, which no screen shows."""
        return cls.of(new_console(width, height))

    def lines(self) -> list[str]:
        """Returns its rows as text, without trailing spaces."""
        return _lines(self.cells["ch"])

    @property
    def width(self) -> int:
        return int(self.cells.shape[0])

    @property
    def height(self) -> int:
        return int(self.cells.shape[1])

    @property
    def packed(self) -> NDArray[np.void]:
        """The same cells, each as one value. They are far quicker to copy than field by field."""
        return self.cells.view(PACKED_CELL)

    def part(self, x: int, y: int, width: int | None = None, height: int | None = None) -> Canvas:
        """Returns a sub-rectangle, clipped to this one. An omitted size extends to the edge."""
        right = None if width is None else max(x + width, 0)
        bottom = None if height is None else max(y + height, 0)
        x, y = max(x, 0), max(y, 0)
        return Canvas(self.cells[x:right, y:bottom], self.left + x, self.top + y, self.console)

    def place_cursor(self, x: int, y: int) -> None:
        """Rests the terminal's cursor on a cell, if that is on this canvas. The last call wins."""
        if self.console is not None and 0 <= x < self.width and 0 <= y < self.height:
            self.console.cursor = self.left + x, self.top + y

    def under(self, mouse: Mouse) -> Cell | None:
        """Returns the mouse's position on this canvas, or None if it is outside."""
        x, y = mouse.x - self.left, mouse.y - self.top
        return (x, y) if 0 <= x < self.width and 0 <= y < self.height else None

    def fill(self, glyph: str = " ", colour: Colour = palette.TEXT) -> None:
        """Covers the canvas with one glyph. A cursor that it covers is hidden."""
        self.packed[...] = packed_cell(glyph, colour, palette.BACKGROUND)
        if self.console is not None and self.console.cursor is not None:
            x, y = self.console.cursor
            if 0 <= x - self.left < self.width and 0 <= y - self.top < self.height:
                self.console.cursor = None

    def shade(self, background: Colour) -> None:
        """Sets every cell's background. What is written afterwards keeps it."""
        self.cells["bg"] = background

    def put(self, x: int, y: int, glyph: str, colour: Colour) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.cells["ch"][x, y] = ord(glyph)
            self.cells["fg"][x, y] = colour

    def write(self, x: int, y: int, text: str, colour: Colour = palette.TEXT) -> int:
        """Writes as much of one line as fits, and returns the column after it."""
        width, height = self.cells.shape
        if not 0 <= y < height or x >= width:
            return x
        while x < 0 and text:
            x, text = x + cell_width(text[0]), text[1:]
        codes, fg = _encode_line(text, width - x, tuple(colour))
        line = self.cells[x : x + len(codes), y]
        line["ch"], line["fg"] = codes, fg
        return x + len(codes)

    def write_spans(self, x: int, y: int, spans: Iterable[Span]) -> int:
        for text, colour in spans:
            x = self.write(x, y, text, colour)
        return x

    def write_lines(self, lines: Iterable[Iterable[Span]]) -> None:
        """Writes lines of coloured spans, one to a row, from the top left."""
        for y, line in enumerate(lines):
            self.write_spans(0, y, line)

    def write_right(self, y: int, text: str, colour: Colour = palette.TEXT) -> int:
        """Writes right-aligned text, and returns the column where it starts."""
        x = max(self.width - width_of(text), 0)
        self.write(x, y, text, colour)
        return x

    def bar(self, x: int, y: int, width: int, value: int, most: int, colour: Colour) -> None:
        """Draws a progress bar, which is empty only at 0 and full only at the maximum."""
        value = max(value, 0)
        filled = width if value >= most > 0 else min(-(-width * value // max(most, 1)), width - 1)
        self.write_spans(x, y, [("█" * filled, colour), ("░" * (width - filled), palette.RULE)])

    def frame(self, title: str, footer: str = "") -> Canvas:
        """Clears the canvas, draws a border, and returns the area inside it."""
        self.fill()
        inner = "─" * (self.width - 2)
        self.write(0, 0, f"┌{inner}┐", palette.RULE)
        self.write(0, self.height - 1, f"└{inner}┘", palette.RULE)
        for x in (0, self.width - 1):
            self.part(x, 1, 1, self.height - 2).fill("│", palette.RULE)
        edges = self.part(2, 0, self.width - 4)
        edges.write(0, 0, f" {title} ", palette.TITLE)
        if footer:
            edges.write(0, self.height - 1, f" {footer} ", palette.FAINT)
        return self.part(2, 1, self.width - 4, self.height - 2)


@lru_cache(maxsize=1024)
def _encode_line(text: str, width: int, colour: Colour) -> tuple[NDArray[Any], NDArray[Any]]:
    """Returns a line's cell codes and colour as arrays. Cached, as most text repeats each frame."""
    shown = shorten(text, width)
    if shown.isascii() and shown.isprintable():
        codes = list(shown.encode())
    else:
        cells = ((code_of(one), WIDE_TAIL)[: width_of(one)] for one in clusters(shown))
        codes = [code for cell in cells for code in cell]
    return np.array(codes, dtype=np.intc), np.array(colour, dtype=np.uint8)


class Marks:
    """Collects many glyphs and draws them in one batch.

    Positions are map cells. `corner` is the map cell at the canvas's top left.
    """

    def __init__(self, canvas: Canvas, corner: Cell) -> None:
        self._canvas, self._corner = canvas, corner
        self._numbers: list[int] = []

    def put(self, cell: Cell, glyph: str, fg: Colour, bg: Colour = _KEEP_BACKGROUND) -> None:
        """Queues a glyph, over any earlier one. Without `bg`, the background is unchanged."""
        self._numbers += (*cell, ord(glyph), *fg, *bg)

    def draw(self) -> None:
        """Draws the queued glyphs, and empties the queue."""
        canvas = self._canvas
        marks = np.array(self._numbers, dtype=np.int64).reshape(-1, _NUMBERS_PER_MARK)
        self._numbers = []
        marks[:, :2] -= self._corner
        is_shown = (marks[:, :2] >= 0) & (marks[:, :2] < (canvas.width, canvas.height))
        marks = marks[is_shown.all(axis=1)]
        canvas.cells["ch"][marks[:, 0], marks[:, 1]] = marks[:, 2]
        canvas.cells["fg"][marks[:, 0], marks[:, 1]] = marks[:, 3:6]
        marks = marks[marks[:, 6] >= 0]
        canvas.cells["bg"][marks[:, 0], marks[:, 1]] = marks[:, 6:]
