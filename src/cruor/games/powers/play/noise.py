"""Simplex noise in three dimensions, which gives the same bits on every machine.

Space is divided into tetrahedra, and each of their corners has a gradient. The noise at a point is
the sum of four corners' gradients, each fading with distance. It takes only + - * and rounding
down, a whole array at a time, so no compiler or processor can round it differently.

A save holds the seed and not the ground, so any change to the results moves saved games' walls.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]

#: The lattice repeats after this many corners along each axis.
_PERIOD = 256
#: The factors that convert space to the lattice of cubes (six tetrahedra each), and back.
_SKEW, _UNSKEW = 1 / 3, 1 / 6
#: The square of the distance at which a corner stops counting.
_REACH = 0.6
#: These make a feature about one unit wide, and bring the sum to between -1 and 1.
_FREQUENCY, _AMPLITUDE = 0.5, 32
#: Vectors to the middles of a cube's 12 edges, with 4 repeated to make 16. One row per axis.
_GRADIENTS = np.array(
    [
        [1, -1, 1, -1, 1, -1, 1, -1, 0, 0, 0, 0, 1, 0, -1, 0],
        [1, 1, -1, -1, 0, 0, 0, 0, 1, -1, 1, -1, 1, -1, 1, -1],
        [0, 0, 0, 0, 1, 1, -1, -1, 1, 1, -1, -1, 0, 1, 0, -1],
    ],
    dtype=np.float64,
)


@lru_cache(maxsize=4)
def _shuffled(seed: int) -> NDArray[np.int64]:
    """Returns the numbers below the period, in the order that picks each corner's gradient."""
    # numpy guarantees RandomState's sequence. Saved seeds rely on skipping 768 numbers.
    draws = np.random.RandomState(seed).randint(2**32, size=4 * _PERIOD, dtype=np.uint32)
    order = list(range(_PERIOD))
    for place, draw in zip(reversed(range(_PERIOD)), draws[3 * _PERIOD :].tolist(), strict=True):
        other = draw % _PERIOD
        order[place], order[other] = order[other], order[place]
    return np.array(order, dtype=np.int64)


def noise(seed: int, xs: Numbers, ys: Numbers, z: float) -> Numbers:
    """Returns the noise at each x and y, indexed [x, y]. It lies between -1 and 1."""
    order = _shuffled(seed % 2**32)
    point = xs[:, None] * _FREQUENCY, ys * _FREQUENCY, z * _FREQUENCY
    skew = (point[0] + point[1] + point[2]) * _SKEW
    cube = [np.floor(along + skew) for along in point]
    unskew = (cube[0] + cube[1] + cube[2]) * _UNSKEW
    dx, dy, dz = (along - (start - unskew) for along, start in zip(point, cube, strict=True))
    i, j, k = (start.astype(np.int64) for start in cube)
    # From the cube's first corner to its last, the tetrahedron steps along one axis at a time,
    # beginning with that in which the point is farthest in. These are each axis's turn, from 0.
    turns = 1 * (dy > dx) + (dz > dx), 1 * (dx >= dy) + (dz > dy), 1 * (dx >= dz) + (dy >= dz)

    total = np.zeros(skew.shape)
    for corner in range(4):
        di, dj, dk = (turn < corner for turn in turns)
        back = corner * _UNSKEW
        x, y, z_off = dx - di + back, dy - dj + back, dz - dk + back
        pick = order[(k + dk) & (_PERIOD - 1)]
        pick = order[(j + dj + pick) & (_PERIOD - 1)]
        pick = order[(i + di + pick) & (_PERIOD - 1)]
        across, down, onward = _GRADIENTS.take(pick & 15, axis=1)
        weight = np.maximum(_REACH - x * x - y * y - z_off * z_off, 0)
        weight *= weight
        total += weight * weight * (across * x + down * y + onward * z_off)
    return total * _AMPLITUDE
