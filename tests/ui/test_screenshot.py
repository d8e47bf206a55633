from pathlib import Path

import numpy as np
import pytest

from cruor.ui.canvas import Canvas, new_console
from cruor.ui.font.shapes import hollow_box, shape_of
from cruor.ui.font.tiles import BUNDLED, FontError, Tiles
from cruor.ui.screenshot import picture_of
from cruor.ui.text_layout import width_of
from tests.support.manual import ROOT

HEIGHTS = [8, 14, 20, 22, 48]


def console_of(*lines):
    console = new_console(max(map(width_of, lines)), len(lines))
    for y, line in enumerate(lines):
        Canvas(console.rgb).write(0, y, line, (255, 255, 255))
    return console


def ink(*lines, height=20):
    return np.asarray(picture_of(console_of(*lines), height).convert("L"))


def test_a_cell_is_twice_as_tall_as_wide_and_has_its_own_colours():
    console = console_of("▀ ")
    console.rgb[0, 0] = ord("▀"), (200, 10, 20), (1, 2, 3)
    picture = picture_of(console)
    assert picture.size == (20, 20)
    places = [(9, 9), (9, 10), (10, 10)]
    assert [picture.getpixel(place) for place in places] == [(200, 10, 20), (1, 2, 3), (0, 0, 0)]


def test_every_letter_of_every_language_has_a_glyph_of_its_own():
    words = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("locales/*/*.yaml"))
    for script in (range(0x400), range(0x400, 0x500)):
        letters = {one for one in words if one.isalpha() and ord(one) in script}
        glyphs = {ink(letter).tobytes() for letter in letters}
        assert len(glyphs) == len(letters) > 50
        assert hollow_box(10, 20).tobytes() not in glyphs


@pytest.mark.parametrize("height", HEIGHTS)
@pytest.mark.parametrize("lines", ["┌─┐│└┘", "┏━┓┃┗┛", "╔═╗║╚╝", "╭─╮│╰╯"])
def test_a_box_has_no_gap_and_no_blur(lines, height):
    top_left, level, top_right, upright, bottom_left, bottom_right = lines
    rows = top_left + level + top_right, f"{upright} {upright}", bottom_left + level + bottom_right
    pixels = ink(*rows, height=height)
    assert set(pixels.flat) == {0, 255}
    ys, xs = pixels.nonzero()
    box = pixels[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]
    assert box[[0, -1]].all()
    assert box[:, [0, -1]].all()


@pytest.mark.parametrize("height", HEIGHTS)
@pytest.mark.parametrize("parts", ["█", "▀▄", "▌▐", "▚▞", "▛▗"])
def test_blocks_fill_a_cell_between_them(parts, height):
    assert (sum(ink(part, height=height).astype(int) for part in parts) == 255).all()


def test_shades_eighths_and_dots_grow():
    for series in (" ░▒▓█", "▁▂▃▄▅▆▇█", "▏▎▍▌▋▊▉█", "⠀⠁⠃⡇⣿"):
        amounts = [int(ink(one).sum()) for one in series]
        assert amounts == sorted(set(amounts))


def test_every_box_and_block_is_drawn():
    assert all(ink(chr(code)).any() for code in range(0x2500, 0x25A0))
    assert shape_of("a", 10, 20) is None


def test_a_character_that_the_font_lacks_is_respelled_or_boxed():
    assert np.array_equal(ink("ḉ"), ink("c"))
    assert np.array_equal(ink("☠"), hollow_box(10, 20))


def test_a_wide_character_covers_two_cells():
    assert np.array_equal(ink("漢a"), np.hstack([hollow_box(20, 20), ink("a")]))


def test_the_rest_of_a_wide_character_that_was_covered_is_blank():
    console = console_of("漢漢")
    console.ch[0, 0] = ord("a")
    assert np.array_equal(picture_of(console).convert("L"), ink("a 漢"))


def test_another_font_is_used():
    usual, italic = Tiles(), Tiles(font=BUNDLED.replace("Pro[", "Pro-Italic["))
    for tiles in (usual, italic):
        tiles.numbers(console_of("a"))
    assert italic.masks[0].any()
    assert not np.array_equal(usual.masks, italic.masks)


@pytest.mark.parametrize("length", [None, 0, 3000])
def test_a_missing_or_cut_font_is_refused(tmp_path, length):
    if length is not None:
        (tmp_path / "cut.ttf").write_bytes(Path(BUNDLED).read_bytes()[:length])
    with pytest.raises(FontError):
        Tiles(font=tmp_path / "cut.ttf")
