"""The map's colours, its camera, and the bytes that it takes to send."""

from itertools import pairwise, product

import numpy as np
import pytest

from cruor.content.shapes.common import _COLOURS
from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.roguelike.level import Level, Tile
from cruor.roguelike.sections import LEVELS, MONSTERS
from cruor.roguelike.sight import field_of_view
from cruor.rules.inventory import Item
from cruor.runs.game import Start
from cruor.runs.session import Session
from cruor.runs.settings.settings import Colours, Palette, Settings
from cruor.ui.backends.ansi import _INDICES, PENS, Painter
from cruor.ui.canvas import Canvas, console_lines, new_console
from cruor.ui.colour_schemes import contrast, recoloured
from cruor.ui.loop import render
from cruor.ui.palette import is_dim
from cruor.ui.roguelike.camera import Camera
from cruor.ui.roguelike.cell_styles import (
    RINGS,
    MapPalette,
    creature_colours,
    in_light,
    remembered,
    style_of,
)
from cruor.ui.roguelike.level_view import draw_level
from cruor.ui.roguelike.map import draw_map
from tests.support.eyes import differences
from tests.support.scenario import Scenario

ROOM = "######### #@.....g# #.......# #########"
TWO_ROOMS = "########### #@..#.....# #...#..g..# #...+.....# ###########"
GLOWS = [(0, 0, 0), (255, 180, 90), (80, 200, 220)]
INDEXED = {f"{layer}8;5;{n}": colour for colour, n in _INDICES.items() for layer in "34"}


def drawn(game):
    console = new_console(game.level.width, game.level.height)
    draw_map(Canvas(console.rgb), game.dungeon, Camera(), {})
    return console


def colours_at(game, cell):
    console = drawn(game)
    return tuple(console.fg[cell].tolist()), tuple(console.bg[cell].tolist())


def as_shown(pair):
    """A pair of colours in each palette, and on a terminal with 256."""
    yield from (recoloured(*pair, palette) for palette in Palette)
    yield tuple(map(INDEXED.get, PENS[Colours.INDEXED](*pair)))


@pytest.fixture(scope="module")
def styles(content):
    palettes = {MapPalette(one.colour, one.floor_colour) for one in content.table(LEVELS).values()}
    found = []
    for colours in palettes:
        found += [style_of(colours, tile) for tile in Tile]
        found += [style_of(colours, Tile.FLOOR, blood) for blood in (0, 1)]
        found += [style_of(colours, Tile.FLOOR, None, ((t, 5),)) for t in content.terrain.values()]
    for terrain, colour in product(content.terrain.values(), _COLOURS.values()):
        found.append(style_of(MapPalette(), Tile.FLOOR, None, ((terrain, 5),), ("!", colour)))
    return found


def test_every_glyph_can_be_read_on_every_ground_in_any_light(styles):
    for style in styles:
        lit = [in_light(style, ring, 0, glow) for ring, glow in product(range(len(RINGS)), GLOWS)]
        least = 2 if style.is_plain else 3
        for pair in {*lit, remembered(style)}:
            assert min(contrast(*shown) for shown in as_shown(pair)) >= least, (style, pair)


def test_light_never_changes_what_is_dim(styles):
    for style in styles:
        assert all(map(is_dim, remembered(style)))
        for ring, grain, glow in product(range(len(RINGS)), (0, 1), GLOWS):
            colour, background = in_light(style, ring, grain, glow)
            assert is_dim(background) == is_dim(style.background)
            assert not (is_dim(colour) and is_dim(background))


def test_every_creature_can_be_read_on_every_ground_and_under_every_effect(content, styles):
    colours = {kind.colour for kind in content.table(MONSTERS).values()} | {(0, 0, 0)}
    grounds = {in_light(style, 0, 0, GLOWS[1])[1] for style in styles}
    effects = {one.background for one in content.effects.values()} - {None}
    pairs = {creature_colours(one, ground, None) for one, ground in product(colours, grounds)}
    pairs |= {creature_colours(one, (0, 0, 0), effect) for one, effect in product(colours, effects)}
    for pair in pairs:
        *in_palettes, in_256 = (contrast(*shown) for shown in as_shown(pair))
        assert min(in_palettes) >= 4.5, pair
        assert in_256 >= 3, pair


def test_burning_frozen_and_poisoned_differ_in_every_mode_with_colours(content):
    pairs = []
    for effect in ("burn", "frozen", "poison"):
        game = Scenario(content, ROOM)
        plain = colours_at(game, (7, 1))
        game.give(game.monster, effect)
        pairs.append(colours_at(game, (7, 1)))
        assert pairs[-1][1] == content.effects[effect].background
        assert PENS[Colours.NONE](*pairs[-1])[1] != PENS[Colours.NONE](*plain)[1]
    for depth in (Colours.INDEXED, Colours.BASIC):
        assert len({PENS[depth](*pair)[1] for pair in pairs}) == 3
    for palette, eyes in (
        (Palette.RED_GREEN, "protanopia"),
        (Palette.RED_GREEN, "deuteranopia"),
        (Palette.BLUE_YELLOW, "tritanopia"),
    ):
        assert differences([recoloured(*pair, palette)[1] for pair in pairs], eyes).min() >= 20


