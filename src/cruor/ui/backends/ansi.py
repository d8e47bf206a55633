"""Turns a console into the escape codes that change the last frame into it."""

from collections.abc import Callable, Iterable
from colorsys import rgb_to_hsv
from functools import lru_cache, partial
from itertools import product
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
from cruor.ui.colour_schemes import contrast, legible
from cruor.ui.text_layout import width_of

#: The SGR ("select graphic rendition") parameters for the foreground and the background.
Pen: TypeAlias = tuple[str, str]
#: Neighbouring cells of one row and one pen: the first one's number, and their codes.
_Stretch: TypeAlias = tuple[int, list[int]]

_HIDE_CURSOR, _SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"

_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)
_GREY_LEVELS = (0, *range(8, 248, 10))
_CUBE: list[Colour] = list(product(_CUBE_LEVELS, _CUBE_LEVELS, _CUBE_LEVELS))
_GREYS = [(level, level, level) for level in _GREY_LEVELS[1:]]
_STRONG_DIM_COLOURS = [one for one in _CUBE if palette.is_dim(one) and min(one) == 0 < max(one)]
#: The number of each of the 256 colours, except the first 16, which the theme sets.
_INDICES = {one: n for n, one in enumerate([*_CUBE, *_GREYS], start=16)}
#: A background keeps its hue if its channels differ by this much, and by this share of the highest.
_LEAST_CHROMA, _STRONG_SATURATION = 44, 0.55
#: The contrast that rounding may not take a glyph below, and the margins to try for it.
_READABLE, _MARGINS = 3, (1, 1.2, 1.5, 2)

_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE = range(8)
_INK_CODE, _PAPER_CODE, _BRIGHT_INK = 30, 40, 90
#: Each basic colour, under the degree at which its hues end. Orange and brown count as yellow.
_HUES = {20: _RED, 75: _YELLOW, 160: _GREEN, 205: _CYAN, 255: _BLUE, 335: _MAGENTA, 361: _RED}
_LEAST_SATURATION = 0.25
#: Below these, a glyph gets the darker form of its colour. Dark red and blue are too hard to read.
_LEAST_VIVID = {_WHITE: 200, _YELLOW: 170, _GREEN: 170, _CYAN: 170}

_SPACE, _LAST_ASCII = ord(" "), ord("~")
#: Beyond this many, an escape code is no longer than backspaces.
_MOST_BACKSPACES = 3
#: A relative jump of up to this many bytes is shorter than most absolute ones.
_SHORT_JUMP = 7
_RGB_BITS = 0xFFFFFF
#: Equals no character and no colour.
_UNKNOWN = _RGB_BITS + 1
#: With more changed cells than this, the painter looks for rows that have only moved.
_WORTH_SCROLLING = 150
#: Rows that have moved are one block if they are this near. Of several blocks, the lowest counts.
_MOST_ROWS_APART = 3
#: The layers of a frame, which is indexed [layer, y, x].
_CODE, _INK, _PAPER = range(3)


def _full(ink: Colour, paper: Colour) -> Pen:
    return "38;2;{};{};{}".format(*ink), "48;2;{};{};{}".format(*paper)


def _indexed(ink: Colour, paper: Colour) -> Pen:
    shown = _nearest_dim(paper) if palette.is_dim(paper) else _nearest(paper)
    if shown != palette.BACKGROUND:
        # Rounding both colours can lose contrast, so the glyph moves away until it has it again.
        wanted = min(contrast(ink, paper), _READABLE)
        tries = (legible(ink, shown, wanted * margin) for margin in _MARGINS)
        ink = next((one for one in tries if contrast(_nearest(one), shown) >= wanted), ink)
    return f"38;5;{_INDICES[_nearest(ink)]}", f"48;5;{_INDICES[shown]}"


@lru_cache(maxsize=4096)
def _nearest(colour: Colour) -> Colour:
    red, green, blue = (min(_CUBE_LEVELS, key=lambda level: abs(level - one)) for one in colour)
    return min((red, green, blue), _nearest_grey(colour), key=partial(dist, colour))


def _nearest_grey(colour: Colour) -> Colour:
    level = min(_GREY_LEVELS, key=lambda one: abs(one - sum(colour) / 3))
    return level, level, level


def _nearest_dim(colour: Colour) -> Colour:
    """Keeps the hue of a strong dim colour, and makes a weak one grey.

    The 256 have so few dim colours that the nearest would turn one pool blue, green and purple.
    """
    hue, saturation, value = rgb_to_hsv(*colour)
    if saturation < _STRONG_SATURATION or saturation * value < _LEAST_CHROMA:
        return _nearest_grey(colour)

    def difference(other: Colour) -> tuple[float, float]:
        turn = abs(rgb_to_hsv(*other)[0] - hue)
        return min(turn, 1 - turn), dist(other, colour)

    return min(_STRONG_DIM_COLOURS, key=difference)


