import pyte

from cruor.runs.settings import Colours
from cruor.ui.backends.ansi import Painter
from cruor.ui.canvas import Canvas, new_console


def frame(*lines):
    console = new_console(12, 2)
    for y, line in enumerate(lines):
        Canvas(console.rgb).write(0, y, line, (255, 0, 0))
    return console


def test_only_changed_cells_are_sent():
    painter = Painter(Colours.FULL)
    painter.paint(frame("hello", "world"))
    assert painter.paint(frame("hello", "world")) == ""
    assert painter.paint(frame("hello", "wound")) == "\x1b[2;3Hun"


def test_wide_characters_come_and_go_cleanly():
    painter, screen = Painter(Colours.INDEXED), pyte.Screen(12, 2)
    for line in ("a漢字b", "漢x字", "plain"):
        pyte.Stream(screen).feed(painter.paint(frame(line)))
        assert screen.display[0].rstrip() == line
