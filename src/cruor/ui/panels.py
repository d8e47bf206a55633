"""Panels are boxes drawn over a game: menus to choose from, and pages to read."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol, TypeAlias

from cruor.rules.definitions import Colour
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.input import ANSWER_KEYS, MOVE_KEYS, Gesture, Mouse
from cruor.ui.text_layout import flow, shorten, width_of, wrap
from cruor.ui.widgets import Hotspots

Line: TypeAlias = Sequence[Span]
_BORDER_WIDTH, _BORDER_HEIGHT = 4, 2
_NEXT_PAGE_KEY = "0"
LINES_A_NOTCH = 3


class Panel(Protocol):
    def draw(self, canvas: Canvas, text: Text) -> None: ...

    def press(self, key: str) -> "Panel | None":
        """Handles a key. Returns the next panel: itself, another or None. Escape always closes."""

    def point(self, mouse: Mouse) -> "Panel | None":
        """Handles the mouse, and returns the next panel. The right button closes it."""
        return None if mouse.gesture is Gesture.RIGHT_PRESS else self


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    choose: Callable[[], Panel | None]
    detail: str = ""
    colour: Colour = palette.TEXT


@dataclass(frozen=True, slots=True)
class Menu(Panel):
    """A menu of up to nine options, chosen by number or by a click."""

    title: str
    options: Sequence[Option]
    #: Paragraphs above the options.
    preface: Sequence[Span] = ()
    #: Replaces the default key hint in the bottom border.
    footer: str = ""
    #: The key that each clickable area stands for, as last drawn.
    keys: Hotspots[str] = field(default_factory=Hotspots, compare=False, repr=False)

    def draw(self, canvas: Canvas, text: Text) -> None:
        width, room = canvas.width - _BORDER_WIDTH, canvas.height - _BORDER_HEIGHT
        # Where the details don't all fit, each is cut to two lines, then one, then none.
        layouts = (self._lines(width, most) for most in (room, 2, 1, 0))
        lines = next((one for one in layouts if len(one) <= room), self._lines(width, 0))
        footer = self.footer or text("ui.choose" if self.options else "ui.close")
        inside = canvas.part(0, 0, None, len(lines) + _BORDER_HEIGHT).frame(self.title, footer)
        self.keys.clear()
        self.keys.add(canvas.part(0, inside.height + 1, None, 1), _NEXT_PAGE_KEY)
        for y, (key, line) in enumerate(lines):
            inside.write_spans(0, y, line)
            self.keys.add(inside.part(0, y, None, 1), key)

    def _lines(self, width: int, detail_lines: int) -> list[tuple[str, Line]]:
        """Returns the menu's lines, each with the key of its option or ""."""
        lines: list[tuple[str, Line]] = [
            ("", line) for span in self.preface for line in flow([span], width)
        ]
        if lines and self.options:
            lines.append(("", []))
        for key, option in zip(ANSWER_KEYS, self.options, strict=False):
            is_long = detail_lines and width_of(option.label) > width - 2
            label, *rest = wrap(option.label, width - 2) if is_long else [option.label]
            lines.append((key, [(f"{key} ", palette.KEY), (label, option.colour)]))
            lines += [(key, [(f"  {one}", option.colour)]) for one in rest]
            details = wrap(option.detail, width - 2)
            if 0 < detail_lines < len(details):
                details[detail_lines - 1] = shorten(
                    " ".join(details[detail_lines - 1 :]), width - 2
                )
            lines += [(key, [(f"  {one}", palette.FAINT)]) for one in details[:detail_lines]]
        return lines

    def press(self, key: str) -> Panel | None:
        chosen = dict(zip(ANSWER_KEYS, self.options, strict=False)).get(key)
        return self if chosen is None else chosen.choose()

    def point(self, mouse: Mouse) -> Panel | None:
        if mouse.gesture is Gesture.PRESS:
            return self.press(self.keys.at(mouse) or "")
        return Panel.point(self, mouse)


class PagedMenu(Panel):
    """A menu of any length. It calls `options` on each use, so they may change while it is open."""

    def __init__(
        self, title: str, options: Callable[[], Sequence[Option]], preface: Sequence[Span] = ()
    ) -> None:
        self._title = title
        self._options = options
        self._preface = preface
        self._page = 0
        self.keys = Hotspots[str]()

    def _pages(self) -> list[Sequence[Option]]:
        options, size = self._options(), len(ANSWER_KEYS)
        pages = [options[start : start + size] for start in range(0, len(options) or 1, size)]
        self._page %= len(pages)
        return pages

    def draw(self, canvas: Canvas, text: Text) -> None:
        pages = self._pages()
        menu = Menu(self._title, pages[self._page], self._preface, keys=self.keys)
        if len(pages) > 1:
            title = f"{self._title} {self._page + 1}/{len(pages)}"
            menu = replace(menu, title=title, footer=text("ui.pages", key=_NEXT_PAGE_KEY))
        elif not menu.options and not menu.preface:
            menu = replace(menu, preface=[(text("ui.no_options"), palette.TEXT)])
        menu.draw(canvas, text)

    def press(self, key: str) -> Panel | None:
        if key == _NEXT_PAGE_KEY:
            self._page += 1
        menu = Menu(self._title, self._pages()[self._page])
        following = menu.press(key)
        return self if following is menu else following

    def point(self, mouse: Mouse) -> Panel | None:
        if mouse.gesture is Gesture.PRESS:
            return self.press(self.keys.at(mouse) or "")
        self._page += mouse.notches
        return super().point(mouse)


class Page(Panel):
    """A page of text, which scrolls if it doesn't fit."""

    def __init__(
        self, title: str, lay_out: Callable[[int], Sequence[Line]], *, from_end: bool = False
    ) -> None:
        """`lay_out` returns the lines for a given width."""
        self._title = title
        self._lay_out = lay_out
        self._top: int | None = None if from_end else 0
        self._height = 1

    def draw(self, canvas: Canvas, text: Text) -> None:
        lines = self._lay_out(canvas.width - _BORDER_WIDTH)
        self._height = canvas.height - _BORDER_HEIGHT
        hidden = max(len(lines) - self._height, 0)
        self._top = hidden if self._top is None else max(0, min(self._top, hidden))
        inside = canvas.frame(self._title, text("ui.scroll" if hidden else "ui.close"))
        inside.write_lines(lines[self._top : self._top + self._height])

    def press(self, key: str) -> Panel | None:
        jumps = {"pageup": -self._height, "pagedown": self._height, " ": self._height}
        jumps |= {"home": -sys.maxsize, "end": sys.maxsize}
        if self._top is not None:
            self._top += jumps.get(key, MOVE_KEYS.get(key, (0, 0))[1])
        return self

    def point(self, mouse: Mouse) -> Panel | None:
        if self._top is not None:
            self._top += LINES_A_NOTCH * mouse.notches
        return super().point(mouse)