def _basic(ink: Colour, paper: Colour) -> Pen:
    """Choose of 16 colours by hue and brightness, since the nearest to most dim ones is black."""
    if not palette.is_dim(paper):
        return str(_INK_CODE + _BLACK), str(_PAPER_CODE + _hue(paper))
    hue = _hue(ink)
    if palette.is_dim(ink):
        # In most themes only grey looks dim. Red is kept, so that remembered blood shows.
        code = _INK_CODE + _RED if hue == _RED else _BRIGHT_INK + _BLACK
    else:
        code = _INK_CODE + hue if max(ink) < _LEAST_VIVID.get(hue, 0) else _BRIGHT_INK + hue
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
        self._is_ascii = is_ascii
        self._pen_of = lru_cache(maxsize=4096)(partial(_pen, colours))
        self._shown: NDArray[Any] | None = None
        self._pen: Pen = ("", "")
        #: Where the cursor shows, or None while it is hidden.
        self._cursor: Cell | None = None

    def forget(self) -> None:
        """Forget what is on the screen, so that the next frame is sent in full."""
        self._shown = None

    def paint(self, console: CursorConsole) -> str:
        frame, shown = self._frame(console), self._shown
        if shown is None or shown.shape != frame.shape:
            self._pen, self._cursor = ("", ""), None
            codes, changed = f"{_HIDE_CURSOR}\x1b[m", np.ones(frame.shape[1:], dtype=bool)
        else:
            codes, changed = "", _differences(shown, frame)
            if np.count_nonzero(changed) > _WORTH_SCROLLING and (codes := _scroll(shown, frame)):
                changed = _differences(shown, frame)
        codes += self._cells(frame, _with_gaps(changed, frame))
        self._shown = frame
        was_at, self._cursor = self._cursor, console.cursor
        if not codes and self._cursor == was_at:
            return ""
        # The cursor is hidden while it paints, or it would flicker across the screen.
        hide = "" if was_at is None else _HIDE_CURSOR
        show = "" if self._cursor is None else _go_to(*self._cursor) + _SHOW_CURSOR
        return hide + codes + show

    def _cells(self, frame: NDArray[Any], changed: NDArray[np.bool_]) -> str:
        """Returns the codes that draw the changed cells."""
        stretches, width = self._stretches(frame, changed), changed.shape[1]
        sent: list[str] = []
        at, (held_ink, held_paper) = None, self._pen
        for pen in _in_cheap_order(stretches, self._pen_of(0, 0)[1]):
            ink, paper = pen[0] or held_ink, pen[1]
            if paper != held_paper:
                sent.append(f"\x1b[{paper}m" if ink == held_ink else f"\x1b[{ink};{paper}m")
            elif ink != held_ink:
                sent.append(f"\x1b[{ink}m")
            held_ink, held_paper = ink, paper
            for place, glyphs in stretches[pen]:
                sent.append(_jump(at, place, width))
                last, at = glyphs[-1], place + len(glyphs)
                if last >= FIRST_CLUSTER:
                    # Terminals disagree about the width of marks, so its cells are blanked first.
                    sent += " " * width_of(text_of(last)), _jump(None, place, width), text_of(last)
                else:
                    sent += map(chr, glyphs)
                # They also disagree about wide characters, and about the last column.
                if (
                    at % width == 0
                    or last >= FIRST_CLUSTER
                    or (last > _LAST_ASCII and _is_wide(last))
                ):
                    at = None
        self._pen = held_ink, held_paper
        return "".join(sent)

    def _stretches(
        self, frame: NDArray[Any], changed: NDArray[np.bool_]
    ) -> dict[Pen, list[_Stretch]]:
        """Returns the stretches of changed cells, by their pens.

        A space joins the stretch before it, if it can. Otherwise its foreground is "", for any.
        """
        stretches: dict[Pen, list[_Stretch]] = {}
        places, width = changed.ravel().nonzero()[0], changed.shape[1]
        cells = frame.reshape(len(frame), -1).take(places, axis=1)
        glyphs: list[int] = []
        following = last_fg = last_bg = -1
        for place, code, fg, bg in zip(places.tolist(), *cells.tolist(), strict=True):
            is_same = bg == last_bg and (fg == last_fg or code == _SPACE)
            if (
                is_same
                and place == following
                and WIDE_TAIL < code < FIRST_CLUSTER
                and place % width
            ):
                glyphs.append(code)
                following += 1
            elif code != WIDE_TAIL:
                pen, glyphs, last_fg, last_bg = self._pen_of(fg, bg), [code], fg, bg
                if code == _SPACE:
                    pen, last_fg = ("", pen[1]), -1
                stretches.setdefault(pen, []).append((place, glyphs))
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


def _in_cheap_order(pens: Iterable[Pen], plain: str) -> list[Pen]:
    """Orders pens so that most differ from the one before in only one of their two colours."""
    # Text has many foregrounds on the plain background, and the map many backgrounds for each
    # foreground. So text comes first, and then the map by foreground.
    return sorted(pens, key=lambda pen: (pen[1] != plain, pen))


