from itertools import product

import pytest

from cruor.content.shapes.common import _COLOURS
from cruor.runs.settings.settings import Palette
from cruor.ui import palette
from cruor.ui.canvas import Canvas, new_console
from cruor.ui.colour_schemes import contrast, recolour, recoloured
from tests.support.eyes import differences

SOME_COLOURS = list(product((0, 60, 139, 140, 255), repeat=3))


def closest(colours, chosen, eyes):
    return differences(
        [recoloured(one, palette.BACKGROUND, chosen)[0] for one in colours], eyes
    ).min()


@pytest.mark.parametrize(
    ("eyes", "before", "after"), [("protanopia", 35, 61), ("deuteranopia", 8, 75)]
)
def test_good_and_bad_news_are_told_apart(eyes, before, after):
    news = palette.GOOD, palette.BAD
    found = [round(closest(news, one, eyes)) for one in (Palette.NORMAL, Palette.RED_GREEN)]
    assert found == [before, after]


@pytest.mark.parametrize(
    ("chosen", "eyes", "least"),
    [
        (Palette.RED_GREEN, "protanopia", 14),
        (Palette.RED_GREEN, "deuteranopia", 9),
        (Palette.BLUE_YELLOW, "tritanopia", 18),
    ],
)
def test_the_closest_of_the_named_colours_move_apart(chosen, eyes, least):
    named = _COLOURS.values()
    assert closest(named, chosen, eyes) >= least > closest(named, Palette.NORMAL, eyes)
    meanings = palette.TEXT, palette.GOOD, palette.BAD, palette.WARNING, palette.MANA
    assert closest(meanings, chosen, eyes) >= 20


def test_high_contrast_holds_for_any_ink_on_any_paper():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    for ink, paper in product(SOME_COLOURS, SOME_COLOURS[::2]):
        least = 3 if palette.is_dim(ink) and palette.is_dim(paper) else 7
        if ink != paper:
            assert contrast(*recoloured(ink, paper, Palette.HIGH_CONTRAST)) >= least


@pytest.mark.parametrize("chosen", Palette)
def test_memory_stays_dim_and_sight_bright(chosen):
    for colour in SOME_COLOURS:
        ink, paper = recoloured(colour, palette.BACKGROUND, chosen)
        assert (palette.is_dim(ink), paper) == (palette.is_dim(colour), palette.BACKGROUND)


def test_each_cell_of_a_frame_gets_its_own_colours():
    console, ink, paper = new_console(5, 3), (20, 200, 30), (90, 0, 0)
    Canvas(console.rgb).put(3, 1, "x", ink)
    console.bg[3, 1] = paper
    recolour(console, Palette.RED_GREEN)
    shown = tuple(console.fg[3, 1]), tuple(console.bg[3, 1])
    assert shown == recoloured(ink, paper, Palette.RED_GREEN) != (ink, paper)
    assert (console.ch[3, 1], console.bg.any(axis=2).sum()) == (ord("x"), 1)
