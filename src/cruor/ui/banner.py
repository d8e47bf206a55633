"""The engine's notices, laid over any game. They take no key away from it."""

import os
from collections.abc import Iterator, Sequence

from cruor.content.faults import Fault
from cruor.runs.notices import Notice, Notices
from cruor.text.catalog import Text
from cruor.text.printable import printable
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.measure import flow

_MOST_LINES = 8
#: So that a key which was already held down doesn't wipe a warning.
_SECONDS_TO_READ = 3.0


class Banner:
    """Decides when notices have been read."""

    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._shown: list[Notice] = []
        self._since = 0.0

    def note_shown(self, now: float) -> None:
        if self._shown != self._notices:
            self._shown, self._since = list(self._notices), now

    def press(self, key: str, now: float) -> None:
        is_light = all(notice.is_good_news for notice in self._notices)
        if is_light or key == "escape" or now - self._since >= _SECONDS_TO_READ:
            self._notices.clear()


def draw_notices(canvas: Canvas, notices: Sequence[Notice], text: Text) -> None:
    """Good news takes the top line. Warnings get a box at the bottom."""
    news = [text.render(notice.message) for notice in notices if notice.is_good_news]
    if news:
        strip = canvas.part(0, 0, None, 1)
        strip.fill()
        strip.write(0, 0, news[-1], palette.GOOD)
    warnings = [notice for notice in notices if not notice.is_good_news]
    if not warnings:
        return
    # Where there isn't room for everything, each mod is still named.
    layouts = [list(_lines(warnings, text, canvas.width - 4, detail)) for detail in (2, 1, 0)]
    lines = next((one for one in layouts if len(one) <= _MOST_LINES), layouts[-1])
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [[("…", palette.WARNING)]]
    box = canvas.part(0, canvas.height - len(lines) - 2)
    inside = box.frame(text("notice.title"), text("ui.close"))
    for y, line in enumerate(lines):
        inside.write_spans(0, y, line)


def _lines(notices: Sequence[Notice], text: Text, width: int, detail: int) -> Iterator[list[Span]]:
    for notice in notices:
        yield from flow([(text.render(notice.message), palette.WARNING)], width)
        if not (detail and notice.faults):
            continue
        first, *others = notice.faults
        yield from flow([(_headline(first), palette.TEXT)], width)
        if detail > 1:
            yield [(f"  {printable(first.place.line_text).strip()}", palette.FAINT)]
            yield from flow([(printable(first.cure), palette.TEXT)], width)
        if others:
            yield [(text("notice.more", n=len(others)), palette.FAINT)]


def _headline(fault: Fault) -> str:
    """Without the folders, which would fill the box."""
    folder = printable(fault.place.source.path).rpartition(os.sep)[0]
    return fault.headline.removeprefix(folder + os.sep)
