"""Forms that are open, one over another, and what keys and the mouse do to them."""

from collections.abc import Callable, Sequence

from cruor.text.catalog import Text
from cruor.ui.canvas import Canvas
from cruor.ui.forms.drawing import FormView
from cruor.ui.forms.form import Form, Go, Next, Row
from cruor.ui.input import Gesture, Mouse

_STEPS = {"up": -1, "down": 1, "tab": 1}
_TURNS = {"left": -1, "right": 1}
_LETTERS = {"k": "up", "j": "down", "h": "left", "l": "right", " ": "enter"}


class FormStack:
    def __init__(self, text: Callable[[], Text]) -> None:
        self._forms: list[Form] = []
        self._text = text
        self._view = FormView()
        #: False once the last form is closed, or one has led out. The latter stays on the stack.
        self.is_open = True

    @property
    def top(self) -> Form:
        return self._forms[-1]

    def has(self, kind: type[Form]) -> bool:
        return any(isinstance(form, kind) for form in self._forms)

    @property
    def is_typing(self) -> bool:
        return self._rows()[self.top.cursor].field is not None

    @property
    def takes_any_key(self) -> bool:
        """Whether even the keys that save and open the settings are for the form."""
        return self.is_typing or self.top.catch is not None

    def _rows(self) -> Sequence[Row]:
        rows = self.top.rows(self._text())
        self.top.cursor = min(self.top.cursor, len(rows) - 1)
        return rows

    def draw(self, place: Callable[[int], Canvas]) -> None:
        """`place` answers where a form of that height goes."""
        rows = self._rows()
        self._view.draw(place(FormView.height_for(rows)), self.top, rows, self._text())

    def press(self, key: str) -> None:
        form = self.top
        form.warning = None
        catch, form.catch = form.catch, None
        if key == "escape":
            self._go(None if catch else Go.BACK)
        elif catch is not None:
            self._go(catch(key))
        else:
            self._work(key, form, self._rows())

    def _work(self, key: str, form: Form, rows: Sequence[Row]) -> None:
        row, page = rows[form.cursor], self._view.page
        # Where there is something to type, a letter that led into it would go on to be typed.
        if not any(one.field for one in rows):
            key = _LETTERS.get(key, key)
        leaps = {"pageup": -page, "pagedown": page, "home": -len(rows), "end": len(rows)}
        if key in _STEPS:
            form.cursor = (form.cursor + _STEPS[key]) % len(rows)
        elif key in leaps:
            self._leap(leaps[key])
        elif key == "enter" and row.choose:
            self._go(row.choose())
        elif row.turn and key in (*_TURNS, "enter"):
            row.turn(_TURNS.get(key, 1))
        elif row.field and key == "enter":
            self._go(Go.ON)
        elif row.field:
            row.field.press(key)

    def point(self, mouse: Mouse) -> None:
        form, spot = self.top, self._view.spots.at(mouse)
        if form.catch:
            if mouse.gesture in (Gesture.PRESS, Gesture.RIGHT_PRESS):
                self.press("escape")
        elif mouse.gesture is Gesture.RIGHT_PRESS and not form.is_last_screen:
            self.press("escape")
        elif mouse.gesture is Gesture.PRESS and spot:
            form.cursor = form.cursor if spot.row is None else spot.row
            self.press(spot.key)
        elif mouse.notches:
            self._leap(mouse.notches)
        # A nudge of the mouse mustn't take the cursor from a name that is half typed.
        elif mouse.gesture is Gesture.MOVE and spot and spot.row is not None and not self.is_typing:
            form.cursor = spot.row

    def _leap(self, rows: int) -> None:
        self.top.cursor = max(0, min(self.top.cursor + rows, len(self._rows()) - 1))

    def _go(self, following: Next) -> None:
        if following is Go.ON:
            self._leap(1)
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
