"""Maps tower coordinates to the screen. A larger screen shows the same rows, scaled up."""

import math
from dataclasses import dataclass

from cruor.games.tower.physics import COLUMNS, VIEW_ROWS
from cruor.rules.definitions import Colour
from cruor.rules.projectiles.bodies import Point
from cruor.ui.canvas import Canvas
from cruor.ui.input import Mouse

WALL_WIDTH, _SIDEBAR_WIDTH, _GUTTER = 2, 26, 1
#: One extra row below the view holds the flames.
_ROWS = VIEW_ROWS + 1


@dataclass(frozen=True, slots=True)
class Camera:
    #: The tower including its walls, the space between the walls, and the sidebar.
    whole: Canvas
    shaft: Canvas
    sidebar: Canvas
    scale: float
    #: The height of the screen's lower edge, in the tower's rows.
    bottom: int

    @classmethod
    def of(cls, canvas: Canvas, bottom: int) -> "Camera":
        fixed = 2 * WALL_WIDTH + _GUTTER + _SIDEBAR_WIDTH
        scale = min(canvas.height / _ROWS, (canvas.width - fixed) / COLUMNS)
        width, height = round(COLUMNS * scale), round(_ROWS * scale)
        left, top = (canvas.width - fixed - width) // 2, (canvas.height - height) // 2
        whole = canvas.part(left, top, width + 2 * WALL_WIDTH, height)
        sidebar = canvas.part(left + whole.width + _GUTTER, top, _SIDEBAR_WIDTH, height)
        return cls(whole, whole.part(WALL_WIDTH, 0, width), sidebar, scale, bottom)

    @property
    def thickness(self) -> int:
        """How many screen lines one row fills."""
        return int(self.scale)

    def line(self, row: float) -> int:
        """Returns the screen line just below a height.

        The lower edge and the row are rounded separately, so that everything scrolls together.
        """
        return round((self.bottom + VIEW_ROWS) * self.scale) - round(row * self.scale)

    def half_line(self, height: float) -> int:
        """Like `line`, but in half lines."""
        row = math.floor(height)
        low, high = self.line(row), self.line(row + 1)
        return 2 * low - round(2 * (low - high) * (height - row))

    def columns(self, x: float, width: int = 1) -> range:
        """Returns the screen columns covered by something of this width, centred on `x`."""
        size = round(width * self.scale)
        left = math.floor((x + 0.5) * self.scale - size / 2 + 0.5)
        return range(left, left + size)

    def point_under(self, mouse: Mouse) -> Point:
        x = (mouse.x - self.shaft.left + 0.5) / self.scale - 0.5
        return x, (mouse.y - self.shaft.top + 0.5 - self.line(0)) / self.scale - 0.5

    def paint(self, x: int, y: int, glyphs: str, fg: Colour, bg: Colour | None = None) -> None:
        """Writes glyphs in the shaft, clipped to it."""
        start, end = max(x, 0), min(x + len(glyphs), self.shaft.width)
        if start < end and 0 <= y < self.shaft.height:
            cells = self.shaft.cells[start:end, y]
            cells["ch"], cells["fg"] = [ord(one) for one in glyphs[start - x : end - x]], fg
            if bg is not None:
                cells["bg"] = bg


def repeated(pattern: str, width: int, shift: int = 0) -> str:
    start = shift % len(pattern)
    return (pattern * (width // len(pattern) + 2))[start : start + width]
