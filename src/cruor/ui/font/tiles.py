"""The tile of each character, made when it is first shown."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from cruor.ui.backends.transliteration import respell
from cruor.ui.canvas import WIDE_TAIL, text_of
from cruor.ui.font.face import BUNDLED, Face
from cruor.ui.font.shapes import Mask, hollow_box, shape_of
from cruor.ui.measure import width_of

USUAL_HEIGHT = 20


class Tiles:
    def __init__(self, height: int = USUAL_HEIGHT, font: Path | None = None) -> None:
        """Cells are twice as tall as wide. It raises FontError if `font` can't be used."""
        self.width = (height + 1) // 2
        self.height = self.width * 2
        self._faces = [Face(str(file), self.width, self.height) for file in (font, BUNDLED) if file]
        #: It only grows, so a tile keeps its number.
        self.masks: list[Mask] = []
        self._numbers: dict[int, int] = {}

    def numbers(self, console: Console) -> NDArray[np.intp]:
        """For each cell, indexed [y, x], the place of its tile in `masks`."""
        codes = console.ch.T.copy()
        # The right half of a wide character goes by the negative of its code.
        tails = codes[:, 1:] == WIDE_TAIL
        codes[:, 1:][tails] = -codes[:, :-1][tails]
        kinds, places = np.unique(codes, return_inverse=True)
        numbers = np.array([self._number(code) for code in kinds.tolist()], dtype=np.intp)
        return numbers[places].reshape(codes.shape)

    def _number(self, code: int) -> int:
        if code not in self._numbers:
            glyph = self._glyph(text_of(abs(code)))
            half = glyph[:, : self.width] if code >= 0 else glyph[:, self.width :]
            self._numbers[code] = len(self.masks)
            self.masks.append(half if half.size else self._glyph(" "))
        return self._numbers[code]

    def _glyph(self, cluster: str) -> Mask:
        """A character with any combining marks; or without them, if no font has them."""
        character, width = cluster[0], self.width * max(width_of(cluster), 1)
        if cluster.isspace() or ord(character) == WIDE_TAIL:
            return np.zeros((self.height, width), dtype=np.uint8)
        if (shape := shape_of(character, width, self.height)) is not None:
            return shape
        # A question mark would pass for a thing on the map.
        spelling = respell(character)[0].replace("?", "")
        for candidate in dict.fromkeys((cluster, character, *spelling)):
            for face in self._faces:
                if (glyph := face.glyph(candidate, width)) is not None:
                    return glyph
        return hollow_box(width, self.height)
