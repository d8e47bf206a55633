"""The ground, drawn in one go. A cell that is about to change has a glyph of its own."""

import numpy as np

from cruor.games.powers.play.field import Field
from cruor.games.powers.play.ground import Tile
from cruor.ui import palette
from cruor.ui.canvas import Canvas

_DEPTHS, _RIM = (20, 20, 70), (70, 35, 0)
_FLOOR = ord(" "), palette.FAINT, palette.BACKGROUND
_WALL = ord("▓"), palette.FAINT, palette.BACKGROUND
_HOLE = ord("~"), palette.MANA, _DEPTHS
_RISING = ord(":"), palette.FAINT, palette.BACKGROUND
_CRUMBLING = ord("%"), palette.FAINT, palette.BACKGROUND
_SINKING = ord("!"), palette.WARNING, _RIM
_CLOSING = ord("="), palette.MANA, _DEPTHS
#: By what a cell is, and then by what it will be: floor, wall or hole.
_LOOKS = [
    [_FLOOR, _RISING, _SINKING],
    [_CRUMBLING, _WALL, _SINKING],
    [_CLOSING, _CLOSING, _HOLE],
]
#: The player stays in the middle, so dots on the floor show the motion.
_DOTS_ACROSS, _DOTS_DOWN = 12, 3


def draw_ground(canvas: Canvas, field: Field, left: int, top: int) -> None:
    rectangle = left, top, canvas.width, canvas.height
    now, coming = field.layer.area(*rectangle), field.coming.area(*rectangle)
    looks = np.array(_LOOKS, dtype=canvas.cells.dtype)
    # Layer by layer, since numpy copies whole records slowly.
    for layer in ("ch", "fg", "bg"):
        canvas.cells[layer] = np.concatenate(looks[layer]).take(now * len(Tile) + coming, axis=0)
    xs, ys = np.ogrid[left : left + canvas.width, top : top + canvas.height]
    staggered = xs + ys // _DOTS_DOWN * (_DOTS_ACROSS // 2)
    is_dot = (ys % _DOTS_DOWN == 0) & (staggered % _DOTS_ACROSS == 0)
    canvas.cells["ch"][is_dot & (now == Tile.FLOOR) & (coming == Tile.FLOOR)] = ord("·")
