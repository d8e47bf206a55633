"""Turns a console into the escape codes that change the last frame into it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.output.vt100 import _256_colors
from tcod.console import Console

from cruor.rules.ground import Colour
from cruor.ui.canvas import WIDE_TAIL

_SPACE = ord(" ")


class Painter:
    def __init__(self, depth: ColorDepth) -> None:
        self._depth = depth
        self._shown: NDArray[Any] | None = None

    def paint(self, console: Console) -> str:
        frame = console.rgb.T.copy()
        # A space shows no ink, so its ink never makes it a changed cell.
        frame["fg"][frame["ch"] == _SPACE] = 0
        is_fresh = self._shown is None or self._shown.shape != frame.shape
        changed = np.ones(frame.shape, dtype=bool) if is_fresh else frame != self._shown
        self._shown = frame

        codes: list[str] = []
        cursor = ink = paper = None
        for (y, x), (code, fg, bg) in zip(
            np.argwhere(changed).tolist(), frame[changed].tolist(), strict=True
        ):
            if code == WIDE_TAIL:
                continue
            if cursor != (y, x):
                codes.append(f"\x1b[{y + 1};{x + 1}H")
            if paper != bg.tolist():
                paper = bg.tolist()
                codes.append(self._colour(48, tuple(paper)))
            if code != _SPACE and ink != fg.tolist():
                ink = fg.tolist()
                codes.append(self._colour(38, tuple(ink)))
            codes.append(chr(code))
            cursor = y, x + 1
        return "".join(codes)

    def forget(self) -> None:
        """The screen can't be trusted any more, so the next frame is sent whole."""
        self._shown = None

    def _colour(self, layer: int, colour: Colour) -> str:
        if self._depth is ColorDepth.TRUE_COLOR:
            return f"\x1b[{layer};2;{colour[0]};{colour[1]};{colour[2]}m"
        return f"\x1b[{layer};5;{_256_colors[colour]}m"
