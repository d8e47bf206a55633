"""The codes that show an ink on a paper, with as many colours as the terminal has.

With any colours at all the paper is painted too, so the terminal's own background doesn't matter.
"""

from collections.abc import Callable
from colorsys import rgb_to_hsv
from math import dist
from typing import TypeAlias

from cruor.rules.ground import Colour
from cruor.runs.settings import Colours
from cruor.ui import palette

#: The parameters of "select graphic rendition" for the ink, and for the paper.
Pen: TypeAlias = tuple[str, str]

_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)
_CUBE_START, _GREYS_START, _GREY_COUNT = 16, 232, 24

_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE = range(8)
_INK, _PAPER, _BRIGHT_INK = 30, 40, 90
#: Each basic colour, under the degree at which its hues end. Orange and brown count as yellow.
_HUES = {20: _RED, 75: _YELLOW, 160: _GREEN, 205: _CYAN, 255: _BLUE, 335: _MAGENTA, 361: _RED}
_LEAST_SATURATION = 0.25
_LEAST_WHITE = 200


def _full(ink: Colour, paper: Colour) -> Pen:
    return "38;2;{};{};{}".format(*ink), "48;2;{};{};{}".format(*paper)


def _indexed(ink: Colour, paper: Colour) -> Pen:
    return f"38;5;{_nearest_index(ink)}", f"48;5;{_nearest_index(paper)}"


def _nearest_index(colour: Colour) -> int:
    """Never one of the first sixteen, which each theme sets as it likes."""
    steps = [min(range(6), key=lambda step: abs(_CUBE_LEVELS[step] - part)) for part in colour]
    grey = min(max(round((sum(colour) / 3 - 8) / 10), 0), _GREY_COUNT - 1)
    if dist(colour, [8 + 10 * grey] * 3) < dist(colour, [_CUBE_LEVELS[step] for step in steps]):
        return _GREYS_START + grey
    return _CUBE_START + 36 * steps[0] + 6 * steps[1] + steps[2]


def _basic(ink: Colour, paper: Colour) -> Pen:
    """By hue and brightness, since the nearest colour to most dim ones is black."""
    if not palette.is_dim(paper):
        return str(_INK + _BLACK), str(_PAPER + _hue(paper))
    hue = _hue(ink)
    if palette.is_dim(ink):
        # In most themes only grey looks dim. Red is kept, so that remembered blood shows.
        code = _INK + _RED if hue == _RED else _BRIGHT_INK + _BLACK
    else:
        code = _INK + hue if hue == _WHITE and max(ink) < _LEAST_WHITE else _BRIGHT_INK + hue
    return str(code), str(_PAPER + _BLACK)


def _hue(colour: Colour) -> int:
    hue, saturation, _ = rgb_to_hsv(*colour)
    if saturation < _LEAST_SATURATION:
        return _WHITE
    return next(basic for end, basic in _HUES.items() if hue * 360 < end)


def _none(ink: Colour, paper: Colour) -> Pen:
    """Text is plain, what is dim is faint, and the rest is bold. A light paper is reversed."""
    if not palette.is_dim(paper):
        return "22", "7"
    if ink in (palette.TEXT, palette.FAINT):
        return "22", "27"
    return "22;2" if palette.is_dim(ink) else "22;1", "27"


PENS: dict[Colours, Callable[[Colour, Colour], Pen]] = {
    Colours.FULL: _full,
    Colours.INDEXED: _indexed,
    Colours.BASIC: _basic,
    Colours.NONE: _none,
}
