"""Draws a backend's start-up notices, such as a fault in the settings, over the last rows."""

from collections.abc import Sequence

from cruor.ui import palette
from cruor.ui.canvas import Canvas, CursorConsole, new_console


def with_notices(console: CursorConsole, notices: Sequence[str]) -> CursorConsole:
    if not 0 < len(notices) <= console.height // 4:
        return console
    copy = new_console(console.width, console.height)
    copy.rgb[...], copy.cursor = console.rgb, console.cursor
    rows = Canvas.of(copy).part(0, console.height - len(notices))
    rows.fill()
    for y, notice in enumerate(notices):
        rows.write(0, y, notice, palette.WARNING)
    return copy
