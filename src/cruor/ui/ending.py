"""The last screen of any game."""

from cruor.runs.game import VICTORY, Run
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.measure import flow

ENDING_WIDTH = 50


def draw_ending(canvas: Canvas, run: Run, text: Text) -> None:
    """A box at the top left, which leaves the last moments in the log to be read."""
    how, *figures = map(text.render, run.summary())
    colour = palette.GOOD if run.outcome == VICTORY else palette.BAD
    lines: list[list[Span]] = [*flow([(how, colour)], ENDING_WIDTH - 4), []]
    for figure in figures:
        lines += flow([(figure, palette.TEXT)], ENDING_WIDTH - 4)
    box = canvas.part(0, 1, ENDING_WIDTH, len(lines) + 4)
    inside = box.frame(text(f"end.title.{run.outcome}"), text("end.keys"))
    for y, line in enumerate(lines, start=1):
        inside.write_spans(0, y, line)