def test_a_mods_terrain_and_effects_get_backgrounds(modded):
    content = modded(
        "terrain: {slime: {colour: green}, tar: {background: '#200040'}}\n"
        "effects: {gilded: {turns: 9, background: yellow},\n"
        "          boxed: {turns: 9, looks_like: gold, background: red}}"
    )
    game = Scenario(content, ROOM)
    bare = colours_at(game, (2, 1))[1]
    game.level.set_ground((2, 1), content.terrain["slime"], 1)
    game.level.set_ground((2, 2), content.terrain["tar"], 1)
    slime, tar = (colours_at(game, cell)[1] for cell in ((2, 1), (2, 2)))
    assert slime[1] - slime[0] > bare[1] - bare[0]
    assert tar[1] == 0 < tar[0] < tar[2]
    game.give(game.monster, "poison")
    game.give(game.monster, "gilded")
    assert colours_at(game, (7, 1))[1] == _COLOURS["yellow"]
    game.give(game.monster, "boxed")
    assert is_dim(colours_at(game, (7, 1))[1])


def test_the_cursor_leaves_an_effect_and_a_remembered_glyph_readable(content):
    game = Scenario(content, "############# #@.....g..#.# #############")
    game.level.seen[...] = True
    game.give(game.monster, "burn")
    console = new_console(game.level.width, game.level.height)
    window = draw_map(Canvas(console.rgb), game.dungeon, Camera(), {})
    for cell in ((7, 1), (11, 1)):
        window.tint(cell, (110, 80, 0))
        assert contrast(tuple(console.fg[cell].tolist()), tuple(console.bg[cell].tolist())) >= 4.5
    assert tuple(console.bg[7, 1]) == content.effects["burn"].background


def test_light_falls_off_from_the_hero(content):
    console = drawn(Scenario(content, "########### #@........# ###########"))
    brightness = console.bg[2:10, 1].sum(axis=1).tolist()
    assert brightness == sorted(brightness, reverse=True)
    assert len(set(brightness)) == len(RINGS)


@pytest.mark.parametrize("is_remembered", [False, True])
def test_nothing_out_of_view_changes_a_colour(content, is_remembered):
    game = Scenario(content, TWO_ROOMS, mind=Mind.ASLEEP)
    game.level.seen[...] |= is_remembered
    before = drawn(game).rgba.tobytes()
    for y, id in enumerate(("torch", "fire", "marsh_gas"), start=1):
        game.level.set_ground((5, y), content.terrain[id], 5)
    game.level.set_ground((6, 1), content.terrain["water"], 1)
    game.level.stain((6, 2))
    game.level.drop((6, 3), Item(content.items["bandage"]))
    game.level.set_tile((8, 1), "wall")
    game.give(game.monster, "burn")
    assert drawn(game).rgba.tobytes() == before


def test_a_bare_level_is_drawn_with_no_game():
    level = Level.from_rows(["#####", "#..>#", "#####"])
    level.see(field_of_view(level, (1, 1), 8))
    console = new_console(9, 5)
    draw_level(Canvas.of(console), level, Camera(), (1, 1), light=8).put_creature(
        (1, 1), "@", (255, 255, 255)
    )
    assert console_lines(console) == ["", "  #####", "  #@.>#", "  #####", ""]
    assert console.cursor == (3, 2)


@pytest.mark.parametrize(("size", "seed"), [*product([(49, 16), (120, 37)], range(3))])
def test_a_run_opens_in_the_middle_of_the_view(content, size, seed):
    console = new_console(*size)
    draw_map(Canvas.of(console), GAME.start(content, Start(seed)).dungeon, Camera(), {})
    for length, places in zip(size, np.nonzero(console.ch != ord(" ")), strict=True):
        assert abs(places.min() - (length - 1 - places.max())) <= 1
    assert console.ch[console.cursor] == ord("@")


def test_the_camera_seldom_moves_and_never_loses_the_eye_or_a_creature():
    level, camera, corners = Level.from_rows(["." * 200] * 40), Camera(), []
    for x in (*range(8, 192), *range(192, 8, -1)):
        level.see(field_of_view(level, (x, 20), 8))
        corners.append(camera.follow(level, (x, 20), (49, 16), [(x + 8, 27)]))
        left, top = corners[-1]
        assert left <= x - 8 < x + 8 < left + 49
        assert top <= 20 < 27 < top + 16
    assert sum(one != other for one, other in pairwise(corners)) <= len(corners) // 12


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_a_step_that_moves_every_ring_of_light_stays_under_1500_bytes(content, size):
    rows = ["#" * 31, *["#" + "." * 29 + "#"] * 13, "#" * 31]
    rows[7] = "#" + "." * 14 + "@" + "." * 14 + "#"
    game = Scenario(content, " ".join(rows))
    game.level.seen[...] = True
    for cell in product(range(9, 14), range(3, 8)):
        game.level.set_ground(cell, content.terrain["water"], 1)
    game.level.set_ground((20, 10), content.terrain["torch"], 1)
    session = Session(GAME, content, Start(0), game.run, "en", settings=Settings(hints=False))
    scene, painter = GAME.scene(session), Painter(Colours.FULL)
    painter.paint(render(session, scene, *size))
    for step in ((1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0)):
        game.do("move", *step)
        assert 100 < len(painter.paint(render(session, scene, *size)).encode()) < 1500
