"""Draws a backend's start-up notices, such as a fault in the settings, over the last rows."""

from collections.abc import Sequence

from tcod.console import Console

from cruor.ui import palette
from cruor.ui.canvas import Canvas, new_console


def with_notices(console: Console, notices: Sequence[str]) -> Console:
    if not 0 < len(notices) <= console.height // 4:
        return console
    copy = new_console(console.width, console.height)
    copy.rgb[...] = console.rgb
    rows = Canvas(copy.rgb).part(0, console.height - len(notices))
    rows.fill()
    for y, notice in enumerate(notices):
        rows.write(0, y, notice, palette.WARNING)
    return copy
