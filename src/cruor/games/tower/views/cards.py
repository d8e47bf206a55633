"""A box in the middle of the tower, with buttons at its foot."""

from collections.abc import Sequence

from cruor.text.catalog import Text
from cruor.ui.buttons import Buttons
from cruor.ui.canvas import Canvas
from cruor.ui.panels import Line

_WIDTH = 45
#: What the lines are laid out for.
CARD_TEXT_WIDTH = _WIDTH - 4


def draw_card(
    shaft: Canvas,
    title: str,
    lines: Sequence[Line],
    offers: Sequence[tuple[str, str]],
    buttons: Buttons,
    text: Text,
) -> None:
    """It is set high, so that the slime can be seen waiting under it."""
    height = len(lines) + 4
    box = shaft.part(
        (shaft.width - _WIDTH) // 2, max(shaft.height - height, 0) // 3, _WIDTH, height
    )
    inside = box.frame(title)
    for y, line in enumerate(lines):
        inside.write_spans(0, y, line)
    buttons.draw(inside.part(0, inside.height - 1), offers, text)
