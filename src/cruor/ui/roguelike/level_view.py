"""Draws what is known of a level, with its light. It needs only a `Level`, and no game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.level import Level, Tile
from cruor.roguelike.light import light_on
from cruor.rules.definitions import Colour, Terrain
from cruor.rules.inventory import uppermost
from cruor.rules.world import Cell
from cruor.ui import palette
from cruor.ui.canvas import PACKED_CELL, Canvas, packed_cell
from cruor.ui.colour_schemes import contrast, legible
from cruor.ui.input import Mouse
from cruor.ui.roguelike.camera import Area, Camera, bounds
from cruor.ui.roguelike.cell_styles import (
    CORPSE,
    CREATURE_CONTRAST,
    GRAINS,
    RINGS,
    THING_CONTRAST,
    MapPalette,
    Style,
    Symbol,
    blood_step,
    creature_colours,
    in_light,
    remembered,
    style_of,
)

Numbers: TypeAlias = NDArray[np.int64]
#: Where each ring of light ends, as a share of the light's radius. The last one has no end.
_RING_ENDS = np.arange(1, len(RINGS)) / len(RINGS) + 0.06
#: Where the styles of clean cells and of bloody ones begin, in the list that `_styles` makes.
_BLOOD_OFFSETS = np.array([0, len(Tile)], dtype=np.int64)
#: One number describes a visible cell. Below `_STYLES` is its style's index, and above that its
#: light, in five bytes: the ring, the grain, and the colour that terrain casts on it.
_STYLES = 1 << 20
_UNITS = _STYLES << 8 * np.arange(5, dtype=np.int64)
_RING_UNIT, _GRAIN_UNIT, _GLOW_UNITS = _UNITS[0], _UNITS[1], _UNITS[2:]


@dataclass(frozen=True, slots=True)
class MapWindow:
    """The part of a level that is on the screen. Its methods take the level's coordinates."""

    canvas: Canvas
    left: int
    top: int

    def cell_under(self, mouse: Mouse) -> Cell | None:
        spot = self.canvas.under(mouse)
        return spot and (spot[0] + self.left, spot[1] + self.top)

    def put(self, cell: Cell, glyph: str, colour: Colour) -> None:
        """Draws a glyph on the cell's background, lighter or darker if it couldn't be read."""
        if spot := self._spot(cell):
            background = self.canvas.cells[spot].item()[2]
            colour = legible(colour, tuple(background.tolist()), CREATURE_CONTRAST)
            self.canvas.put(*spot, glyph, colour)

    def put_creature(
        self, cell: Cell, glyph: str, colour: Colour, background: Colour | None = None
    ) -> None:
        """Draws a creature so that it stands out: on `background`, or on the darkened ground."""
        if spot := self._spot(cell):
            ground = tuple(self.canvas.cells["bg"][spot].tolist())
            self.paint(cell, glyph, *creature_colours(colour, ground, background))

    def paint(self, cell: Cell, glyph: str, colour: Colour, background: Colour) -> None:
        """Draws a cell in exactly these colours."""
        if spot := self._spot(cell):
            self.canvas.packed[spot] = packed_cell(glyph, colour, background)

    def tint(self, cell: Cell, background: Colour) -> None:
        """Changes a cell's background, as for a cursor, and keeps its glyph readable.

        A bright background stays, since it shows an effect or a hazard.
        """
        if (spot := self._spot(cell)) and palette.is_dim(self.canvas.cells["bg"][spot].tolist()):
            code, old, _ = self.canvas.cells[spot].item()
            colour = legible(tuple(old.tolist()), background, CREATURE_CONTRAST)
            if contrast(colour, background) < THING_CONTRAST:
                colour = palette.TEXT
            self.paint(cell, chr(code), colour, background)

    def _spot(self, cell: Cell) -> Cell | None:
        x, y = cell[0] - self.left, cell[1] - self.top
        width, height = self.canvas.cells.shape
        return (x, y) if 0 <= x < width and 0 <= y < height else None


