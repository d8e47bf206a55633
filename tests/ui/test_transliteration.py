import pytest
from hypothesis import given
from hypothesis import strategies as st

from cruor.ui.backends.transliteration import respell


@pytest.mark.parametrize(
    ("row", "plain"),
    [
        ("┌─ ¡Daño! ─┐", "+- !Dano! -+"),
        ("Größe…  │", "Grosse~ |"),
        ("┌─ Защита ────┐", "+- Zashtita --+"),
        ("Живот   48/48", "Zhivot  48/48"),
        ("вълк     нащрек", "valk   nashtrek"),
        ("│ жълт щит │", "| zalt sit |"),
        ("#.ж..#   │", "#.z..#   |"),
        ("漢\0 й", "?  y"),
    ],
)
def test_letters_are_spelled_out_where_there_is_room(row, plain):
    assert respell(row)[0] == plain


def test_added_letters_take_the_colour_of_their_own():
    assert respell("ужас  x") == ("uzhas x", [0, 1, 1, 2, 3, 4, 6])


@given(st.text("щЖяabé   ─│█\0漢", max_size=40) | st.text(max_size=10))
def test_a_row_keeps_its_length_and_its_borders(row):
    plain, columns = respell(row)
    assert plain.isascii()
    assert len(plain) == len(columns) == len(row)
    assert all(plain[x] == "|" for x, character in enumerate(row) if character == "│")
