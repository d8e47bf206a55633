"""The grid of cells in a window: their size, their number and their glyphs."""

from contextlib import suppress
from math import ceil
from pathlib import Path

import numpy as np
from tcod.cffi import ffi, lib
from tcod.console import Console
from tcod.context import Context
from tcod.tileset import Tileset

from cruor.rules.places import Cell
from cruor.ui import palette
from cruor.ui.font.face import FontError
from cruor.ui.font.tiles import Tiles
from cruor.ui.scene import MIN_HEIGHT, MIN_WIDTH

_FIRST_COLUMNS, _FIRST_ROWS = 100, 30
#: A letter's width, as a share of the font's size; and the least that can be read, in pixels.
_LETTER_WIDTH, _NARROWEST = 0.6, 4
#: tcod draws nothing for the code of a space, so tiles are given the codes after it.
_FIRST_CODE = ord(" ") + 1


class Pane:
    def __init__(self, context: Context, font: Path | None, font_size: int) -> None:
        assert context.sdl_window is not None
        self._context, self._window = context, context.sdl_window
        #: The user's font, if the bundled one had to stand in for it.
        self.bad_font: Path | None = None
        self.set_font(font, font_size)
        room_x, room_y = self._room()
        self._window.size = self._points(
            min(_FIRST_COLUMNS, room_x // self._tiles.width),
            min(_FIRST_ROWS, room_y // self._tiles.height),
        )
        self._window.position = lib.SDL_WINDOWPOS_CENTERED, lib.SDL_WINDOWPOS_CENTERED
        self._window.show()
        self._window.start_text_input(autocorrect=False)

    def set_font(self, font: Path | None, font_size: int) -> None:
        self._font, self._font_size = font, font_size
        self.reset_zoom()

    def reset_zoom(self) -> None:
        scale = lib.SDL_GetWindowDisplayScale(self._window.p) or 1
        self._cut_tiles(round(self._font_size * _LETTER_WIDTH * scale))

    def zoom(self, steps: int) -> None:
        self._cut_tiles(self._tiles.width + steps)

    def toggle_full_screen(self) -> None:
        # Where the system refuses, the window stays as it is.
        with suppress(RuntimeError):
            self._window.fullscreen = not self._window.fullscreen

    def size(self) -> tuple[int, int]:
        pixels = ffi.new("int[2]")
        lib.SDL_GetWindowSizeInPixels(self._window.p, pixels, pixels + 1)
        return max(pixels[0] // self._tiles.width, 1), max(pixels[1] // self._tiles.height, 1)

    def cell_at(self, x: float, y: float) -> Cell:
        """The nearest cell to a place of the mouse, which a drag can take outside the window."""
        columns, rows = self.size()
        column = int(x * self._density / self._tiles.width)
        row = int(y * self._density / self._tiles.height)
        return max(0, min(column, columns - 1)), max(0, min(row, rows - 1))

    def show(self, console: Console) -> None:
        shown = Console(console.width, console.height)
        shown.rgba[...] = console.rgba.T
        shown.ch[...] = self._tiles.numbers(console) + _FIRST_CODE
        for number in range(len(self._tileset), len(self._tiles.masks)):
            mask = self._tiles.masks[number]
            self._tileset[number + _FIRST_CODE] = np.dstack([np.full_like(mask, 255)] * 3 + [mask])
        self._context.present(
            shown,
            keep_aspect=True,
            integer_scaling=True,
            clear_color=palette.BACKGROUND,
            align=(0, 0),
        )

    def _cut_tiles(self, width: int) -> None:
        """They are never so large that the game's smallest screen wouldn't fit the display."""
        room_x, room_y = self._room()
        height = 2 * max(min(width, room_x // MIN_WIDTH, room_y // MIN_HEIGHT // 2), _NARROWEST)
        try:
            self._tiles, self.bad_font = Tiles(height, self._font), None
        except FontError:
            self._tiles, self.bad_font = Tiles(height), self._font
        self._tileset = Tileset(self._tiles.width, self._tiles.height)
        self._context.change_tileset(self._tileset)
        # The window grows if it must, before the game can find it too small.
        self._window.min_size = self._points(MIN_WIDTH, MIN_HEIGHT)
        lib.SDL_SyncWindow(self._window.p)

    def _room(self) -> tuple[int, int]:
        """The part of the display that a window may cover, in pixels."""
        bounds = ffi.new("SDL_Rect*")
        lib.SDL_GetDisplayUsableBounds(lib.SDL_GetDisplayForWindow(self._window.p), bounds)
        return int(bounds.w * self._density), int(bounds.h * self._density)

    def _points(self, columns: int, rows: int) -> tuple[int, int]:
        """The size of window that holds so many cells."""
        width, height = max(columns, 1) * self._tiles.width, max(rows, 1) * self._tiles.height
        return ceil(width / self._density), ceil(height / self._density)

    @property
    def _density(self) -> float:
        """Pixels to a point, in which SDL gives places and sizes."""
        return float(lib.SDL_GetWindowPixelDensity(self._window.p)) or 1.0
