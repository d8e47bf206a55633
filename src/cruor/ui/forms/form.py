"""Forms: their rows, how they are drawn, and how they respond to keys and the mouse."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from cruor.rules.definitions import Colour
from cruor.rules.messages import Message
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.input import Gesture, Mouse
from cruor.ui.text_layout import shorten, width_of, wrap
from cruor.ui.widgets import Hotspots

_WIDTH = 72
_ABOUT_LINES = 3
#: The lines taken by the border and by the divider above the explanation.
_LINES_OF_RULES = 3
_SELECTED_BACKGROUND = (58, 16, 18)
_CURSOR = "> "
_LEAST_LABEL_COLUMN = 22
#: The room for the label of a row that has no value.
LABEL_WIDTH = _WIDTH - 4 - len(_CURSOR)

_CURSOR_STEPS = {"up": -1, "down": 1, "tab": 1}
_CYCLE_STEPS = {"left": -1, "right": 1}
_KEY_ALIASES = {"k": "up", "j": "down", "h": "left", "l": "right", " ": "enter"}


class Go(Enum):
    """Where to go after a row is chosen."""

    #: To the next row.
    ON = auto()
    #: To the previous form.
    BACK = auto()
    #: Out of all forms.
    OUT = auto()


#: The result of choosing a row: a form to open, a move, or None to stay.
Next: TypeAlias = "Form | Go | None"


@dataclass(slots=True)
class TextField:
    """A one-line text input."""

    #: The maximum number of characters.
    most: int
    accepts: Callable[[str], bool] = str.isprintable
    typed: str = ""

    def press(self, key: str) -> None:
        if key == "backspace":
            self.typed = self.typed[:-1]
        elif len(key) == 1 and self.accepts(key) and len(self.typed) < self.most:
            self.typed += key


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    #: In a row with a text field, this is the placeholder.
    value: str = ""
    #: Returns the row's explanation. It may be slow, so it is called only for the selected row.
    about: Callable[[], str] = str
    choose: Callable[[], Next] | None = None
    #: Cycles the value: called with 1 for the next one, and -1 for the previous.
    cycle: Callable[[int], None] | None = None
    field: TextField | None = None
    #: Colours to show beside the value.
    samples: Sequence[Colour] = ()


class Form(ABC):
    """A screen of rows. Its title and rows are rebuilt each frame, so they follow the language."""

    #: Whether leaving this form exits the program.
    is_last_screen = False

    def __init__(self) -> None:
        self.cursor = 0
        #: Shown in place of the row's explanation, until the next key or click.
        self.warning: Message | None = None
        #: If set, this receives the next key instead of the form. Escape cancels it.
        self.key_handler: Callable[[str], Next] | None = None

    @abstractmethod
    def title(self, text: Text) -> str: ...

    @abstractmethod
    def rows(self, text: Text) -> list[Row]:
        """Returns the form's rows. There must be at least one."""


@dataclass(frozen=True, slots=True)
class RowPart:
    """The meaning of a click: select `row`, unless it is None, and then press `key`."""

    row: int | None
    key: str


