"""Renders a screen as an image, with the same glyphs as the window."""

from functools import cache

import numpy as np
from PIL import Image
from tcod.console import Console

from cruor.ui.font.tiles import USUAL_HEIGHT, Tiles

_tiles = cache(Tiles)


def picture_of(console: Console, cell_height: int = USUAL_HEIGHT) -> Image.Image:
    """Returns an image of a console made by `new_console`. A cell is half as wide as it is tall."""
    tiles = _tiles(cell_height)
    numbers = tiles.numbers(console)
    size = console.width * tiles.width, console.height * tiles.height
    mask = np.stack(tiles.masks)[numbers].swapaxes(1, 2).reshape(size[::-1])
    fg, bg = (
        Image.fromarray(colours.swapaxes(0, 1)).resize(size, Image.Resampling.NEAREST)
        for colours in (console.fg, console.bg)
    )
    return Image.composite(fg, bg, Image.fromarray(mask))
