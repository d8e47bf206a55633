"""Turns a console into the escape codes that change the last frame into it."""

from collections.abc import Callable
from colorsys import rgb_to_hsv
from functools import lru_cache
from math import dist
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cruor.rules.definitions import Colour
from cruor.rules.world import Cell
from cruor.runs.settings.settings import Colours
from cruor.ui import palette
from cruor.ui.backends.transliteration import respell
from cruor.ui.canvas import FIRST_CLUSTER, WIDE_TAIL, CursorConsole, text_of
from cruor.ui.text_layout import width_of

#: The SGR ("select graphic rendition") parameters for the foreground and the background.
Pen: TypeAlias = tuple[str, str]
#: Neighbouring cells of one row and one pen: the first one's column, their row, and their codes.
_Stretch: TypeAlias = tuple[int, int, list[int]]

_HIDE_CURSOR, _SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"

_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)
_CUBE_START, _GREYS_START, _GREY_COUNT = 16, 232, 24

_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE = range(8)
_INK_CODE, _PAPER_CODE, _BRIGHT_INK = 30, 40, 90
#: Each basic colour, under the degree at which its hues end. Orange and brown count as yellow.
_HUES = {20: _RED, 75: _YELLOW, 160: _GREEN, 205: _CYAN, 255: _BLUE, 335: _MAGENTA, 361: _RED}
_LEAST_SATURATION = 0.25
_LEAST_WHITE = 200

_SPACE, _LAST_ASCII = ord(" "), ord("~")
#: Beyond this many, an escape code is no longer than backspaces.
_MOST_BACKSPACES = 3
_RGB_BITS = 0xFFFFFF
#: The layers of a frame, which is indexed [layer, y, x].
_CODE, _INK, _PAPER = range(3)


def _full(ink: Colour, paper: Colour) -> Pen:
    return "38;2;{};{};{}".format(*ink), "48;2;{};{};{}".format(*paper)


def _indexed(ink: Colour, paper: Colour) -> Pen:
    return f"38;5;{_nearest_index(ink)}", f"48;5;{_nearest_index(paper)}"


def _nearest_index(colour: Colour) -> int:
    """Returns the nearest of the 256 colours, except the first 16, which the theme sets."""
    steps = [min(range(6), key=lambda step: abs(_CUBE_LEVELS[step] - part)) for part in colour]
    grey = min(max(round((sum(colour) / 3 - 8) / 10), 0), _GREY_COUNT - 1)
    if dist(colour, [8 + 10 * grey] * 3) < dist(colour, [_CUBE_LEVELS[step] for step in steps]):
        return _GREYS_START + grey
    return _CUBE_START + 36 * steps[0] + 6 * steps[1] + steps[2]


def _basic(ink: Colour, paper: Colour) -> Pen:
    """Choose of 16 colours by hue and brightness, since the nearest to most dim ones is black."""
    if not palette.is_dim(paper):
        return str(_INK_CODE + _BLACK), str(_PAPER_CODE + _hue(paper))
    hue = _hue(ink)
    if palette.is_dim(ink):
        # In most themes only grey looks dim. Red is kept, so that remembered blood shows.
        code = _INK_CODE + _RED if hue == _RED else _BRIGHT_INK + _BLACK
    else:
        code = _INK_CODE + hue if hue == _WHITE and max(ink) < _LEAST_WHITE else _BRIGHT_INK + hue
    return str(code), str(_PAPER_CODE + _BLACK)


def _hue(colour: Colour) -> int:
    hue, saturation, _ = rgb_to_hsv(*colour)
    if saturation < _LEAST_SATURATION:
        return _WHITE
    return next(basic for end, basic in _HUES.items() if hue * 360 < end)


def _none(ink: Colour, paper: Colour) -> Pen:
    """No colour: text is plain, dim cells faint, others bold, and light backgrounds reversed."""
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


