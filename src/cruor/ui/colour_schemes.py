"""The colour schemes that a player can choose. Each recolours a finished frame.

Dim colours stay dim and bright ones stay bright, because brightness distinguishes remembered cells
from visible ones.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import TypeAlias

import numpy as np
from tcod.console import Console

from cruor.rules.definitions import Colour
from cruor.runs.settings.settings import Palette
from cruor.ui.palette import LEAST_BRIGHT, is_dim, scaled

#: A foreground and a background colour.
Pair: TypeAlias = tuple[Colour, Colour]

#: The replacement for each primary colour ("r") and each mix of two ("rg").
Hues: TypeAlias = Mapping[str, Colour]
#: For red-green colour blindness: red shifts to orange and green to blue.
_RED_GREEN: Hues = {
    "r": (255, 40, 0),
    "rg": (220, 255, 0),
    "g": (0, 75, 255),
    "gb": (35, 75, 255),
    "b": (0, 0, 255),
    "rb": (255, 175, 120),
}
#: For blue-yellow colour blindness: cyan shifts away from blue, and purple from pink.
_BLUE_YELLOW: Hues = {
    "r": (255, 0, 0),
    "rg": (255, 245, 0),
    "g": (35, 255, 0),
    "gb": (0, 255, 210),
    "b": (0, 0, 255),
    "rb": (65, 0, 255),
}

_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_LIGHTEST_DIM = (LEAST_BRIGHT - 1,) * 3
#: WCAG's contrast ratios: the enhanced and the usual one for text, and the minimum for graphics.
_BRIGHT_CONTRAST, _TEXT_CONTRAST, _DIM_CONTRAST = 7, 4.5, 3
#: A colour is adjusted in few steps, so that similar cells share one and it is sent once.
_STEPS = 8


def recolour(console: Console, palette: Palette) -> None:
    if palette is Palette.NORMAL:
        return
    cells = np.zeros((*console.ch.shape, 8), np.uint8)
    cells[..., :3], cells[..., 3:6] = console.fg, console.bg
    # Pack each pair of colours into one integer, to find the few distinct pairs quickly.
    numbers, where = np.unique(cells.view(np.uint64)[..., 0], return_inverse=True)
    pairs = numbers.view(np.uint8).reshape(-1, 8).tolist()
    new = [recoloured(tuple(one[:3]), tuple(one[3:6]), palette) for one in pairs]
    colours = np.array(new, np.uint8)[where]
    console.fg[...], console.bg[...] = colours[:, :, 0], colours[:, :, 1]


@lru_cache(maxsize=8192)
def recoloured(fg: Colour, bg: Colour, palette: Palette) -> Pair:
    return _PALETTES[palette](fg, bg)


def contrast(one: Colour, other: Colour) -> float:
    """Returns the WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=4096)
def legible(fg: Colour, bg: Colour, ratio: float) -> Colour:
    """Lightens or darkens a glyph's colour until it has this contrast, if it can.

    On a dim background a dim glyph stays dim, and a bright one bright.
    """
    if is_dim(bg):
        return _towards(fg, _LIGHTEST_DIM if is_dim(fg) else _WHITE, bg, ratio)
    return _towards(fg, max(_BLACK, _WHITE, key=partial(contrast, bg)), bg, ratio)


@lru_cache(maxsize=4096)
def _luminance(colour: Colour) -> float:
    parts = (part / 255 for part in colour)
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _with_hues(hues: Hues, fg: Colour, bg: Colour) -> Pair:
    new_fg, new_bg = _rehued(fg, hues), _rehued(bg, hues)
    if bg == _BLACK:
        return new_fg, new_bg
    # A new hue can be much lighter or darker, so the glyph gets back the contrast that it had.
    return legible(new_fg, new_bg, min(contrast(fg, bg), _TEXT_CONTRAST)), new_bg


def _rehued(colour: Colour, hues: Hues) -> Colour:
    """Splits a colour into grey, a mix of two primaries and one primary, and replaces the hues."""
    (least, absent), (middle, _), (most, main) = sorted(zip(colour, "rgb", strict=True))
    red, green, blue = (
        least + ((middle - least) * shared + (most - middle) * alone) / 255
        for shared, alone in zip(hues["rgb".replace(absent, "")], hues[main], strict=True)
    )
    return scaled((red, green, blue), most)


def _with_contrast(fg: Colour, bg: Colour) -> Pair:
    if not is_dim(bg):
        return _BLACK, _towards(bg, _WHITE, _BLACK, _BRIGHT_CONTRAST)
    if fg == bg:
        return fg, bg
    if is_dim(fg):
        bg = scaled(bg, max(bg) / 3)
        return _towards(fg, _LIGHTEST_DIM, bg, _DIM_CONTRAST), bg
    bg = scaled(bg, max(bg) * 0.6)
    fg = scaled(fg, (max(fg) + 255) / 2)
    return _towards(fg, _WHITE, bg, _BRIGHT_CONTRAST), bg


def _towards(colour: Colour, limit: Colour, against: Colour, ratio: float) -> Colour:
    """Moves a colour towards a limit just enough to reach the contrast ratio."""
    for step in range(_STEPS):
        red, green, blue = (
            part + (end - part) * step // _STEPS for part, end in zip(colour, limit, strict=True)
        )
        if contrast((red, green, blue), against) >= ratio:
            return red, green, blue
    return limit


_PALETTES: dict[Palette, Callable[[Colour, Colour], Pair]] = {
    Palette.NORMAL: lambda fg, bg: (fg, bg),
    Palette.RED_GREEN: partial(_with_hues, _RED_GREEN),
    Palette.BLUE_YELLOW: partial(_with_hues, _BLUE_YELLOW),
    Palette.HIGH_CONTRAST: _with_contrast,
}
