"""The name in dripping letters, and the pool that they drip into; or a game's own name."""

import numpy as np

from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.text_layout import clusters, shorten, width_of

_LETTERS = """\
.#### ####. #...# .###. ####.
#.... #...# #...# #...# #...#
#.... ####. #...# #...# ####.
#.... #..#. #...# #...# #..#.
.#### #...# .###. .###. #...#""".splitlines()
#: Under which of the letters' columns blood runs down, and how far.
_DRIPS = {1: 1, 4: 2, 6: 3, 10: 1, 14: 2, 19: 1, 21: 3, 24: 1, 28: 2}
_DRIP_ROWS = 2
_TOP_COLOUR, _FOOT_COLOUR = (255, 80, 65), (165, 15, 30)
_RIPPLES = "~≈~~≈≈~≈≈≈~~≈"
_LARGEST_SCALE = 3
_USUAL_FORM_HEIGHT = 14


def draw_art(canvas: Canvas, height: int) -> Canvas:
    """Draw the logo in the space that a form of this height leaves. Returns the form's area."""
    _draw_pool(canvas.part(0, canvas.height - 1))
    # So that the letters stay where they are from one short form to the next.
    height = max(height, _USUAL_FORM_HEIGHT, canvas.height * 2 // 5)
    above = canvas.part(0, 0, None, canvas.height - 1)
    rows, columns = len(_LETTERS) + _DRIP_ROWS, 2 * len(_LETTERS[0])
    scale = min((above.height - height) // rows, above.width // columns, _LARGEST_SCALE)
    scale = max(scale, 0)
    top = max(above.height - height - rows * scale + 1, 0) // 2
    if scale:
        _draw_letters(above.part((above.width - columns * scale) // 2, top), scale)
    return above.part(0, top + rows * scale)


def draw_name(canvas: Canvas, height: int, name: str) -> Canvas:
    """Like `draw_art`, for a game that has only its name to show."""
    rows = 4 if canvas.height - height >= 4 else 0
    top = max(canvas.height - max(height, _USUAL_FORM_HEIGHT) - rows, 0) // 2
    if rows:
        spaced, room = " ".join(clusters(name.upper())), canvas.width - 8
        words = spaced if width_of(spaced) <= room else shorten(name, room)
        x, rule = (canvas.width - width_of(words)) // 2, "─" * (width_of(words) + 6)
        canvas.write(x - 3, top, rule, palette.RULE)
        canvas.write(x, top + 1, words, palette.TITLE)
        canvas.write(x - 3, top + 2, rule, palette.RULE)
    return canvas.part(0, top + rows)


def _draw_letters(canvas: Canvas, scale: int) -> None:
    height = len(_LETTERS) * scale
    shades = np.linspace(_TOP_COLOUR, _FOOT_COLOUR, height).astype(int).tolist()
    for y, shade in enumerate(shades):
        row = "".join(("█" if dot == "#" else " ") * 2 * scale for dot in _LETTERS[y // scale])
        canvas.write(0, y, row, shade)
    for column, length in _DRIPS.items():
        drip = ("│" * (length * scale // 2) + "·")[: _DRIP_ROWS * scale]
        for y, glyph in enumerate(drip, start=height):
            canvas.put((2 * column + 1) * scale - column % 2, y, glyph, _FOOT_COLOUR)


def _draw_pool(canvas: Canvas) -> None:
    """Draw the pool of blood, which is brightest in the middle."""
    for x in range(canvas.width):
        depth = 1 - abs(2 * x / canvas.width - 1)
        ripple = _RIPPLES[x % len(_RIPPLES)]
        canvas.put(x, 0, ripple, palette.dimmed(palette.BLOOD, 0.15 + 0.7 * depth))
