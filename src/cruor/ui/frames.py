"""One whole screen: what is drawn, the notices over it, and the player's palette over both."""

from collections.abc import Callable, Sequence

from tcod.console import Console

from cruor.runs.notices import Notice
from cruor.runs.settings import Palette
from cruor.text.catalog import Text
from cruor.ui.banner import draw_notices
from cruor.ui.canvas import Canvas, new_console
from cruor.ui.measure import wrap
from cruor.ui.recolouring import recolour
from cruor.ui.scene import MIN_HEIGHT, MIN_WIDTH


def fits(size: tuple[int, int]) -> bool:
    return size[0] >= MIN_WIDTH and size[1] >= MIN_HEIGHT


def frame(
    size: tuple[int, int],
    draw: Callable[[Canvas], None],
    text: Text,
    notices: Sequence[Notice],
    palette: Palette,
) -> Console:
    console = new_console(*size)
    canvas = Canvas(console.rgb)
    if fits(size):
        draw(canvas)
        draw_notices(canvas, notices, text)
    else:
        words = text("ui.too_small", width=MIN_WIDTH, height=MIN_HEIGHT)
        for y, line in enumerate(wrap(words, canvas.width)):
            canvas.write(0, y, line)
    recolour(console, palette)
    return console