def draw_level(
    canvas: Canvas,
    level: Level,
    camera: Camera,
    eye: Cell,
    *,
    light: int | None = None,
    colours: MapPalette = MapPalette(),  # noqa: B008
    items: Mapping[Cell, Symbol] | None = None,
    creatures: Iterable[Cell] = (),
) -> MapWindow:
    """Draws the cells that have been seen, and returns the window in which to draw the creatures.

    `light` is the radius over which the eye's own light falls off. With None the map is unlit: all
    that is in view is equally bright. `items` says how the item on each cell looks, where that
    isn't as its kind does. The camera tries to keep the cells in `creatures` in view. The
    terminal's cursor is left on the camera's focus, or else on the eye.
    """
    left, top = camera.follow(level, eye, (canvas.width, canvas.height), creatures)
    canvas = canvas.part(-left, -top, level.width, level.height)
    left, top = max(left, 0), max(top, 0)
    area = slice(left, left + canvas.width), slice(top, top + canvas.height)
    if items is None:
        kinds = {cell: uppermost(pile).kind for cell, pile in level.known_items().items()}
        items = {cell: (kind.glyph, kind.colour) for cell, kind in kinds.items()}

    styles, numbers = _styles(level, area, colours, items)
    packed = canvas.packed
    from_memory = _cells(map(_remembered, styles)).take(numbers[area])
    np.copyto(packed, from_memory, where=level.seen[area])

    columns, rows = lit = _overlap(area, bounds(level.visible))
    visible = level.visible[lit]
    looks = (numbers[lit] + _lights(level, lit, eye, light))[visible].tolist()
    # Many cells look alike, so each look is worked out once.
    cells = {one: _in_light(styles[one % _STYLES], one // _STYLES) for one in set(looks)}
    part = packed[columns.start - left : columns.stop - left, rows.start - top : rows.stop - top]
    part[visible] = _cells(map(cells.__getitem__, looks))

    x, y = camera.focus or eye
    canvas.place_cursor(x - left, y - top)
    return MapWindow(canvas, left, top)


def _overlap(one: Area, other: Area) -> Area:
    columns, rows = (
        slice(start := max(a.start, b.start), max(min(a.stop, b.stop), start))
        for a, b in zip(one, other, strict=True)
    )
    return columns, rows


def _cells(packed: Iterable[bytes]) -> NDArray[np.void]:
    return np.frombuffer(b"".join(packed), PACKED_CELL)


def _styles(
    level: Level, area: Area, colours: MapPalette, items: Mapping[Cell, Symbol]
) -> tuple[list[Style], Numbers]:
    """Returns a list of styles, and each cell's index into it, which is right inside the area.

    Most cells are a tile with at most old blood or one lasting terrain, and are done as arrays.
    The few others are done one by one.
    """
    styles = [*_on_each_tile(colours), *_on_each_tile(colours, 0)]
    numbers = _BLOOD_OFFSETS.take(level.blood.view(np.uint8))
    things = dict.fromkeys(level.known_corpses(), CORPSE) | dict(items)
    others = {*things, *level.memory, *filter(level.visible.item, level.scent.stamps)}
    covered: set[Cell] = set()
    for terrain, cells in level.cells_with.items():
        if terrain.lasts:
            numbers.put(_flat_indices(frozenset(cells), level.height), len(styles))
            styles += _on_each_tile(colours, None, ((terrain, 1),))
            others |= covered & cells
            covered |= cells
        else:
            others.update(filter(level.visible.item, cells))
    numbers += level.tiles

    columns, rows = (range(side.start, side.stop) for side in area)
    for cell in filter(level.seen.item, others):
        if cell[0] in columns and cell[1] in rows:
            numbers[cell] = len(styles)
            styles.append(_style_at(level, cell, colours, things.get(cell)))
    return styles, numbers


@lru_cache(maxsize=256)
def _on_each_tile(
    colours: MapPalette, blood: float | None = None, ground: tuple[tuple[Terrain, int], ...] = ()
) -> list[Style]:
    return [style_of(colours, tile, blood, ground) for tile in Tile]


@lru_cache(maxsize=64)
def _flat_indices(cells: frozenset[Cell], height: int) -> NDArray[np.intp]:
    return np.array([x * height + y for x, y in cells], dtype=np.intp)


def _style_at(level: Level, cell: Cell, colours: MapPalette, thing: Symbol | None) -> Style:
    spot = level.memory.get(cell)
    tile = level.tiles.item(cell) if spot is None else spot.tile
    blood = None
    if level.blood.item(cell) if spot is None else spot.has_blood:
        blood = blood_step(level.scent.freshness(cell)) if level.visible.item(cell) else 0
    return style_of(colours, tile, blood, tuple(level.known_ground(cell)), thing)


def _lights(level: Level, area: Area, eye: Cell, radius: int | None) -> Numbers | int:
    """Returns the light on each cell of an area, as a multiple of `_STYLES`."""
    if radius is None:
        return 0
    columns, rows = area
    grain = _grain(level.seen.shape)[area]
    light = grain + _rings((columns.start - eye[0], rows.start - eye[1]), grain.shape, radius)
    if (glow := light_on(level, area)) is not None:
        light += glow @ _GLOW_UNITS
    return light


@lru_cache(maxsize=1024)
def _rings(corner: Cell, shape: tuple[int, ...], radius: int) -> Numbers:
    """Returns the ring of each cell of a rectangle, whose corner is relative to the eye."""
    dx, dy = np.arange(shape[0])[:, None] + corner[0], np.arange(shape[1]) + corner[1]
    rings = ((_RING_ENDS * (radius + 0.5)) ** 2).searchsorted(dx * dx + dy * dy)
    return np.asarray(rings * _RING_UNIT)


@lru_cache(maxsize=4)
def _grain(shape: tuple[int, ...]) -> Numbers:
    """Returns a fixed, irregular choice of grain for each cell of a level."""
    x, y = np.indices(shape, dtype=np.int64)
    noise = (x * 7919 + y * 104_729 + 12_345) ** 2 // 1009
    return np.asarray(noise % len(GRAINS) * _GRAIN_UNIT)


@lru_cache(maxsize=2048)
def _remembered(style: Style) -> bytes:
    return packed_cell(style.glyph, *remembered(style))


@lru_cache(maxsize=8192)
def _in_light(style: Style, light: int) -> bytes:
    ring, grain, red, green, blue = light.to_bytes(5, "little")
    return packed_cell(style.glyph, *in_light(style, ring, grain, (red, green, blue)))
