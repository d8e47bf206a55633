import unicodedata

from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcwidth

from cruor.ui.text_layout import cell_width, shorten, width_of, wrap

texts = st.text("ab 漢д.", max_size=60)


@given(texts, st.integers(2, 20))
def test_wrapping_fits_and_loses_nothing(text, width):
    lines = wrap(text, width)
    assert all(width_of(line) <= width for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


@given(texts, st.integers(0, 20))
def test_shortening_fits(text, width):
    assert width_of(shorten(text, width)) <= width


def test_widths_are_those_of_wcwidth_except_for_spacing_marks():
    for character in map(chr, range(0x3100)):
        # wcwidth gives a spacing mark no room, although it is drawn beside its letter.
        width = 1 if unicodedata.category(character) == "Mc" else max(wcwidth(character), 0)
        assert cell_width(character) == width, hex(ord(character))
