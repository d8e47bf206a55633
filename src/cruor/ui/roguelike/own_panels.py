"""The sidebar panels that a game's Python adds."""

from cruor.roguelike.dungeon import Dungeon
from cruor.text.catalog import Text
from cruor.ui.canvas import Canvas

#: The most rows that one panel gets.
PANEL_ROWS = 4
#: A panel that is read out is drawn this wide, so that nothing is cut.
_SPOKEN_WIDTH = 200
_DRAWING = str.maketrans("█░─│┌┐└┘", " " * 8)


def draw_panels(canvas: Canvas, dungeon: Dungeon, text: Text) -> int:
    """Draws the panels one below another. Returns the rows used: each takes those it draws on."""
    y = 0
    for draw in dungeon.content.extensions.panels:
        area = canvas.part(0, y, None, PANEL_ROWS)
        blank = area.cells.copy()
        draw(area, dungeon, text)
        rows = (area.cells != blank).any(axis=0).nonzero()[0]
        y += int(rows[-1]) + 1 if rows.size else 0
    return y


def panel_lines(dungeon: Dungeon, text: Text) -> list[str]:
    """Returns the panels' words, without their bars and borders."""
    canvas = Canvas.blank(_SPOKEN_WIDTH, PANEL_ROWS * len(dungeon.content.extensions.panels))
    draw_panels(canvas, dungeon, text)
    return [
        words for line in canvas.lines() if (words := " ".join(line.translate(_DRAWING).split()))
    ]