class Painter:
    """Sends only the cells that have changed, grouped by colour.

    A change of colour costs up to 36 bytes and a jump of the cursor about 5, so it is cheaper to
    send all the cells of one colour together than to go row by row.
    """

    def __init__(self, colours: Colours, *, is_ascii: bool = False) -> None:
        self._colours, self._is_ascii = colours, is_ascii
        self._shown: NDArray[Any] | None = None
        self._pen: Pen = ("", "")
        #: Where the cursor shows, or None while it is hidden.
        self._cursor: Cell | None = None

    def forget(self) -> None:
        """Forget what is on the screen, so that the next frame is sent in full."""
        self._shown = None

    def paint(self, console: CursorConsole) -> str:
        frame = self._frame(console)
        if self._shown is None or self._shown.shape != frame.shape:
            self._pen, self._cursor = ("", ""), None
            everything = np.ones(frame.shape[1:], dtype=bool)
            codes = f"{_HIDE_CURSOR}\x1b[m{self._cells(frame, everything)}"
        else:
            glyphs, inks, papers = frame != self._shown
            codes = self._cells(frame, glyphs | inks | papers)
        self._shown = frame
        was_at, self._cursor = self._cursor, console.cursor
        if not codes and self._cursor == was_at:
            return ""
        # The cursor is hidden while it paints, or it would flicker across the screen.
        hide = "" if was_at is None else _HIDE_CURSOR
        show = "" if self._cursor is None else _jump(None, self._cursor) + _SHOW_CURSOR
        return hide + codes + show

    def _cells(self, frame: NDArray[Any], changed: NDArray[np.bool_]) -> str:
        """Returns the codes that draw the changed cells."""
        codes: list[str] = []
        at: Cell | None = None
        for (paper, ink), stretches in sorted(self._stretches(frame, changed).items()):
            self._pen, change = _switch_pen(self._pen, (ink or self._pen[0], paper))
            codes.append(change)
            for x, y, glyphs in stretches:
                codes.append(_jump(at, (x, y)))
                if glyphs[0] >= FIRST_CLUSTER:
                    # Terminals disagree about the width of marks, so its cells are blanked first.
                    cluster, at = text_of(glyphs[0]), None
                    codes += " " * width_of(cluster), _jump(None, (x, y)), cluster
                    continue
                codes += map(chr, glyphs)
                # They also disagree about wide characters, and about the last column.
                end = x + len(glyphs)
                at = None if end == changed.shape[1] or _is_wide(glyphs[-1]) else (end, y)
        return "".join(codes)

    def _stretches(
        self, frame: NDArray[Any], changed: NDArray[np.bool_]
    ) -> dict[tuple[str, str], list[_Stretch]]:
        """Returns the stretches of changed cells, by the codes of their background and foreground.

        A space joins the stretch before it, if it can. Otherwise its foreground is "", for any.
        """
        places, width = changed.ravel().nonzero()[0], changed.shape[1]
        cells = frame.reshape(len(frame), -1).take(places, axis=1)
        stretches: dict[tuple[str, str], list[_Stretch]] = {}
        glyphs: list[int] = []
        following, last_ink, last_paper = -1, "", ""
        for place, code, fg, bg in zip(places.tolist(), *cells.tolist(), strict=True):
            if code == WIDE_TAIL:
                continue
            ink, paper = _pen(self._colours, fg, bg)
            joins = place == following and place % width and code < FIRST_CLUSTER
            if not (joins and paper == last_paper and (ink == last_ink or code == _SPACE)):
                glyphs, last_ink, last_paper = [], "" if code == _SPACE else ink, paper
                y, x = divmod(place, width)
                stretches.setdefault((paper, last_ink), []).append((x, y, glyphs))
            glyphs.append(code)
            following = place + 1 if code < FIRST_CLUSTER else -1
        return stretches

    def _frame(self, console: CursorConsole) -> NDArray[Any]:
        # A cell is three 32-bit words: its character, its foreground and its background.
        cells = np.ascontiguousarray(console.rgba.T).view(np.uint32)
        layers = cells.reshape(console.height, console.width, 3).transpose(2, 0, 1)
        # No character needs more bits than a colour does.
        frame: NDArray[Any] = np.bitwise_and(layers, _RGB_BITS, order="C")
        if self._is_ascii:
            _respell(frame)
        else:
            _blank_split_characters(frame[_CODE])
        # A space has no visible foreground, so a change of that colour needn't be sent.
        frame[_INK][frame[_CODE] == _SPACE] = 0
        return frame


@lru_cache(maxsize=4096)
def _switch_pen(held: Pen, wanted: Pen) -> tuple[Pen, str]:
    """Returns the next pen, and the escape code that switches to it."""
    changes = ";".join(new for new, old in zip(wanted, held, strict=True) if new != old)
    return wanted, f"\x1b[{changes}m" if changes else ""


def _jump(start: Cell | None, goal: Cell) -> str:
    """Returns the shortest code that moves the cursor. `start` is None if that isn't known."""
    x, y = goal
    absolute = f"\x1b[{y + 1};{x + 1}H"
    if start is None:
        return absolute
    relative = _shift(x - start[0], y - start[1])
    return relative if len(relative) < len(absolute) else absolute


@lru_cache(maxsize=4096)
def _shift(dx: int, dy: int) -> str:
    def move(cells: int, forwards: str, backwards: str) -> str:
        count = abs(cells) if abs(cells) > 1 else ""
        return f"\x1b[{count}{forwards if cells > 0 else backwards}" if cells else ""

    across = "\b" * -dx if -_MOST_BACKSPACES <= dx < 0 else move(dx, "C", "D")
    return across + move(dy, "B", "A")


def _respell(frame: NDArray[Any]) -> None:
    codes = frame[_CODE]
    for y in np.flatnonzero(((codes > _LAST_ASCII) | (codes == WIDE_TAIL)).any(axis=1)):
        letters, columns = respell("".join(text_of(code)[0] for code in codes[y].tolist()))
        frame[:, y] = frame[:, y, columns]
        codes[y] = list(letters.encode("ascii"))


def _blank_split_characters(codes: NDArray[Any]) -> None:
    """Blank what is left of a double-width character when a box has covered the other half."""
    wide = list(filter(_is_wide, set(codes[codes > _LAST_ASCII].tolist())))
    if not wide and np.count_nonzero(codes == WIDE_TAIL) == 0:
        return
    heads, tails = np.isin(codes, wide), codes == WIDE_TAIL
    whole = heads[:, :-1] & tails[:, 1:]
    heads[:, :-1] &= ~whole
    tails[:, 1:] &= ~whole
    codes[heads | tails] = _SPACE


@lru_cache(maxsize=4096)
def _is_wide(code: int) -> bool:
    return width_of(text_of(code)) == 2


@lru_cache(maxsize=4096)
def _pen(colours: Colours, ink: int, paper: int) -> Pen:
    return PENS[colours](_unpacked(ink), _unpacked(paper))


def _unpacked(colour: int) -> Colour:
    red, green, blue = colour.to_bytes(3, "little")
    return red, green, blue
