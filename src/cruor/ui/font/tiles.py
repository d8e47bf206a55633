"""Renders each character's tile when it is first shown, and caches it."""

from contextlib import suppress
from importlib.resources import files
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont
from tcod.console import Console

from cruor.ui.backends.transliteration import respell
from cruor.ui.canvas import WIDE_TAIL, text_of
from cruor.ui.font.shapes import Mask, hollow_box, shape_of
from cruor.ui.text_layout import cell_width, width_of

BUNDLED = str(files("fontpkg_source_code_pro") / "files" / "SourceCodePro[wght].ttf")
#: Slightly bolder than regular, since light strokes on black look thin.
_WEIGHT = 450
#: A font is measured at this size, using these letters, which reach highest and lowest.
_TRIAL_SIZE, _EXTREMES = 1000, "ÄЙgy|"
#: A code point that no font has. Drawing it reveals the font's missing-glyph symbol.
_NO_CHARACTER = "\uffff"

USUAL_HEIGHT = 20


class FontError(Exception):
    """The font file is missing, or is not a scalable font."""


class Face:
    """A font, scaled to fit a cell."""

    def __init__(self, file: str, width: int, height: int) -> None:
        """If `file` is not an existing path, it is looked up among the system's fonts."""
        self._height = height
        try:
            trial = _opened(file, _TRIAL_SIZE)
            _, top, _, bottom = trial.getbbox(_EXTREMES, anchor="ls")
            scale = min(width / trial.getlength("0"), height / (bottom - top))
            self._font = _opened(str(trial.path), scale * _TRIAL_SIZE)
            self._baseline = round((height - (top + bottom) * scale) / 2)
            self._lacking = self._drawn(_NO_CHARACTER, width * 2)
        except (OSError, ValueError, RuntimeError, ZeroDivisionError) as error:
            raise FontError(file) from error

    def glyph(self, cluster: str, width: int) -> Mask | None:
        """Renders a character with its combining marks. Returns None if the font can't."""
        with suppress(OSError):
            parts = (self._drawn(one, self._lacking.shape[1]) for one in cluster)
            if not any(np.array_equal(part, self._lacking) for part in parts):
                return self._drawn(cluster, width)
        return None

    def _drawn(self, cluster: str, width: int) -> Mask:
        # A monospaced font gives an accent a cell's width, to be drawn over the letter.
        over = [one for one in cluster[1:] if not cell_width(one) and self._font.getlength(one)]
        in_line = "".join(one for one in cluster if one not in over)
        advance = round(self._font.getlength(in_line))
        image = Image.new("L", (max(width, advance), self._height))
        # Align to whole pixels, so that hinting keeps the strokes sharp.
        place = (image.width - advance) // 2, self._baseline
        for part in (in_line, *over):
            ImageDraw.Draw(image).text(place, part, fill=255, font=self._font, anchor="ls")
        return np.asarray(image.resize((width, self._height)))


def _opened(file: str, size: float) -> ImageFont.FreeTypeFont:
    # The basic layout draws the same whether or not the system has a shaping library.
    font = ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
    if file == BUNDLED:
        font.set_variation_by_axes([_WEIGHT])
    return font


class Tiles:
    """The tiles rendered so far, at one cell size."""

    def __init__(self, height: int = USUAL_HEIGHT, font: Path | None = None) -> None:
        """Cells are twice as tall as they are wide. Raises FontError if `font` can't be used."""
        self.width = (height + 1) // 2
        self.height = self.width * 2
        self._faces = [Face(str(file), self.width, self.height) for file in (font, BUNDLED) if file]
        #: Append-only, so a tile's index never changes.
        self.masks: list[Mask] = []
        self._numbers: dict[int, int] = {}

    def numbers(self, console: Console) -> NDArray[np.intp]:
        """Returns the index in `masks` of each cell's tile, as an array indexed [y, x]."""
        codes = console.ch.T.copy()
        # The right half of a wide character is identified by its negated code.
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
        """Renders a character, dropping its combining marks if no font has them."""
        character, width = cluster[0], self.width * max(width_of(cluster), 1)
        if cluster.isspace() or ord(character) == WIDE_TAIL:
            return np.zeros((self.height, width), dtype=np.uint8)
        if (shape := shape_of(character, width, self.height)) is not None:
            return shape
        # Never fall back to a question mark, which could be mistaken for an item on the map.
        spelling = respell(character)[0].replace("?", "")
        for candidate in dict.fromkeys((cluster, character, *spelling)):
            for face in self._faces:
                if (glyph := face.glyph(candidate, width)) is not None:
                    return glyph
        return hollow_box(width, self.height)
