"""Draws a form: its rows, and under them what the chosen one is about."""

from collections.abc import Sequence
from dataclasses import dataclass

from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.forms.form import Form, Row
from cruor.ui.hotspots import Hotspots
from cruor.ui.measure import shorten, width_of, wrap

_WIDTH = 72
_ABOUT_LINES = 3
#: The border, and the rule above the explanation.
_LINES_OF_RULES = 3
_CHOSEN_PAPER = (58, 16, 18)
_CURSOR = "> "
_LEAST_LABEL_COLUMN = 22


@dataclass(frozen=True, slots=True)
class Spot:
    """What a click does: it goes to a row, if it has one, and presses a key."""

    row: int | None
    key: str


class FormView:
    def __init__(self) -> None:
        self.spots = Hotspots[Spot]()
        #: How many rows were in view.
        self.page = 1
        self._top = 0

    @staticmethod
    def height_for(rows: Sequence[Row]) -> int:
        return len(rows) + _ABOUT_LINES + _LINES_OF_RULES

    def draw(self, canvas: Canvas, form: Form, rows: Sequence[Row], text: Text) -> None:
        """From the canvas's top, in the middle of its width."""
        chosen = rows[form.cursor]
        words = text.render(form.warning) if form.warning else chosen.about()
        about = wrap(words, _WIDTH - 4)[: canvas.height // 2]
        below = max(len(about), _ABOUT_LINES)
        self.page = min(len(rows), canvas.height - below - _LINES_OF_RULES)
        self._top = min(self._top, form.cursor, len(rows) - self.page)
        self._top = max(self._top, form.cursor - self.page + 1)

        height = self.page + below + _LINES_OF_RULES
        box = canvas.part((canvas.width - _WIDTH) // 2, 0, _WIDTH, height)
        inside = box.frame(form.title(text))
        if self._top > 0:
            box.put(_WIDTH - 1, 1, "↑", palette.KEY)
        if self._top + self.page < len(rows):
            box.put(_WIDTH - 1, self.page, "↓", palette.KEY)
        self.spots.clear()
        self._draw_footer(box.part(2, height - 1, _WIDTH - 4), form, chosen, text)
        self._draw_rows(inside.part(0, 0, None, self.page), rows, form.cursor)
        box.write(0, self.page + 1, f"├{'─' * (_WIDTH - 2)}┤", palette.RULE)
        for y, line in enumerate(about, start=self.page + 1):
            inside.write(0, y, line, palette.WARNING if form.warning else palette.TEXT)

    def _draw_rows(self, canvas: Canvas, rows: Sequence[Row], cursor: int) -> None:
        labels = [width_of(row.label) for row in rows if row.value or row.field]
        values = max(width_of(row.value) + 4 * bool(row.turn) for row in rows)
        # Long labels give way to the values, but keep half of the row.
        most = max(canvas.width - values, canvas.width // 2)
        column = min(max(_LEAST_LABEL_COLUMN, *labels, 0) + len(_CURSOR) + 2, most)
        for y, number in enumerate(range(self._top, self._top + canvas.height)):
            line, row, is_chosen = canvas.part(0, y, None, 1), rows[number], number == cursor
            self.spots.add(line, Spot(number, "" if row.field else "enter"))
            if is_chosen:
                line.cells["bg"] = _CHOSEN_PAPER
                line.write(0, 0, _CURSOR, palette.KEY)
            room = (column - 1 if row.value or row.field else line.width) - len(_CURSOR)
            colour = palette.TITLE if is_chosen else palette.TEXT
            line.write(len(_CURSOR), 0, shorten(row.label, room), colour)
            _draw_value(line.part(column, 0), row, is_chosen=is_chosen)
            if row.turn:
                self.spots.add(line.part(column - 1, 0, 3), Spot(number, "left"))

    def _draw_footer(self, edge: Canvas, form: Form, row: Row, text: Text) -> None:
        kind = "type" if row.field else "turn" if row.turn else "choose"
        x = 0 if form.catch else edge.write(0, 0, f" {text(f'form.keys.{kind}')} ", palette.FAINT)
        way_out = text("form.exit") if form.is_last_screen else text("form.back")
        end = edge.write(x, 0, f" {way_out} ", palette.FAINT)
        self.spots.add(edge.part(x, 0, end - x), Spot(None, "escape"))


def _draw_value(canvas: Canvas, row: Row, *, is_chosen: bool) -> None:
    colour = palette.KEY if is_chosen else palette.FAINT
    if row.field is None:
        canvas.write(0, 0, f"< {row.value} >" if row.turn else row.value, colour)
        swatches = [(" ██", sample) for sample in row.samples]
        canvas.write_spans(canvas.width - 3 * len(swatches), 0, swatches)
        return
    x = canvas.write(0, 0, row.field.typed + "_" * is_chosen, palette.KEY)
    if not row.field.typed:
        canvas.write(x, 0, row.value, palette.FAINT)
