"""The tile of each character, made when it is first shown."""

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
#: A little more than regular, since light strokes on black look thin.
_WEIGHT = 450
#: A font is measured at this size, by its tallest and deepest usual letters.
_TRIAL_SIZE, _EXTREMES = 1000, "ÄЙgy|"
#: No font has it, so it shows what the font draws for a character that it lacks.
_NO_CHARACTER = "\uffff"

USUAL_HEIGHT = 20


class FontError(Exception):
    """The file is missing, or is no font that can be scaled."""


class Face:
    def __init__(self, file: str, width: int, height: int) -> None:
        """A file that isn't there is sought by its name among the system's fonts."""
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
        """A character with any combining marks. None if the font lacks one, or is damaged there."""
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
        # Whole pixels, so that the font's hints keep its strokes sharp.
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
