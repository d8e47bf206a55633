"""A two-pane panel: a list of entries on the left, and the selected entry's page on the right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from cruor.rules.definitions import Colour
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.input import MOVE_KEYS, Gesture, Mouse
from cruor.ui.panels import LINES_A_NOTCH, Line, Panel
from cruor.ui.text_layout import flow, width_of
from cruor.ui.widgets import Hotspots

#: Longer lines than this are hard to read.
_WIDEST_PAGE = 100


@dataclass(frozen=True, slots=True)
class Paragraph:
    spans: Sequence[Span] = ()
    #: A prefix for the first line, such as a bullet. Later lines are indented by its width.
    lead: Sequence[Span] = ()

    def lines(self, width: int) -> list[Line]:
        indent = min(sum(width_of(words) for words, _ in self.lead), width * 2 // 3)
        first, *rest = flow(self.spans, width - indent) or [[]]
        return [[*self.lead, *first], *([(" " * indent, palette.TEXT), *line] for line in rest)]


@dataclass(frozen=True)
class Entry:
    label: str
    #: Builds the entry's page. It is called once, when the entry is first shown.
    write: Callable[[], Sequence[Paragraph]]
    colour: Colour = palette.TEXT

    @cached_property
    def page(self) -> Sequence[Paragraph]:
        return self.write()


@dataclass(slots=True)
class Tab:
    title: str
    #: Must not be empty.
    entries: Sequence[Entry]
    chosen: int = 0
    top: int = 0


class Browser(Panel):
    def __init__(self, title: str, tabs: Sequence[Tab], back: Panel | None = None) -> None:
        """Backspace and the right mouse button return to the panel `back`."""
        self._title, self.tabs, self._back = title, tabs, back
        self._tab = tabs[0]
        self._scroll = self._hidden = 0
        self._height = 1
        #: Where the list and the clickable entries were last drawn.
        self._list: Canvas | None = None
        self._choices = Hotspots[tuple[Tab, int]]()

    def draw(self, canvas: Canvas, text: Text) -> None:
        has_tabs = len(self.tabs) > 1
        inside = canvas.frame(self._title, text("browser.tabs" if has_tabs else "browser.keys"))
        self._choices.clear()
        if has_tabs:
            self._draw_tabs(inside)
            inside = inside.part(0, 2)
        self._height = inside.height
        longest = max(width_of(entry.label) for tab in self.tabs for entry in tab.entries)
        width = min(longest + 2, inside.width * 3 // 10)
        self._list = inside.part(0, 0, width)
        self._draw_list(self._list)
        self._draw_bar(inside.part(width + 1, 0, 1))
        self._draw_page(inside.part(width + 3, 0, _WIDEST_PAGE), text)

    def _draw_tabs(self, canvas: Canvas) -> None:
        x = 0
        for tab in self.tabs:
            is_open = tab is self._tab
            words = f"[{tab.title}]" if is_open else f" {tab.title} "
            self._choices.add(canvas.part(x, 0, width_of(words), 1), (tab, tab.chosen))
            x = canvas.write(x, 0, words, palette.KEY if is_open else palette.FAINT) + 1
        canvas.part(0, 1, None, 1).fill("─", palette.RULE)

    def _draw_list(self, canvas: Canvas) -> None:
        tab = self._tab
        tab.top = max(min(tab.top, tab.chosen), tab.chosen - canvas.height + 1)
        for y, entry in enumerate(tab.entries[tab.top : tab.top + canvas.height]):
            is_chosen = tab.top + y == tab.chosen
            canvas.write(0, y, ">" * is_chosen, palette.KEY)
            canvas.write(2, y, entry.label, palette.KEY if is_chosen else entry.colour)
            self._choices.add(canvas.part(0, y, None, 1), (tab, tab.top + y))
        canvas.place_cursor(2, tab.chosen - tab.top)

    def _draw_bar(self, canvas: Canvas) -> None:
        tab = self._tab
        canvas.fill("│", palette.RULE)
        if tab.top:
            canvas.put(0, 0, "↑", palette.KEY)
        if tab.top + canvas.height < len(tab.entries):
            canvas.put(0, canvas.height - 1, "↓", palette.KEY)

    def _draw_page(self, canvas: Canvas, text: Text) -> None:
        page = self._tab.entries[self._tab.chosen].page
        lines = [line for paragraph in page for line in paragraph.lines(canvas.width)]
        self._hidden = max(len(lines) - canvas.height, 0)
        self._scroll = max(0, min(self._scroll, self._hidden))
        shown = lines[self._scroll : self._scroll + canvas.height]
        if self._scroll < self._hidden:
            shown[-1] = [(text("browser.more"), palette.KEY)]
        canvas.write_lines(shown)

    def press(self, key: str) -> Panel | None:
        tab = self._tab
        jumps = {"pageup": -self._height, "pagedown": self._height}
        jumps |= {"home": -len(tab.entries), "end": len(tab.entries)}
        dx, dy = (1, 0) if key == "tab" else MOVE_KEYS.get(key, (0, 0))
        if key == "backspace":
            return self._back
        if key in (" ", "enter"):
            self._turn_page()
        elif key in jumps or (dy and not dx):
            self._choose(tab, tab.chosen + jumps.get(key, dy))
        elif dx and not dy:
            at = next(index for index, one in enumerate(self.tabs) if one is tab)
            beside = self.tabs[(at + dx) % len(self.tabs)]
            self._choose(beside, beside.chosen)
        return self

    def point(self, mouse: Mouse) -> Panel | None:
        notches = mouse.notches
        if mouse.gesture is Gesture.RIGHT_PRESS:
            return self._back
        if mouse.gesture is Gesture.PRESS:
            choice = self._choices.at(mouse)
            if choice is None:
                self._turn_page()
            else:
                self._choose(*choice)
        elif notches and self._list is not None and self._list.under(mouse):
            self._choose(self._tab, self._tab.chosen + notches)
        else:
            self._scroll += LINES_A_NOTCH * notches
        return self

    def _choose(self, tab: Tab, index: int) -> None:
        self._tab, self._scroll = tab, 0
        tab.chosen = max(0, min(index, len(tab.entries) - 1))

    def _turn_page(self) -> None:
        """Scrolls down by a screenful, or back to the top from the end."""
        self._scroll = 0 if self._scroll >= self._hidden else self._scroll + self._height - 2
