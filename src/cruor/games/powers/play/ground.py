"""Endless terrain, generated from 3D noise whose third axis is time."""

from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cruor.games.powers.play.noise import noise
from cruor.rules.projectiles.bodies import CELL_HEIGHT
from cruor.rules.world import Cell

_CHUNK = 32
#: How many chunks a layer caches: several times as many as one step uses.
MOST_CHUNKS = 64


class Tile(IntEnum):
    FLOOR = 0
    WALL = 1
    HOLE = 2


@dataclass(frozen=True, slots=True)
class Layer:
    """The terrain at one moment.

    A save stores these numbers, so that editing a mod can't change a cell without warning.
    """

    seed: int
    scale: int
    time: float
    #: From 0 to 100: how much of the noise's peaks become walls, and of its troughs holes.
    roughness: float
    _chunks: dict[Cell, bytes] = field(default_factory=dict, compare=False, repr=False)

    NUMBERS = ("seed", "scale", "time", "roughness")

    def area(self, left: int, top: int, width: int, height: int) -> NDArray[np.uint8]:
        """Returns the tiles of a rectangle, indexed [x, y]."""
        # This is called every frame. Rounding out to whole chunks lets the cache survive scrolling.
        x, y = left % _CHUNK, top % _CHUNK
        across, down = (size + -size % _CHUNK for size in (x + width, y + height))
        return _generate_cached(self, left - x, top - y, across, down)[
            x : x + width, y : y + height
        ]

    def tile(self, x: int, y: int) -> int:
        key = x // _CHUNK, y // _CHUNK
        chunk = self._chunks.get(key)
        if chunk is None:
            if len(self._chunks) >= MOST_CHUNKS:
                self._chunks.clear()
            tiles = _generate(self, key[0] * _CHUNK, key[1] * _CHUNK, _CHUNK, _CHUNK)
            chunk = self._chunks[key] = tiles.tobytes()
        return chunk[x % _CHUNK * _CHUNK + y % _CHUNK]


def _generate(layer: Layer, left: int, top: int, width: int, height: int) -> NDArray[np.uint8]:
    xs = np.arange(left, left + width) / layer.scale
    ys = np.arange(top, top + height) * CELL_HEIGHT / layer.scale
    heights = noise(layer.seed, xs, ys, layer.time)
    level = 1 - layer.roughness / 100
    tiles = np.select([heights > level, heights < -level], [Tile.WALL, Tile.HOLE], Tile.FLOOR)
    return tiles.astype(np.uint8)


_generate_cached = lru_cache(maxsize=8)(_generate)
