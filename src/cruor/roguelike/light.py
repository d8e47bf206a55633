"""The coloured light that terrain gives off. It is only drawn: `sight.py` has what it shows."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.level import Level
from cruor.roguelike.sight import shadowcast
from cruor.rules.definitions import Colour
from cruor.rules.world import Cell

#: Light falls off in this many steps, since each colour on the screen costs bytes to send.
_STEPS = 4


def light_on(level: Level, area: tuple[slice, slice]) -> NDArray[np.uint8] | None:
    """Returns the red, green and blue light on each cell of an area; or None, with no source near.

    A source that is out of view lights no wall, since it may be behind it.
    """
    columns, rows = area
    sources = [
        (x, y, *terrain.light)
        for terrain, cells in level.cells_with.items()
        if terrain.light is not None
        for x, y in cells
        if columns.start - terrain.light[0] <= x < columns.stop + terrain.light[0]
        and rows.start - terrain.light[0] <= y < rows.stop + terrain.light[0]
    ]
    if not sources:
        return None
    light, transparent = np.zeros((level.width, level.height, 3), np.uint8), level.transparent
    for x, y, radius, colour in sources:
        left, top = max(x - radius, 0), max(y - radius, 0)
        square = slice(left, x + radius + 1), slice(top, y + radius + 1)
        clear, is_in_view = transparent[square], level.visible.item(x, y)
        glow = _glow(clear.tobytes(), clear.shape, (x - left, y - top), radius, colour, is_in_view)
        # Take the brighter of two lights, not their sum, so a wide fire doesn't turn white.
        np.maximum(light[square], glow, out=light[square])
    return light[area]


@lru_cache(maxsize=512)
def _glow(
    clear: bytes,
    shape: tuple[int, ...],
    source: Cell,
    radius: int,
    colour: Colour,
    lights_walls: bool,
) -> NDArray[np.uint8]:
    x, y = np.indices(shape)
    dx, dy = x - source[0], y - source[1]
    brightness = np.round((1 - np.sqrt(dx * dx + dy * dy) / (radius + 1)).clip(0) * _STEPS) / _STEPS
    brightness *= shadowcast(clear, shape, source)
    if not lights_walls:
        brightness *= np.frombuffer(clear, dtype=bool).reshape(shape)
    return np.asarray(brightness[..., None] * colour, dtype=np.uint8)
