"""Composes one frame: the scene, the engine's notices over it, and the player's colour scheme."""

import os
from collections.abc import Callable, Iterator, Sequence

from cruor.content.yaml.errors import Fault
from cruor.runs.notices import Notice, Notices
from cruor.runs.settings.settings import Palette
from cruor.text.catalog import Text
from cruor.text.printable import printable
from cruor.ui import palette
from cruor.ui.canvas import Canvas, CursorConsole, Span, new_console
from cruor.ui.colour_schemes import recolour
from cruor.ui.scene import MIN_HEIGHT, MIN_WIDTH
from cruor.ui.text_layout import flow, width_of, wrap

#: The most of the screen's height that the warning box covers, so the map stays visible.
_SHARE_OF_HEIGHT = 0.3
#: The levels of detail to try until the box fits: for the first notice, and for the others.
_DETAILS = ((2, 2), (2, 1), (1, 1), (2, 0), (1, 0), (0, 0))
#: Only Escape dismisses a warning sooner than this, so that a held key can't clear it unread.
_SECONDS_TO_READ = 3.0


class Banner:
    """Dismisses notices on a key press, once there has been time to read them."""

    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._shown: list[Notice] = []
        self._since = 0.0

    def note_shown(self, now: float) -> None:
        if self._shown != self._notices:
            self._shown, self._since = list(self._notices), now

    def press(self, key: str, now: float) -> None:
        is_all_good_news = all(notice.is_good_news for notice in self._notices)
        if is_all_good_news or key == "escape" or now - self._since >= _SECONDS_TO_READ:
            self._notices.clear()


def draw_notices(canvas: Canvas, notices: Sequence[Notice], text: Text) -> None:
    """Draws good news on the top line, and warnings in a box at the bottom."""
    news = [text.render(notice.message) for notice in notices if notice.is_good_news]
    if news:
        half = canvas.width // 2
        # Longer news takes the whole line, so as to leave no part of a word beside it.
        strip = canvas.part(0, 0, half if width_of(news[-1]) < half else canvas.width, 1)
        strip.fill()
        strip.write(0, 0, news[-1], palette.GOOD)
    warnings = [notice for notice in notices if not notice.is_good_news]
    if not warnings:
        return
    room = int(canvas.height * _SHARE_OF_HEIGHT) - 2
    for details in _DETAILS:
        lines = list(_lines(warnings, text, canvas.width - 4, details))
        if len(lines) <= room:
            break
    else:
        lines[room - 1 :] = [[("…", palette.WARNING)]]
    box = canvas.part(0, canvas.height - len(lines) - 2)
    inside = box.frame(text("notice.title"), text("ui.close"))
    inside.write_lines(lines)


def _lines(
    notices: Sequence[Notice], text: Text, width: int, details: tuple[int, int]
) -> Iterator[list[Span]]:
    for notice in notices:
        detail = details[0] if notice is notices[0] else details[1]
        yield from flow([(text.render(notice.message), palette.WARNING)], width)
        if not (detail and notice.faults):
            continue
        first, *others = notice.faults
        yield from flow([(_headline(first), palette.TEXT)], width)
        if detail > 1:
            yield [(f"  {printable(first.place.line_text).strip()}", palette.FAINT)]
            yield from flow([(printable(first.cure), palette.TEXT)], width)
        if others and detail > 1:
            yield [(text("notice.more", n=len(others)), palette.FAINT)]


def _headline(fault: Fault) -> str:
    """Returns the fault's headline without the file's folder, which would fill the box."""
    folder = printable(fault.place.source.path).rpartition(os.sep)[0]
    return fault.headline.removeprefix(folder + os.sep)


def fits(size: tuple[int, int]) -> bool:
    return size[0] >= MIN_WIDTH and size[1] >= MIN_HEIGHT


def draw_too_small(canvas: Canvas, key: str, text: Text) -> None:
    """Asks for a larger screen, with the text that has this key."""
    for y, line in enumerate(wrap(text(key, width=MIN_WIDTH, height=MIN_HEIGHT), canvas.width)):
        canvas.write(0, y, line)


def frame(
    size: tuple[int, int],
    draw: Callable[[Canvas], None],
    text: Text,
    notices: Sequence[Notice],
    palette: Palette,
) -> CursorConsole:
    """Returns a finished console, or one that asks for a larger screen if `size` is too small."""
    console = new_console(*size)
    canvas = Canvas.of(console)
    if fits(size):
        draw(canvas)
        draw_notices(canvas, notices, text)
    else:
        draw_too_small(canvas, "ui.too_small", text)
    recolour(console, palette)
    return console
