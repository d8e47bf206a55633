"""The map, through a camera that follows the hero."""

from collections.abc import Mapping

import numpy as np

from cruor.games.dungeon.play.actors import Monster
from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.rules.ground import Colour
from cruor.rules.places import Cell
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.world.level import TILE_GLYPHS, Tile

BLOOD_GLYPH, CORPSE_GLYPH, HERO_GLYPH = ",", "%", "@"
_FLOOR: Colour = (140, 135, 125)
_DOOR: Colour = (215, 150, 70)
_CORPSE: Colour = (190, 120, 110)
_HERO: Colour = (255, 255, 255)
_REMEMBERED = 0.55
_CODES = np.array([ord(glyph) for glyph in TILE_GLYPHS])


class Camera:
    """It moves only when the hero nears an edge, so most steps change few cells."""

    def __init__(self) -> None:
        self._corner: list[int | None] = [None, None]

    def follow(self, hero: Cell, level: Cell, view: Cell, sight: int) -> Cell:
        """The level's cell at the view's top left. It is negative where the level is smaller."""
        x, y = (self._along(axis, hero[axis], level[axis], view[axis], sight) for axis in (0, 1))
        return x, y

    def _along(self, axis: int, hero: int, level: int, view: int, sight: int) -> int:
        if level <= view:
            return (level - view) // 2
        corner, margin = self._corner[axis], min(sight, (view - 1) // 2)
        if corner is None or not corner + margin <= hero < corner + view - margin:
            corner = hero - view // 2
        self._corner[axis] = corner = max(0, min(corner, level - view))
        return corner


def draw_map(
    canvas: Canvas, dungeon: Dungeon, camera: Camera, numbered: Mapping[str, Monster]
) -> None:
    """The `numbered` monsters are shown by their numbers, for the player to choose from."""
    level, visible = dungeon.level, dungeon.ctx.visible
    here = dungeon.cell_of(dungeon.hero)
    sight = dungeon.hero.stat("sight")
    left, top = camera.follow(
        here, (level.width, level.height), (canvas.width, canvas.height), sight
    )
    canvas = canvas.part(max(-left, 0), max(-top, 0), level.width, level.height)
    left, top = max(left, 0), max(top, 0)
    window = slice(left, left + canvas.width), slice(top, top + canvas.height)

    tiles, blood = level.tiles[window], level.blood[window]
    inks = np.array([dungeon.floor.kind.colour, _FLOOR, _DOOR, _DOOR, palette.KEY, palette.KEY])
    ink = np.where(blood[..., None], palette.BLOOD, inks[tiles])
    glyphs = np.where(blood, ord(BLOOD_GLYPH), _CODES[tiles])
    canvas.cells["ch"] = np.where(level.seen[window], glyphs, ord(" "))
    canvas.cells["fg"] = np.where(visible[window][..., None], ink, ink * _REMEMBERED)

    def put(cell: Cell, glyph: str, colour: Colour) -> None:
        if level.seen[cell]:
            shade = colour if visible[cell] else palette.dimmed(colour, _REMEMBERED)
            canvas.put(cell[0] - left, cell[1] - top, glyph, shade)

    things: dict[Cell, tuple[str, Colour]] = {}
    for cell, layers in level.terrain.items():
        newest = next(reversed(layers))
        things[cell] = newest.glyph, newest.colour
    things |= dict.fromkeys(level.corpses, (CORPSE_GLYPH, _CORPSE))
    things |= {cell: (one[-1].item.glyph, one[-1].item.colour) for cell, one in level.items.items()}
    for cell, (glyph, colour) in things.items():
        if level.tile(cell) not in (Tile.STAIRS_UP, Tile.STAIRS_DOWN):
            put(cell, glyph, colour)
    for monster in dungeon.in_sight():
        put(dungeon.cell_of(monster), monster.kind.glyph, monster.kind.colour)
    for number, monster in numbered.items():
        put(dungeon.cell_of(monster), number, palette.KEY)
    put(here, HERO_GLYPH, _HERO)
