from hypothesis import given
from hypothesis import strategies as st

from cruor.ui.measure import shorten, width_of, wrap

texts = st.text("ab 漢д.", max_size=60)


@given(texts, st.integers(2, 20))
def test_wrapping_fits_and_loses_nothing(text, width):
    lines = wrap(text, width)
    assert all(width_of(line) <= width for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


@given(texts, st.integers(0, 20))
def test_shortening_fits(text, width):
    assert width_of(shorten(text, width)) <= width
