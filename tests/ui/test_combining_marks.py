import unicodedata

import numpy as np
import pytest

from cruor.runs.settings.settings import Colours
from cruor.text.printable import undrawable
from cruor.ui.backends.ansi import Painter
from cruor.ui.canvas import Canvas, console_lines, new_console
from cruor.ui.screenshot import picture_of
from cruor.ui.text_layout import width_of, wrap

WORDS = ["हिन्दी", "नहीं", "สวัสดี", "שָׁלוֹם", "за́мък", "தமிழ்", "漢́", "दुःखिः"]


def written(text):
    console = new_console(20, 1)
    assert Canvas(console.rgb).write(0, 0, text) == width_of(text)
    return console


@pytest.mark.parametrize("word", WORDS)
def test_a_word_keeps_its_marks(word):
    console = written(f"{word}|")
    assert console_lines(console) == [f"{word}|"]
    sent = Painter(Colours.NONE).paint(console)
    assert "".join(one for one in sent if not one.isascii()) == word
    assert Painter(Colours.NONE, is_ascii=True).paint(console).isascii()
    assert undrawable(word) is None


def test_what_follows_a_mark_is_sent_with_its_place():
    assert "हि\x1b[1;3H|" in Painter(Colours.NONE).paint(written("हि|"))


def test_a_line_never_starts_with_a_mark():
    lines = wrap("किकिकिकि", 3)
    assert "".join(lines) == "किकिकिकि"
    assert {unicodedata.category(line[0]) for line in lines} == {"Lo"}


def test_a_window_draws_the_mark():
    plain, marked = (np.asarray(picture_of(written(text), 20)) for text in ("а", "а́"))
    assert marked.sum() > plain.sum()


@pytest.mark.parametrize(
    ("text", "drawn", "problem"),
    [
        ("a\u200cb", "ab", "U+200C ZERO WIDTH NON-JOINER can't be drawn"),
        ("\u0301a", "a", "it has no letter"),
        ("x" + "\u0301" * 900, "x" + "\u0301" * 4, "at most 4 marks"),
    ],
    ids=["format", "alone", "too many"],
)
def test_what_is_left_out_can_be_reported(text, drawn, problem):
    assert console_lines(written(text)) == [drawn]
    assert problem in undrawable(text)
