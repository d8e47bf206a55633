"""Turns a console into the escape codes that change the last frame into it."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from cruor.rules.ground import Colour
from cruor.runs.settings import Colours
from cruor.ui.backends.colours import PENS, Pen
from cruor.ui.backends.transliteration import respell
from cruor.ui.canvas import FIRST_CLUSTER, WIDE_TAIL, text_of
from cruor.ui.measure import width_of

_SPACE, _LAST_ASCII = ord(" "), ord("~")
_RGB_BITS = 0xFFFFFF
#: The layers of a frame, which is indexed [layer, y, x].
_CODE, _INK, _PAPER = range(3)


class Painter:
    def __init__(self, colours: Colours, *, is_ascii: bool = False) -> None:
        self._colours, self._is_ascii = colours, is_ascii
        self._shown: NDArray[Any] | None = None
        self._pen: Pen = ("", "")

    def forget(self) -> None:
        """The screen can't be trusted any more, so the next frame is sent whole."""
        self._shown = None

    def paint(self, console: Console) -> str:
        frame = self._frame(console)
        codes: list[str] = []
        if self._shown is None or self._shown.shape != frame.shape:
            changed = np.ones(frame.shape[1:], dtype=bool)
            codes.append("\x1b[m")
            self._pen = ("", "")
        else:
            glyphs, inks, papers = frame != self._shown
            changed = glyphs | inks | papers
        self._shown = frame

        places, width = changed.ravel().nonzero()[0], console.width
        cells = frame.reshape(len(frame), -1).take(places, axis=1)
        row = column = -1
        for place, code, ink, paper in zip(places.tolist(), *cells.tolist(), strict=True):
            y, x = divmod(place, width)
            if code == WIDE_TAIL:
                # Terminals disagree about some widths, so the next cell is sent with its place.
                row = -1
                continue
            if y != row:
                codes.append(f"\x1b[{y + 1};{x + 1}H")
            elif x != column:
                codes.append(f"\x1b[{x - column}C")
            pen = _pen(self._colours, ink, paper)
            if pen != self._pen:
                self._pen, change = _take_up(self._pen, pen, code != _SPACE)
                codes.append(change)
            if code < FIRST_CLUSTER:
                codes.append(chr(code))
                row, column = y, x + 1
            else:
                # Terminals disagree about the width of marks too, so its cells are blanked first.
                cluster, row = text_of(code), -1
                codes.append(f"{' ' * width_of(cluster)}\x1b[{y + 1};{x + 1}H{cluster}")
        return "".join(codes)

    def _frame(self, console: Console) -> NDArray[Any]:
        # A cell is three 32-bit words: its character, its ink and its paper.
        cells = np.ascontiguousarray(console.rgba.T).view(np.uint32)
        layers = cells.reshape(console.height, console.width, 3).transpose(2, 0, 1)
        # No character needs more bits than a colour does.
        frame: NDArray[Any] = np.bitwise_and(layers, _RGB_BITS, order="C")
        if self._is_ascii:
            _respell(frame)
        else:
            _mend_halves(frame[_CODE])
        # A space shows no ink, so its ink never makes it a changed cell.
        frame[_INK][frame[_CODE] == _SPACE] = 0
        return frame


@lru_cache(maxsize=4096)
def _take_up(held: Pen, wanted: Pen, needs_ink: bool) -> tuple[Pen, str]:
    """The pen that is held next, and the code that changes to it."""
    pen = wanted if needs_ink else (held[0], wanted[1])
    changes = ";".join(new for new, old in zip(pen, held, strict=True) if new != old)
    return pen, f"\x1b[{changes}m" if changes else ""


def _respell(frame: NDArray[Any]) -> None:
    codes = frame[_CODE]
    for y in np.flatnonzero(((codes > _LAST_ASCII) | (codes == WIDE_TAIL)).any(axis=1)):
        letters, columns = respell("".join(text_of(code)[0] for code in codes[y].tolist()))
        frame[:, y] = frame[:, y, columns]
        codes[y] = list(letters.encode("ascii"))


def _mend_halves(codes: NDArray[Any]) -> None:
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
