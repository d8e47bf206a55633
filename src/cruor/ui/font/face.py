"""One font file, fitted to a cell."""

from contextlib import suppress
from importlib.resources import files

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from cruor.ui.font.shapes import Mask
from cruor.ui.measure import cell_width

BUNDLED = str(files("fontpkg_source_code_pro") / "files" / "SourceCodePro[wght].ttf")
#: A little more than regular, since light strokes on black look thin.
_WEIGHT = 450
#: A font is measured at this size, by its tallest and deepest usual letters.
_TRIAL_SIZE, _EXTREMES = 1000, "ÄЙgy|"
#: No font has it, so it shows what the font draws for a character that it lacks.
_NO_CHARACTER = "\uffff"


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
