"""How each cell of the map looks: its glyph and two colours, in light and from memory.

Terminals with 16 colours or none keep only whether a colour is dim (`palette.is_dim`), so that
carries meaning. A glyph is dim exactly if it is remembered. A background is dim unless the content
asks for a bright one, and light never changes that.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from cruor.roguelike.level import TILE_GLYPHS, Tile
from cruor.rules.definitions import Colour, Terrain
from cruor.ui import palette
from cruor.ui.colour_schemes import Pair, legible
from cruor.ui.palette import LEAST_BRIGHT, dimmed, is_dim, mixed

#: A glyph and its colour.
Symbol: TypeAlias = tuple[str, Colour]

BLOOD_GLYPH = ","
CORPSE: Symbol = "%", (205, 135, 120)
#: The least WCAG contrast of a glyph with its background: a creature's, that of anything else that
#: the player must notice, and that of plain wall and floor.
CREATURE_CONTRAST, THING_CONTRAST, TILE_CONTRAST = 4.5, 3.0, 2.0
#: The brightness of each ring round the eye, from the nearest. Every ring adds to the bytes that a
#: step sends, so there are few.
RINGS = (1.0, 0.8, 0.6)
#: The variations in brightness that make walls and terrain look uneven.
GRAINS = (1.0, 0.88)

#: The backgrounds of wall and floor, as shares of a level's colours.
_WALL_SHARE, _FLOOR_SHARE = 0.64, 0.36
#: How much of a terrain's colour goes into its default background: more if it blocks the way.
_TERRAIN_SHARE, _BARRIER_SHARE = 0.2, 0.45
#: A cloud's default background, as a share of its colour; and its opacity, from each amount up.
_CLOUD_SHARE, _CLOUD_OPACITIES = 0.58, {1: 0.55, 4: 0.9}
_DOOR: Pair = (240, 180, 95), (104, 60, 22)
_STAIRS: Pair = (255, 225, 110), (112, 84, 10)
_DRY_BLOOD: Pair = (175, 95, 60), (62, 28, 22)
_FRESH_BLOOD: Pair = palette.BLOOD, (96, 6, 12)
#: Blood dries in this many steps, so that most turns redraw none of it.
_BLOOD_STEPS = 3
#: The share of a torch's or a fire's light that is added to a black background. A coloured one
#: reflects more of its own hue, so that water stays blue.
_GLOW = 0.13
#: Remembered cells are darker, and lose some of their hue to a cold grey. Things lose less than
#: plain wall and floor, so that they can still be told apart.
_MEMORY_TINT, _PLAIN_FADING, _THING_FADING = (0.6, 0.8, 1.45), 0.55, 0.15
_PLAIN_GLYPH, _THING_GLYPH, _MEMORY_BACKGROUND = 0.55, 0.8, 0.36
#: The ground is darkened behind a creature, so that it stands out and its own colour can be read.
_BEHIND_CREATURE = 0.55


class MapPalette(NamedTuple):
    """A level's two colours, from which the backgrounds of its walls and floor are made."""

    wall: Colour = (190, 170, 140)
    floor: Colour = (140, 135, 125)


@dataclass(frozen=True, slots=True, eq=False)
class Style:
    """A cell's look in full light. `style_of` shares them, so they are hashed by identity."""

    glyph: str
    colour: Colour
    background: Colour
    #: Whether its background varies from cell to cell.
    has_grain: bool = False
    #: Whether its glyph is a plain wall's or floor's, which needs less contrast than others.
    is_plain: bool = False


def blood_step(freshness: float) -> float:
    """Rounds a bloodstain's freshness, from 0 to 1, up to one of the few that are drawn."""
    return math.ceil(freshness * _BLOOD_STEPS) / _BLOOD_STEPS


@lru_cache(maxsize=2048)
def style_of(
    colours: MapPalette,
    tile: int,
    blood: float | None = None,
    ground: Sequence[tuple[Terrain, int]] = (),
    thing: Symbol | None = None,
) -> Style:
    """Returns the style of a cell. `blood` is its stain's freshness, and `thing` what lies on it.

    The glyph is the first of: terrain that blocks the way, stairs, the thing, a hazard, the newest
    terrain, blood, and the tile.
    """
    bare = style = _tile_style(colours, tile)
    for terrain, amount in sorted(ground, key=lambda one: (one[0].drifts, not one[0].lasts)):
        background = _terrain_background(terrain, amount, style.background)
        style = replace(style, background=background, has_grain=True)
    top = max(
        (terrain for terrain, _ in reversed(ground)),
        key=lambda one: (one.blocks_movement, one.hazard),
        default=None,
    )
    if top is not None:
        style = replace(style, glyph=top.glyph, colour=top.colour, is_plain=False)
    if blood is not None and (top is None or (blood and not top.hazard)):
        colour, background = map(mixed, _DRY_BLOOD, _FRESH_BLOOD, (blood, blood))
        style = Style(BLOOD_GLYPH if top is None else top.glyph, colour, background, True)
    if top is not None and top.blocks_movement:
        return style
    if tile in (Tile.STAIRS_UP, Tile.STAIRS_DOWN):
        return bare
    return style if thing is None else Style(*thing, style.background, style.has_grain)


