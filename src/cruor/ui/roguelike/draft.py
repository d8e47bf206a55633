"""Lets a move be drawn at once, without waiting for the forecasts that the screen shows.

A draft of the screen shows each forecast as it was in the last frame. The forecasts are then made,
before the next key is read, and the screen is drawn again if any has changed.
"""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from typing import Any, TypeAlias, TypeVar

from cruor.ui.canvas import Canvas

T = TypeVar("T")
#: A function that needs a forecast, and its arguments.
_Call: TypeAlias = tuple[Callable[..., Any], tuple[Hashable, ...]]


class Draft:
    def __init__(self) -> None:
        #: The latest result of each call, and what the last draft showed for each.
        self._results: dict[_Call, Any] = {}
        self._shown: dict[_Call, Any] = {}

    def draw(self, draw: Callable[[Canvas], None], canvas: Canvas) -> None:
        self._shown = {}
        token = _drawing.set(self)
        try:
            draw(canvas)
        finally:
            _drawing.reset(token)

    def stand_in(self, call: _Call, blank: T) -> T:
        shown: T = self._shown.setdefault(call, self._results.get(call, blank))
        return shown

    def revise(self) -> bool:
        """Makes the calls that the last draft put off. Returns whether it must be drawn again."""
        # Each draft is revised once, since a screen that is too small draws no new one.
        shown, self._shown = self._shown, {}
        results = {call: call[0](*call[1]) for call in shown}
        self._results |= results
        if results != shown:
            return True
        # Only now are the others forgotten, so that two layouts can't take turns for ever.
        self._results = results
        return False


_drawing: ContextVar[Draft | None] = ContextVar("drawing", default=None)


def drafted(function: Callable[..., T], *arguments: Hashable, blank: T) -> T:
    """Calls the function, except in a draft, which gets its last result, or else `blank`."""
    draft = _drawing.get()
    return function(*arguments) if draft is None else draft.stand_in((function, arguments), blank)
