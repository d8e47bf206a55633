"""Panels are boxes drawn over a game: menus to choose from, and pages to read."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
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
_PAGE_TURNS = {_NEXT_PAGE_KEY: 1, "pagedown": 1, "pageup": -1}
_LONGEST_SEARCH, _TAIL_ROWS = 30, 3
#: From this width on, a menu has each detail beside its label, and not below it.
_WIDE_MENU = 72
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
    #: Its own key, which works on every page. If no option has one, each page is numbered.
    key: str = ""
    #: A shorter label, for where the whole one would be cut.
    brief: str = ""


class Menu(Panel):
    """A menu of any length. An option is chosen by its key, by a click, or by arrows and Enter."""

    def __init__(
        self,
        title: str,
        options: Sequence[Option],
        preface: Sequence[Span] = (),
        footer: str = "",
        *,
        is_searchable: bool = False,
    ) -> None:
        """`preface` has paragraphs to show above the options, and `footer` replaces the key hint.

        In a searchable menu, typing letters narrows the options to those that contain them.
        """
        self.title, self.options, self.preface, self._footer = title, options, preface, footer
        self._is_searchable, self._search = is_searchable, ""
        self._has_own_keys = any(option.key for option in options)
        #: The options that match the search, and the index among them of the selected one.
        self._found = options
        self.selected = 0
        #: Options with their own keys fill the height that was last drawn.
        self._page_size = len(ANSWER_KEYS)
        #: The index of the option on each line, as last drawn. The footer's is None.
        self.rows = Hotspots[int | None]()

    @property
    def _page(self) -> range:
        start = self.selected - self.selected % self._page_size
        return range(start, min(start + self._page_size, len(self._found)))

    def _key_of(self, index: int) -> str:
        if self._has_own_keys:
            return self._found[index].key
        return ANSWER_KEYS[index % self._page_size]

    def draw(self, canvas: Canvas, text: Text, *, has_details: bool = True) -> None:
        width, room = canvas.width - _BORDER_WIDTH, canvas.height - _BORDER_HEIGHT
        head = self._head(width, text)
        room -= len(head)
        if self._has_own_keys:
            self._page_size = max(room, 1)
        # Where the details don't all fit, each is cut to two lines, then one. After that
        # only the selected option's is shown, at the bottom.
        for most in (room, 2, 1, 0) if has_details else (0,):
            entries = {at: self._lines(at, width, most) for at in self._page}
            if (spare := room - sum(map(len, entries.values()))) >= 0:
                break
        tail = self._tail(width, spare) if has_details and not most else []
        height = canvas.height - spare + len(tail)
        box = canvas.part(0, 0, None, height)
        inside = box.frame(*self._title_and_footer(text))
        inside.write_lines([*head, *chain(*entries.values()), *tail])
        self.rows.clear()
        self.rows.add(box.part(0, box.height - 1), None)
        y = len(head)
        for index, lines in entries.items():
            self.rows.add(inside.part(0, y, None, len(lines)), index)
            if index == self.selected:
                box.put(1, y + 1, ">", palette.KEY)
                inside.place_cursor(0, y)
            y += len(lines)

    def _head(self, width: int, text: Text) -> list[Line]:
        preface = list(self.preface)
        if self._is_searchable:
            key = "ui.search" if self._found else "ui.not_found"
            words = text(key, words=self._search) if self._search else text("ui.type_to_search")
            preface.append((words, palette.KEY if self._search else palette.FAINT))
        lines: list[Line] = [line for span in preface for line in flow([span], width)]
        return [*lines, []] if lines and self._found else lines

    def _tail(self, width: int, room: int) -> list[Line]:
        """Returns the selected option's detail, on the same number of lines for every option."""
        rows = max(min(room, _TAIL_ROWS), 0) if self._found else 0
        lines = _cut(self._found[self.selected].detail, width, rows) if rows else []
        return [[(line, palette.FAINT)] for line in [*lines, *[""] * (rows - len(lines))]]

    def _title_and_footer(self, text: Text) -> tuple[str, str]:
        pages = -(-len(self._found) // self._page_size)
        if pages > 1:
            title = f"{self.title} {self.selected // self._page_size + 1}/{pages}"
            return title, text("ui.pages", key=_NEXT_PAGE_KEY)
        return self.title, self._footer or text("ui.select" if self._found else "ui.close")

    def _lines(self, index: int, width: int, detail_lines: int) -> list[Line]:
        option, width = self._found[index], width - 2
        key: Span = f"{self._key_of(index):1} ", palette.KEY
        column = max(width_of(self._found[at].label) for at in self._page) + 2
        if width >= _WIDE_MENU and column < width // 2:
            first, *others = _cut(option.detail, width - column, max(detail_lines, 1)) or [""]
            label = option.label + " " * (column - width_of(option.label))
            return [
                [key, (label, option.colour), (first, palette.FAINT)],
                *([(" " * (2 + column) + one, palette.FAINT)] for one in others),
            ]
        label, rest = option.label, list[str]()
        if width_of(label) > width:
            label, *rest = wrap(label, width) if detail_lines else [option.brief or label]
        return [
            [key, (label, option.colour)],
            *([(f"  {one}", option.colour)] for one in rest),
            *([(f"  {one}", palette.FAINT)] for one in _cut(option.detail, width, detail_lines)),
        ]

    def press(self, key: str) -> Panel | None:
        for index in range(len(self._found)) if self._has_own_keys else self._page:
            if key == self._key_of(index):
                return self._found[index].choose()
        if self._is_searchable and (key == "backspace" or _is_typed(key)):
            self._find(self._search[:-1] if key == "backspace" else self._search + key)
        elif key == "enter" and self._found:
            return self._found[self.selected].choose()
        elif key in _PAGE_TURNS:
            self._turn_page(_PAGE_TURNS[key])
        elif self._found and MOVE_KEYS.get(key) in ((0, -1), (0, 1)):
            self.selected = (self.selected + MOVE_KEYS[key][1]) % len(self._found)
        return self

    def _find(self, search: str) -> None:
        self._search, self.selected = search[:_LONGEST_SEARCH], 0
        self._found = search_among(self.options, self._search)

    def _turn_page(self, by: int) -> None:
        starts = range(0, len(self._found), self._page_size)
        if len(starts) > 1:
            self.selected = starts[(self.selected // self._page_size + by) % len(starts)]

    def point(self, mouse: Mouse) -> Panel | None:
        index = self.rows.at(mouse)
        if index is not None and index < len(self._found) and not mouse.notches:
            self.selected = index
            if mouse.gesture is Gesture.PRESS:
                return self._found[index].choose()
        elif mouse.notches:
            self._turn_page(mouse.notches)
        elif mouse.gesture is Gesture.PRESS and mouse.y == self.rows.bottom - 1:
            self._turn_page(1)
        return Panel.point(self, mouse)


def _cut(words: str, width: int, most: int) -> list[str]:
    """Wraps a text to at most so many lines."""
    lines = wrap(words, width) if most else []
    if len(lines) > most:
        lines[most - 1 :] = [shorten(" ".join(lines[most - 1 :]), width)]
    return lines


def search_among(options: Sequence[Option], search: str) -> list[Option]:
    """Returns the options whose label or detail has every word. Labels that start so come first."""
    words = search.casefold().replace("_", " ").split()

    def matches(option: Option) -> bool:
        return all(word in f"{option.label} {option.detail}".casefold() for word in words)

    start = next(iter(words), "")
    return sorted(filter(matches, options), key=lambda one: not one.label.startswith(start))


def _is_typed(key: str) -> bool:
    return len(key) == 1 and (key.isalpha() or key in " _")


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
