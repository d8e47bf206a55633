import pytest

from cruor.ui import palette
from cruor.ui.canvas import Canvas, console_lines, new_console
from cruor.ui.input import Gesture, Mouse
from cruor.ui.panels import Menu, Option, Page


@pytest.fixture
def show(content):
    def show(panel):
        console = new_console(80, 24)
        panel.draw(Canvas(console.rgb).part(10, 3, 50, 15), content.text())
        return console_lines(console)

    return show


def on(lines, words, gesture=Gesture.PRESS):
    y = next(y for y, line in enumerate(lines) if words in line)
    return Mouse(lines[y].index(words), y, gesture)


def options(chosen, count):
    return [Option(f"thing {n}.", lambda n=n: chosen.append(n), f"of {n}.") for n in range(count)]


def test_a_click_on_an_option_or_its_detail_chooses_it(show):
    chosen = []
    menu = Menu("Title", options(chosen, 3), [("Choose well.", palette.TEXT)])
    lines = show(menu)
    idle = on(lines, "well"), on(lines, "thing 1", Gesture.MOVE), Mouse(70, 7), Mouse(0, 0)
    assert [menu.point(mouse) for mouse in idle] == [menu] * 4
    assert menu.point(Mouse(0, 0, Gesture.RIGHT_PRESS)) is None
    assert [menu.point(on(lines, words)) for words in ("thing 2", "of 0")] == [None, None]
    assert chosen == [2, 0]


def test_the_wheel_and_the_footer_turn_a_menus_pages(show):
    chosen = []
    menu = Menu("Title", options(chosen, 20))
    menu.point(on(show(menu), "└"))
    menu.point(Mouse(0, 0, Gesture.WHEEL_DOWN))
    menu.point(on(show(menu), "thing 19"))
    assert chosen == [19]


def test_the_wheel_scrolls_a_page(show):
    page = Page("Title", lambda width: [[(f"line {n}.", palette.TEXT)] for n in range(40)])
    for gesture in (Gesture.WHEEL_DOWN, Gesture.WHEEL_DOWN, Gesture.WHEEL_UP):
        assert page.point(Mouse(0, 0, gesture)) is page
    assert "line 3." in show(page)[4]
