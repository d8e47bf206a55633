import re

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cruor.games.dungeon.game import GAME
from cruor.runs.game import Start
from cruor.runs.settings.settings import Colours
from cruor.ui import palette
from cruor.ui.backends.ansi import PENS, Painter
from cruor.ui.canvas import Canvas, new_console
from cruor.ui.roguelike.map import Camera, draw_map

DEPTHS = list(PENS)
INKS = [(255, 0, 0), palette.TEXT, palette.RULE, palette.MANA]


def frame(*lines):
    console = new_console(12, 2)
    for y, line in enumerate(lines):
        Canvas(console.rgb).write(0, y, line, (255, 0, 0))
    return console


def shown(codes, size=(12, 2)):
    screen = pyte.Screen(*size)
    pyte.Stream(screen).feed("\x1b[?7l" + codes)
    return screen


def looks(screen):
    rows = (screen.buffer[y] for y in range(screen.lines))
    cells = (row[x] for row in rows for x in range(screen.columns))
    return [cell.bg if cell.data == " " else cell for cell in cells]


def test_only_changed_cells_are_sent():
    painter = Painter(Colours.FULL)
    painter.paint(frame("hello", "world"))
    assert painter.paint(frame("hello", "world")) == ""
    assert painter.paint(frame("hello", "wounds")) == "\x1b[2;3Hun\x1b[Cs"
    painter.forget()
    assert "hello" in painter.paint(frame("hello", "wounds"))


strokes = st.tuples(
    st.integers(0, 11), st.integers(0, 1), st.text("ab 漢ж─", max_size=6), st.sampled_from(INKS)
)


@given(st.lists(strokes, min_size=1), st.sampled_from(DEPTHS), st.booleans())
def test_the_changes_add_up_to_the_last_frame(strokes, colours, is_ascii):
    painter, console, codes = Painter(colours, is_ascii=is_ascii), frame(), ""
    for stroke in strokes:
        Canvas(console.rgb).write(*stroke)
        codes += painter.paint(console)
    assert looks(shown(codes)) == looks(shown(Painter(colours, is_ascii=is_ascii).paint(console)))
    assert codes.isascii() or not is_ascii


def test_wide_characters_come_and_go_cleanly():
    painter, codes = Painter(Colours.INDEXED), ""
    for line in ("a漢字b", "漢x字", "plain"):
        codes += painter.paint(frame(line))
        assert shown(codes).display[0].rstrip() == line


def test_half_a_wide_character_is_left_blank():
    console = frame("漢字z")
    Canvas(console.rgb).write(1, 0, "ab")
    assert shown(Painter(Colours.FULL).paint(console)).display[0].rstrip() == " ab z"


@pytest.mark.parametrize(
    ("colours", "allowed"),
    [
        (Colours.INDEXED, r"([34]8;5;\d+;?)*"),
        (Colours.BASIC, r"([349][0-7];?)*"),
        (Colours.NONE, r"((1|2|7|22|27);?)*"),
    ],
)
def test_no_code_is_beyond_the_terminal(colours, allowed):
    console = frame()
    for x, ink in enumerate(INKS):
        Canvas(console.rgb).put(x, 0, "x", ink)
    sent = re.findall(r"\x1b\[([\d;]*)m", Painter(colours).paint(console))
    assert len(sent) > 2
    assert all(re.fullmatch(allowed, code) for code in sent)


@pytest.mark.parametrize("colours", [Colours.FULL, Colours.INDEXED, Colours.BASIC])
def test_with_colours_no_cell_shows_the_terminals_own_background(colours):
    screen = shown(Painter(colours).paint(frame("hello")))
    papers = {cell.bg for row in screen.buffer.values() for cell in row.values()}
    assert papers in ({"000000"}, {"black"})


def test_256_colours_are_the_nearest_of_the_cube_and_the_greys():
    assert PENS[Colours.INDEXED]((250, 90, 5), (120, 118, 119)) == ("38;5;202", "48;5;243")