def _tile_style(colours: MapPalette, tile: int) -> Style:
    glyph, floor = TILE_GLYPHS[tile], dimmed(colours.floor, _FLOOR_SHARE)
    match tile:
        case Tile.WALL:
            return Style(glyph, colours.wall, _dim(dimmed(colours.wall, _WALL_SHARE)), True, True)
        case Tile.DOOR:
            return Style(glyph, *_DOOR)
        case Tile.OPEN_DOOR:
            return Style(glyph, _DOOR[0], mixed(floor, _DOOR[1], 0.5))
        case Tile.STAIRS_UP | Tile.STAIRS_DOWN:
            return Style(glyph, *_STAIRS)
    return Style(glyph, colours.floor, floor, is_plain=True)


def _terrain_background(terrain: Terrain, amount: int, beneath: Colour) -> Colour:
    if terrain.drifts:
        opacity = max(share for least, share in _CLOUD_OPACITIES.items() if amount >= least)
        return mixed(beneath, terrain.background or dimmed(terrain.colour, _CLOUD_SHARE), opacity)
    share = _BARRIER_SHARE if terrain.blocks_movement else _TERRAIN_SHARE
    return terrain.background or _dim(mixed(dimmed(beneath, 0.7), terrain.colour, share))


def in_light(style: Style, ring: int, grain: int, glow: Colour) -> Pair:
    """Returns the colours of a visible cell. `glow` is the light that terrain casts on it."""
    colour, background, light = style.colour, style.background, RINGS[ring]
    texture = GRAINS[grain] if style.has_grain else 1
    if is_dim(background):
        red, green, blue = (
            int(part * light * texture + cast * (_GLOW + part / 255))
            for part, cast in zip(background, glow, strict=True)
        )
        background = _dim((red, green, blue))
    else:
        background = _bright(dimmed(background, texture))
    least = TILE_CONTRAST if style.is_plain else THING_CONTRAST
    return legible(_bright(colour), background, least), background


def remembered(style: Style) -> Pair:
    """Returns the colours of a cell that is out of view."""
    fading = _PLAIN_FADING if style.is_plain else _THING_FADING
    background = _faded(_dim(style.background), fading, _MEMORY_BACKGROUND)
    least = TILE_CONTRAST if style.is_plain else THING_CONTRAST
    colour = _faded(style.colour, fading, _PLAIN_GLYPH if style.is_plain else _THING_GLYPH)
    return legible(colour, background, least), background


@lru_cache(maxsize=1024)
def creature_colours(colour: Colour, ground: Colour, effect: Colour | None) -> Pair:
    """Returns a creature's colours, on the ground's background or on an effect's."""
    background = effect or dimmed(_dim(ground), _BEHIND_CREATURE)
    return legible(_bright(colour), background, CREATURE_CONTRAST), background


@lru_cache(maxsize=256)
def unseen_colours(colour: Colour, background: Colour) -> Pair:
    """Returns the colours of a creature that is known but not seen. Its glyph is always dim."""
    return legible(_dim(colour), background, THING_CONTRAST), background


def _faded(colour: Colour, fading: float, brightness: float) -> Colour:
    red, green, blue = (int(sum(colour) / 3 * share) for share in _MEMORY_TINT)
    return _dim(dimmed(mixed(colour, (red, green, blue), fading), brightness))


def _dim(colour: Colour) -> Colour:
    """Darkens a colour just enough to be dim."""
    return colour if is_dim(colour) else palette.scaled(colour, LEAST_BRIGHT - 1)


def _bright(colour: Colour) -> Colour:
    """Lightens a colour just enough not to be dim."""
    if not is_dim(colour):
        return colour
    return palette.scaled(colour if any(colour) else palette.TEXT, LEAST_BRIGHT)
