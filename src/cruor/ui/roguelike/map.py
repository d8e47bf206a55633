"""Draws the map, through a camera that follows the hero."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.level import TILE_GLYPHS, Level, Tile
from cruor.roguelike.light import light_near
from cruor.rules.creature import Creature
from cruor.rules.definitions import Colour, Terrain
from cruor.rules.world import Cell, distance
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.input import Mouse
from cruor.ui.roguelike.knowledge import looks_like_item

BLOOD_GLYPH, CORPSE_GLYPH, HERO_GLYPH = ",", "%", "@"
_DRY_BLOOD: Colour = (175, 95, 60)
_DOOR: Colour = (215, 150, 70)
_CORPSE: Colour = (190, 120, 110)
_HERO: Colour = (255, 255, 255)
_STAIRS = (Tile.STAIRS_UP, Tile.STAIRS_DOWN)
_REMEMBERED_BRIGHTNESS = 0.55
#: The background of a monster that is sensed but not seen. Its glyph is always dim, so that it
#: also stands out where there is no colour.
_SENSED: Colour = (50, 0, 80)
_SENSED_BRIGHTNESS = (palette.LEAST_BRIGHT - 1) / 255
#: The fraction of a light's colour that tints the floor.
_GLOW = 0.27
#: The character code of each tile, followed by that of a bloodstain.
_CODES = np.array([ord(glyph) for glyph in TILE_GLYPHS + BLOOD_GLYPH])
_STAINED = len(TILE_GLYPHS)


class Camera:
    """Chooses the part of the map to show.

    It scrolls only when the hero nears an edge, so most steps redraw few cells.
    """

    def __init__(self) -> None:
        self._corner: list[int | None] = [None, None]
        #: A cell to keep in view even if the hero then isn't, such as the targeting cursor.
        self.focus: Cell | None = None

    def follow(self, hero: Cell, level: Cell, view: Cell, sight: int) -> Cell:
        """Returns the map cell at the view's top left. It is negative if the map is smaller."""
        x, y = (self._along(axis, hero[axis], level[axis], view[axis], sight) for axis in (0, 1))
        return x, y

    def _along(self, axis: int, hero: int, level: int, view: int, sight: int) -> int:
        if level <= view:
            return (level - view) // 2
        corner, margin = self._corner[axis], min(sight, (view - 1) // 2)
        if corner is None or not corner + margin <= hero < corner + view - margin:
            corner = hero - view // 2
        self._corner[axis] = corner = max(0, min(corner, level - view))
        if self.focus is None:
            return corner
        return max(self.focus[axis] - view + 1, min(corner, self.focus[axis]))


@dataclass(frozen=True, slots=True)
class MapWindow:
    """The part of the map that is on the screen. Its methods take map coordinates."""

    canvas: Canvas
    left: int
    top: int

    def put(self, cell: Cell, glyph: str, colour: Colour) -> None:
        self.canvas.put(cell[0] - self.left, cell[1] - self.top, glyph, colour)

    def cell_under(self, mouse: Mouse) -> Cell | None:
        spot = self.canvas.under(mouse)
        return spot and (spot[0] + self.left, spot[1] + self.top)

    def tint(self, cell: Cell, colour: Colour) -> None:
        x, y = cell[0] - self.left, cell[1] - self.top
        if 0 <= x < self.canvas.width and 0 <= y < self.canvas.height:
            self.canvas.cells["bg"][x, y] = colour


def look_of(dungeon: Dungeon, creature: Creature) -> tuple[str, Colour]:
    """Returns the glyph and colour with which a creature appears."""
    appearances = dungeon.ctx.view.appearances
    look = appearances.of(creature) if isinstance(creature, Monster) else appearances.of_hero()
    return (HERO_GLYPH, _HERO) if look is None else (look.glyph, look.colour)


def draw_map(
    canvas: Canvas,
    dungeon: Dungeon,
    camera: Camera,
    numbered: Mapping[str, Monster],
    positions: Mapping[Creature, Cell] | None = None,
    *,
    is_lit: bool = True,
) -> MapWindow:
    """Draws the map, and returns the window that shows it.

    The `numbered` monsters are drawn as their numbers, for the player to choose from. An animation
    passes `positions` to say which creatures to draw, and where.
    """
    level, visible = dungeon.level, dungeon.ctx.view.visible
    here = dungeon.cell_of(dungeon.hero)
    sight = dungeon.hero.stat("sight")
    left, top = camera.follow(
        here, (level.width, level.height), (canvas.width, canvas.height), sight
    )
    canvas = canvas.part(max(-left, 0), max(-top, 0), level.width, level.height)
    left, top = max(left, 0), max(top, 0)
    shown_part = MapWindow(canvas, left, top)
    window = slice(left, left + canvas.width), slice(top, top + canvas.height)

    tiles, kind = level.known_tiles()[window], dungeon.floor.kind
    looks, in_view = np.where(level.known_blood()[window], _STAINED, tiles), visible[window]
    canvas.cells["ch"] = np.where(level.seen[window], _CODES.take(looks), ord(" "))
    tile_colours = _tile_colours(kind.colour, kind.floor_colour)
    canvas.cells["fg"] = tile_colours.take(looks + in_view * len(_CODES), axis=0)
    if is_lit and _is_light_near(level, here, sight):
        canvas.cells["bg"][in_view] = light_near(level, here, sight)[window][in_view] * _GLOW

    codes, colours = canvas.cells["ch"], canvas.cells["fg"]
    for (x, y), (glyph, colour) in _floor_contents(dungeon, *window).items():
        shade = colour if visible.item(x, y) else _remembered(colour)
        codes[x - left, y - top], colours[x - left, y - top] = ord(glyph), shade
    everyone = dungeon.ctx.view.positions() if positions is None else positions
    for monster in dungeon.ctx.view.sensed():
        if monster not in everyone:
            glyph, colour = look_of(dungeon, monster)
            shown_part.put(
                dungeon.cell_of(monster), glyph, palette.dimmed(colour, _SENSED_BRIGHTNESS)
            )
            shown_part.tint(dungeon.cell_of(monster), _SENSED)
    for creature in sorted(everyone, key=lambda one: one is dungeon.hero):
        shown_part.put(everyone[creature], *look_of(dungeon, creature))
        if not looks_like_item(dungeon, creature):
            # Remove the light behind a creature, so that it is always easy to see.
            shown_part.tint(everyone[creature], palette.BACKGROUND)
    for number, monster in numbered.items():
        shown_part.put(dungeon.cell_of(monster), number, palette.KEY)
    x, y = camera.focus or here
    canvas.place_cursor(x - left, y - top)
    return shown_part


def _is_light_near(level: Level, eye: Cell, sight: int) -> bool:
    return any(
        distance(eye, cell) <= sight + terrain.light[0]
        for terrain, cells in level.cells_with.items()
        if terrain.light
        for cell in cells
    )


def _floor_contents(
    dungeon: Dungeon, columns: slice, rows: slice
) -> dict[Cell, tuple[str, Colour]]:
    """Returns the glyph and colour of the known blood, terrain, corpses and items in an area."""
    level, visible = dungeon.level, dungeon.ctx.view.visible
    is_shown = np.zeros_like(level.seen)
    is_shown[columns, rows] = level.seen[columns, rows]
    things = {
        cell: (BLOOD_GLYPH, _blood_colour(level, cell))
        for cell in filter(visible.item, level.scent.stamps)
    }
    barriers: dict[Cell, tuple[str, Colour]] = {}
    for cell in filter(is_shown.item, (*level.terrain, *level.memory)):
        if known := known_terrain(dungeon, cell):
            shown = max(reversed(known), key=attrgetter("blocks_movement", "hazard"))
            is_red = cell in things and not shown.hazard
            things[cell] = shown.glyph, things[cell][1] if is_red else shown.colour
            if shown.blocks_movement:
                barriers[cell] = shown.glyph, shown.colour
    things |= dict.fromkeys(level.known_corpses(), (CORPSE_GLYPH, _CORPSE))
    for cell, stacks in level.known_items().items():
        top = dungeon.ctx.view.appearances.of(stacks[-1])
        things[cell] = top.glyph, top.colour
    things |= barriers
    return {
        cell: things[cell]
        for cell in filter(is_shown.item, things)
        if cell in barriers or level.tiles.item(cell) not in _STAIRS
    }


@lru_cache(maxsize=256)
def _remembered(colour: Colour) -> Colour:
    return palette.dimmed(colour, _REMEMBERED_BRIGHTNESS)


@lru_cache(maxsize=16)
def _tile_colours(wall: Colour, floor: Colour) -> NDArray[np.uint8]:
    """Returns the colours that match `_CODES`: first dimmed for remembered cells, then in full."""
    tile_colours = np.array([wall, floor, _DOOR, _DOOR, palette.KEY, palette.KEY, _DRY_BLOOD])
    return np.concatenate([tile_colours * _REMEMBERED_BRIGHTNESS, tile_colours]).astype(np.uint8)


def known_terrain(dungeon: Dungeon, cell: Cell) -> list[Terrain]:
    return [terrain for terrain, _ in dungeon.level.known_ground(cell)]


def _blood_colour(level: Level, cell: Cell) -> Colour:
    """Fades blood from red to brown in only a few steps, so that most turns redraw nothing."""
    share = math.ceil(level.scent.freshness(cell) * 3) / 3
    red, green, blue = (
        int(dry + (wet - dry) * share) for dry, wet in zip(_DRY_BLOOD, palette.BLOOD, strict=True)
    )
    return red, green, blue