@pytest.mark.parametrize("colours", DEPTHS)
def test_what_is_in_view_never_looks_remembered(content, colours):
    dungeon = GAME.start(content, Start(2)).dungeon
    dungeon.level.seen[...] = True
    canvas = Canvas(new_console(dungeon.level.width, dungeon.level.height).rgb)
    draw_map(canvas, dungeon, Camera(), {})
    inks = canvas.cells["fg"]
    in_view, remembered = (
        {PENS[colours](tuple(ink), palette.BACKGROUND) for ink in inks[where].tolist()}
        for where in (dungeon.ctx.view.visible, ~dungeon.ctx.view.visible)
    )
    assert in_view
    assert remembered
    assert not in_view & remembered


def test_a_bar_can_be_read_in_ascii_with_no_colour():
    console = frame()
    Canvas(console.rgb).bar(0, 0, 8, 1, 4, palette.HP)
    assert shown(Painter(Colours.NONE, is_ascii=True).paint(console)).display[0] == "##------    "


def test_the_cursor_rests_where_the_frame_puts_it_and_hides_otherwise():
    painter, console = Painter(Colours.FULL), frame("hello", "world")
    canvas, codes = Canvas.of(console), ""

    def cursor():
        nonlocal codes
        codes += painter.paint(console)
        found = shown(codes).cursor
        return None if found.hidden else (found.x, found.y)

    assert cursor() is None
    canvas.part(2, 1).place_cursor(1, 0)
    assert cursor() == (3, 1)
    assert painter.paint(console) == ""
    canvas.write(0, 0, "jelly")
    canvas.place_cursor(12, 0)
    canvas.part(0, 0, None, 1).fill()
    assert cursor() == (3, 1)
    canvas.part(0, 1).fill()
    assert cursor() is None


def test_each_colour_is_sent_once_in_a_frame():
    console = frame()
    for x in range(12):
        Canvas(console.rgb).put(x, x % 2, "x", INKS[x % 3])
    assert Painter(Colours.FULL).paint(console).count("38;2;") == 3


def test_rows_that_have_moved_up_are_scrolled_and_not_sent_again():
    def log(first):
        console = new_console(60, 9)
        lines = ["head", *(letter * 50 for letter in "abcdefghijk"[first : first + 7]), "foot"]
        Canvas(console.rgb).write_lines([(line, palette.TEXT)] for line in lines)
        return console

    painter = Painter(Colours.FULL)
    first, second = painter.paint(log(0)), painter.paint(log(2))
    assert "c" not in second
    expected = Painter(Colours.FULL).paint(log(2))
    assert looks(shown(first + second, (60, 9))) == looks(shown(expected, (60, 9)))


def test_with_256_colours_a_pool_stays_blue_as_its_light_falls_off():
    pools = [palette.dimmed((20, 42, 135), share / 10) for share in range(5, 11)]
    assert {PENS[Colours.INDEXED](palette.TEXT, one)[1] for one in pools} == {"48;5;17", "48;5;18"}


def painted(lines):
    console = new_console(60, len(lines))
    Canvas(console.rgb).write_lines([(line, palette.TEXT)] for line in lines)
    return console


def test_a_row_that_moves_far_above_the_log_is_not_scrolled_with_it():
    still, log = [letter * 50 for letter in "VWXYZ"], [letter * 50 for letter in "abcdef"]
    old, new = painted(["1", "2", *still, *log[:5]]), painted(["2", "", *still, *log[1:]])
    painter = Painter(Colours.FULL)
    first, second = painter.paint(old), painter.paint(new)
    assert not {*second} & {*"VWXYZbcde"}
    expected = Painter(Colours.FULL).paint(new)
    assert looks(shown(first + second, (60, 12))) == looks(shown(expected, (60, 12)))


def test_an_unchanged_space_between_changed_words_is_sent_and_not_jumped():
    painter = Painter(Colours.FULL)
    painter.paint(painted(["one two"]))
    assert "six hen" in painter.paint(painted(["six hen"]))