def _jump(start: int | None, goal: int, width: int) -> str:
    """Returns a short code that moves the cursor. Cells are numbered row by row.

    `start` is None if the cursor's place isn't known.
    """
    y, x = divmod(goal, width)
    if start is None:
        return _go_to(x, y)
    relative = _shift(x - start % width, y - start // width)
    return relative if len(relative) <= _SHORT_JUMP else _go_to(x, y)


@lru_cache(maxsize=16384)
def _go_to(x: int, y: int) -> str:
    return f"\x1b[{y + 1};{x + 1}H"


@lru_cache(maxsize=4096)
def _shift(dx: int, dy: int) -> str:
    def move(cells: int, forwards: str, backwards: str) -> str:
        count = abs(cells) if abs(cells) > 1 else ""
        return f"\x1b[{count}{forwards if cells > 0 else backwards}" if cells else ""

    across = "\b" * -dx if -_MOST_BACKSPACES <= dx < 0 else move(dx, "C", "D")
    return across + move(dy, "B", "A")


def _differences(old: NDArray[Any], new: NDArray[Any]) -> NDArray[np.bool_]:
    glyphs, inks, papers = old != new
    changed: NDArray[np.bool_] = glyphs | inks | papers
    return changed


def _with_gaps(changed: NDArray[np.bool_], frame: NDArray[Any]) -> NDArray[np.bool_]:
    """Adds each space between two changed cells, as it is shorter to send than to jump over."""
    is_space, papers = frame[_CODE, :, 1:-1] == _SPACE, frame[_PAPER]
    is_free = is_space & (papers[:, 1:-1] == papers[:, :-2])
    changed[:, 1:-1] |= is_free & changed[:, :-2] & changed[:, 2:]
    return changed


def _scroll(old: NDArray[Any], new: NDArray[Any]) -> str:
    """Returns the codes that scroll a block of whole rows up, as in a log, if that saves bytes.

    It changes `old` to match. Terminals disagree about the colour of the rows that come in, so
    those are marked as unknown.
    """
    before, after = ([row.tobytes() for row in one[_CODE]] for one in (old, new))
    moved: dict[int, list[int]] = {}
    for y, row in enumerate(after):
        # A row that occurs several times, such as an empty one, is no sign of where rows went.
        if row in before[y + 1 :] and before.count(row) == 1:
            rows = moved.setdefault(before.index(row) - y, [])
            if rows and y - rows[-1] > _MOST_ROWS_APART:
                rows.clear()
            rows.append(y)
    if not moved:
        return ""
    distance, rows = max(moved.items(), key=lambda one: len(one[1]))
    top, bottom = rows[0], rows[-1] + distance + 1
    block = old[:, top:bottom]
    scrolled = np.full_like(block, _UNKNOWN)
    scrolled[:, :-distance] = block[:, distance:]
    costs = (np.count_nonzero(_differences(one, new[:, top:bottom])) for one in (scrolled, block))
    if next(costs) >= next(costs):
        return ""
    block[...] = scrolled
    return f"\x1b[{top + 1};{bottom}r\x1b[{bottom}H" + "\x1bD" * distance + "\x1b[r"


def _respell(frame: NDArray[Any]) -> None:
    codes = frame[_CODE]
    for y in np.flatnonzero(((codes > _LAST_ASCII) | (codes == WIDE_TAIL)).any(axis=1)):
        letters, columns = respell("".join(text_of(code)[0] for code in codes[y].tolist()))
        frame[:, y] = frame[:, y, columns]
        codes[y] = list(letters.encode("ascii"))


def _blank_split_characters(codes: NDArray[Any]) -> None:
    """Blank what is left of a double-width character when a box has covered the other half."""
    wide = _wide_among(codes[codes > _LAST_ASCII].tobytes())
    if not wide and codes.min() != WIDE_TAIL:
        return
    heads, tails = np.isin(codes, wide), codes == WIDE_TAIL
    whole = heads[:, :-1] & tails[:, 1:]
    heads[:, :-1] &= ~whole
    tails[:, 1:] &= ~whole
    codes[heads | tails] = _SPACE


@lru_cache(maxsize=16)
def _wide_among(codes: bytes) -> list[int]:
    """Cached, since most frames have the same borders and bars as the one before."""
    return list(filter(_is_wide, set(np.frombuffer(codes, np.uint32).tolist())))


@lru_cache(maxsize=4096)
def _is_wide(code: int) -> bool:
    return width_of(text_of(code)) == 2


def _pen(colours: Colours, ink: int, paper: int) -> Pen:
    return PENS[colours](_unpacked(ink), _unpacked(paper))


def _unpacked(colour: int) -> Colour:
    red, green, blue = colour.to_bytes(3, "little")
    return red, green, blue
