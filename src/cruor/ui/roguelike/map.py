"""Draws a run's map: the level, through `level_view`, and the creatures that the hero knows of."""

from collections.abc import Mapping

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.places import known_offers
from cruor.rules.creature import Creature
from cruor.rules.definitions import Colour, Terrain
from cruor.rules.inventory import uppermost
from cruor.rules.world import Cell
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.roguelike.camera import Camera
from cruor.ui.roguelike.cell_styles import MapPalette, Symbol, unseen_colours
from cruor.ui.roguelike.knowledge import is_effect_known, looks_like_item
from cruor.ui.roguelike.level_view import MapWindow, draw_level

__all__ = ["HERO_GLYPH", "Camera", "MapWindow", "draw_map", "known_terrain", "look_of"]

HERO_GLYPH = "@"
_HERO: Colour = (255, 255, 255)
#: The backgrounds of a monster that is sensed but not seen, and of where one was last seen.
_SENSED: Colour = (50, 0, 80)
_LAST_SEEN: Colour = (0, 0, 0)
#: The backgrounds of an item that an altar offers.
_ALTAR: Colour = (205, 180, 245)
_REMEMBERED_ALTAR: Colour = (44, 32, 66)


def look_of(dungeon: Dungeon, creature: Creature) -> Symbol:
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
    level, view, hero = dungeon.level, dungeon.ctx.view, dungeon.hero
    seen = view.positions()
    everyone = seen if positions is None else positions
    creatures = {one: at for one, at in everyone.items() if not looks_like_item(dungeon, one)}
    piles = level.known_items().items()
    items = {cell: view.appearances.of(uppermost(pile))[1:3] for cell, pile in piles}
    items |= {at: look_of(dungeon, one) for one, at in everyone.items() if one not in creatures}
    window = draw_level(
        canvas,
        level,
        camera,
        dungeon.cell_of(hero),
        light=min(hero.stat("sight"), hero.stat("own_light")) if is_lit else None,
        colours=MapPalette(dungeon.floor.kind.colour, dungeon.floor.kind.floor_colour),
        items=items,
        creatures=(cell for one, cell in seen.items() if one in creatures),
    )
    for cell in known_offers(level):
        window.tint(cell, _ALTAR if level.visible.item(cell) else _REMEMBERED_ALTAR)
    sensed = view.sensed()
    shown = {one.id for one in (*creatures, *sensed)}
    for id, last in view.last_seen.on(level).items():
        # She can see that a visible cell is empty, so nothing is drawn there.
        if id not in shown and not level.visible.item(last.cell):
            window.paint(last.cell, last.kind.glyph, *unseen_colours(last.kind.colour, _LAST_SEEN))
    for monster in sensed:
        if monster not in everyone:
            glyph, colour = look_of(dungeon, monster)
            window.paint(dungeon.cell_of(monster), glyph, *unseen_colours(colour, _SENSED))
    for creature in sorted(creatures, key=lambda one: one is hero):
        background = _effect_background(dungeon, creature)
        window.put_creature(creatures[creature], *look_of(dungeon, creature), background)
    for number, monster in numbered.items():
        window.put(dungeon.cell_of(monster), number, palette.KEY)
    return window


def _effect_background(dungeon: Dungeon, creature: Creature) -> Colour | None:
    """Returns the background of the newest effect that has one, of those that she may know of."""
    for effect in reversed(creature.effects):
        if effect.definition.background and is_effect_known(dungeon, effect):
            return effect.definition.background
    return None


def known_terrain(dungeon: Dungeon, cell: Cell) -> list[Terrain]:
    return [terrain for terrain, _ in dungeon.level.known_ground(cell)]