class FormView:
    """Draws a form, and remembers its scroll position and clickable areas."""

    def __init__(self) -> None:
        self.spots = Hotspots[RowPart]()
        #: How many rows were visible when it was last drawn.
        self.page = 1
        self._top = 0

    @staticmethod
    def height_for(rows: Sequence[Row]) -> int:
        return len(rows) + _ABOUT_LINES + _LINES_OF_RULES

    def draw(self, canvas: Canvas, form: Form, rows: Sequence[Row], text: Text) -> None:
        """Draws the form at the top of the canvas, centred horizontally."""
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
        values = max(width_of(row.value) + 4 * bool(row.cycle) for row in rows)
        # Long labels are cut to make room for the values, but keep at least half of the row.
        most = max(canvas.width - values, canvas.width // 2)
        column = min(max(_LEAST_LABEL_COLUMN, *labels, 0) + len(_CURSOR) + 2, most)
        for y, number in enumerate(range(self._top, self._top + canvas.height)):
            line, row, is_chosen = canvas.part(0, y, None, 1), rows[number], number == cursor
            self.spots.add(line, RowPart(number, "" if row.field else "enter"))
            if is_chosen:
                line.shade(_SELECTED_BACKGROUND)
                line.write(0, 0, _CURSOR, palette.KEY)
                line.place_cursor(len(_CURSOR), 0)
            room = (column - 1 if row.value or row.field else line.width) - len(_CURSOR)
            colour = palette.TITLE if is_chosen else palette.TEXT
            line.write(len(_CURSOR), 0, shorten(row.label, room), colour)
            _draw_value(line.part(column, 0), row, is_chosen=is_chosen)
            if row.cycle:
                self.spots.add(line.part(column - 1, 0, 3), RowPart(number, "left"))

    def _draw_footer(self, edge: Canvas, form: Form, row: Row, text: Text) -> None:
        kind = "type" if row.field else "turn" if row.cycle else "choose"
        x = (
            0
            if form.key_handler
            else edge.write(0, 0, f" {text(f'form.keys.{kind}')} ", palette.FAINT)
        )
        way_out = text("form.exit") if form.is_last_screen else text("form.back")
        end = edge.write(x, 0, f" {way_out} ", palette.FAINT)
        self.spots.add(edge.part(x, 0, end - x), RowPart(None, "escape"))


def _draw_value(canvas: Canvas, row: Row, *, is_chosen: bool) -> None:
    colour = palette.KEY if is_chosen else palette.FAINT
    if row.field is None:
        canvas.write(0, 0, f"< {row.value} >" if row.cycle else row.value, colour)
        swatches = [(" ██", sample) for sample in row.samples]
        canvas.write_spans(canvas.width - 3 * len(swatches), 0, swatches)
        return
    x = canvas.write(0, 0, row.field.typed + "_" * is_chosen, palette.KEY)
    if not row.field.typed:
        canvas.write(x, 0, row.value, palette.FAINT)


class FormStack:
    """The open forms. Only the top one is drawn and receives input."""

    def __init__(self, text: Callable[[], Text]) -> None:
        self._forms: list[Form] = []
        self._text = text
        self._view = FormView()
        #: False once the last form is closed or one returns `Go.OUT`. That form stays on the stack.
        self.is_open = True

    @property
    def top(self) -> Form:
        return self._forms[-1]

    def __iter__(self) -> Iterator[Form]:
        return iter(self._forms)

    def has(self, kind: type[Form]) -> bool:
        return any(isinstance(form, kind) for form in self._forms)

    @property
    def is_typing(self) -> bool:
        return self._rows()[self.top.cursor].field is not None

    @property
    def takes_any_key(self) -> bool:
        """Whether the form takes every key, even those that save and open the settings."""
        return self.is_typing or self.top.key_handler is not None

    def _rows(self) -> Sequence[Row]:
        rows = self.top.rows(self._text())
        self.top.cursor = min(self.top.cursor, len(rows) - 1)
        return rows

    def draw(self, place: Callable[[int], Canvas]) -> None:
        """Draws the top form on the canvas that `place` returns for its height."""
        rows = self._rows()
        self._view.draw(place(FormView.height_for(rows)), self.top, rows, self._text())

    def press(self, key: str) -> None:
        form = self.top
        form.warning = None
        key_handler, form.key_handler = form.key_handler, None
        if key == "escape":
            self._go(None if key_handler else Go.BACK)
        elif key_handler is not None:
            self._go(key_handler(key))
        else:
            self._handle_key(key, form, self._rows())

    def _handle_key(self, key: str, form: Form, rows: Sequence[Row]) -> None:
        row, page = rows[form.cursor], self._view.page
        # Letters don't navigate a form with text fields: a held one would be typed into a field.
        if not any(one.field for one in rows):
            key = _KEY_ALIASES.get(key, key)
        jumps = {"pageup": -page, "pagedown": page, "home": -len(rows), "end": len(rows)}
        if key in _CURSOR_STEPS:
            form.cursor = (form.cursor + _CURSOR_STEPS[key]) % len(rows)
        elif key in jumps:
            self._move_cursor(jumps[key])
        elif key == "enter" and row.choose:
            self._go(row.choose())
        elif row.cycle and key in (*_CYCLE_STEPS, "enter"):
            row.cycle(_CYCLE_STEPS.get(key, 1))
        elif row.field and key == "enter":
            self._go(Go.ON)
        elif row.field:
            row.field.press(key)

    def point(self, mouse: Mouse) -> None:
        form, spot = self.top, self._view.spots.at(mouse)
        if form.key_handler:
            if mouse.gesture in (Gesture.PRESS, Gesture.RIGHT_PRESS):
                self.press("escape")
        elif mouse.gesture is Gesture.RIGHT_PRESS and not form.is_last_screen:
            self.press("escape")
        elif mouse.gesture is Gesture.PRESS and spot:
            form.cursor = form.cursor if spot.row is None else spot.row
            self.press(spot.key)
        elif mouse.notches:
            self._move_cursor(mouse.notches)
        # An accidental mouse movement must not move the cursor out of a field being typed in.
        elif mouse.gesture is Gesture.MOVE and spot and spot.row is not None and not self.is_typing:
            form.cursor = spot.row

    def _move_cursor(self, rows: int) -> None:
        self.top.cursor = max(0, min(self.top.cursor + rows, len(self._rows()) - 1))

    def _go(self, following: Next) -> None:
        if following is Go.ON:
            self._move_cursor(1)
        elif following is Go.OUT or (following is Go.BACK and len(self._forms) == 1):
            self.is_open = False
        elif following is Go.BACK:
            self._forms.pop()
            self._view = FormView()
        elif following is not None:
            self.open(following)

    def open(self, form: Form) -> None:
        self._forms.append(form)
        self._view = FormView()
