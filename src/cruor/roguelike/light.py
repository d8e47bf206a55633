"""The coloured light that terrain gives off. It is only drawn: `sight.py` has what it shows."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.level import Level
from cruor.roguelike.sight import shadowcast
from cruor.rules.world import Cell, distance


def light_near(level: Level, eye: Cell, sight: int) -> NDArray[np.float64]:
    """Returns each cell's red, green and blue light (0 to 255), from the sources near `eye`."""
    light = np.zeros((level.width, level.height, 3))
    transparent = level.transparent
    for terrain, cells in level.cells_with.items():
        if terrain.light is None:
            continue
        radius, colour = terrain.light
        for x, y in cells:
            if distance(eye, (x, y)) <= sight + radius:
                left, top = max(x - radius, 0), max(y - radius, 0)
                area = slice(left, x + radius + 1), slice(top, y + radius + 1)
                clear = transparent[area]
                glow = _glow(clear.tobytes(), clear.shape, (x - left, y - top), radius)
                # Take the brighter of two lights, not their sum, so a wide fire doesn't turn white.
                np.maximum(light[area], glow[..., None] * colour, out=light[area])
    return light


@lru_cache(maxsize=512)
def _glow(clear: bytes, shape: tuple[int, ...], source: Cell, radius: int) -> NDArray[np.float64]:
    x, y = np.indices(shape)
    dx, dy = x - source[0], y - source[1]
    brightness = (1 - np.sqrt(dx * dx + dy * dy) / (radius + 1)).clip(0)
    return np.asarray(shadowcast(clear, shape, source) * brightness)
