"""The look command: a cursor on the map, and a description of what the hero knows of its cell."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from cruor.content.explain.effects import gist
from cruor.content.explain.terrain import explain_terrain
from cruor.content.explain.wording import Sentence
from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.level import Tile
from cruor.roguelike.places import (
    about_level,
    how_to_open,
    known_offers,
    known_places,
    out_of_sight,
    route_from,
)
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.definitions import Terrain
from cruor.rules.effect import shown_labels
from cruor.rules.inventory import Item
from cruor.rules.world import Cell, distance
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.browser import Browser, Entry, Paragraph, Tab
from cruor.ui.canvas import Canvas, Span
from cruor.ui.input import MOVE_KEYS, Gesture, Mouse
from cruor.ui.panels import Panel
from cruor.ui.roguelike.aim import CURSOR_TINT, next_after
from cruor.ui.roguelike.character_sheet import creature_entries
from cruor.ui.roguelike.descriptions import about, describe, item_article, listed, title
from cruor.ui.roguelike.forecasts import odds_against
from cruor.ui.roguelike.knowledge import (
    apparent_kind,
    is_disguised,
    labelled_effects,
    looks_like_item,
    name_of,
)
from cruor.ui.roguelike.map import MapWindow, known_terrain
from cruor.ui.text_layout import flow

_SHOWN_STATS = ("strength", "weapon", "defense", "speed")


class Look(Panel):
    def __init__(self, session: Session[RoguelikeRun], cell: Cell | None = None) -> None:
        """If `cell` is None, the cursor starts on the nearest thing of interest."""
        self._session, self._dungeon = session, session.run.dungeon
        self._points_of_interest = _points_of_interest(self._dungeon)
        self.move_to(self._points_of_interest[0] if cell is None else cell)

    def move_to(self, cell: Cell) -> None:
        """Moves the cursor to a cell, clamped to the map."""
        level, (x, y) = self._dungeon.level, cell
        self.cell = max(0, min(x, level.width - 1)), max(0, min(y, level.height - 1))

    def press(self, key: str) -> Panel | None:
        if key == "tab":
            self.cell = next_after(self.cell, self._points_of_interest)
        elif key in MOVE_KEYS:
            dx, dy = MOVE_KEYS[key]
            self.move_to((self.cell[0] + dx, self.cell[1] + dy))
        elif key == "enter":
            return self._details()
        return self

    def point(self, mouse: Mouse) -> Panel | None:
        """Opens the details on a click. The scene handles clicks on the map itself."""
        return self._details() if mouse.gesture is Gesture.PRESS else super().point(mouse)

    def mark(self, window: MapWindow) -> None:
        """Draws the cursor. It uses brackets so that it is visible without colour."""
        x, y = self.cell
        window.put((x - 1, y), "[", palette.KEY)
        window.put((x + 1, y), "]", palette.KEY)
        window.tint(self.cell, CURSOR_TINT)

    def draw(self, canvas: Canvas, text: Text) -> None:
        canvas.fill()
        canvas.part(0, 0, None, 1).fill("─", palette.RULE)
        has_more = cell_entries(self._dungeon, self.cell, text)
        canvas.write(1, 0, f" {text('look.keys_more' if has_more else 'look.keys')} ", palette.KEY)
        paragraphs = cell_paragraphs(self._dungeon, self.cell, text)
        lines = [line for spans in paragraphs for line in flow(spans, canvas.width)]
        canvas.part(0, 1).write_lines(lines)

    def _details(self) -> Panel:
        entries = cell_entries(self._dungeon, self.cell, self._session.text)
        return Browser(entries[0].label, [Tab("", entries)], back=self) if entries else self


def cell_paragraphs(dungeon: Dungeon, cell: Cell, text: Text) -> Iterator[list[Span]]:
    """Yields a short paragraph for each thing that the hero knows of on a cell, the tile last."""
    level = dungeon.level
    for monster in dungeon.ctx.view.sensed():
        if dungeon.cell_of(monster) == cell:
            yield _entry(text.show(name_of(dungeon, monster)), text("look.sensed"))
    if not level.seen[cell]:
        yield [(text("look.unknown"), palette.FAINT)]
        return
    for creature in _creatures(dungeon, cell):
        yield from _describe_creature(dungeon, creature, text)
    for last in out_of_sight(dungeon):
        if last.cell == cell:
            yield _entry(text.show(last.name), text("look.last_seen"))
    for stack in _stacks(dungeon, cell)[-1:]:
        yield _entry(text.show(name_of(dungeon, stack)), describe(dungeon, stack, text))
    if cell in known_offers(level):
        yield [(text("look.offer"), palette.WARNING)]
    for terrain in known_terrain(dungeon, cell):
        words = about(f"terrain.about.{terrain.id}", {}, text)
        if not words:
            words = " ".join(one.words for one in _explanation(dungeon, terrain, text))
        if terrain.opened_by:
            words = f"{words} {text.render(how_to_open(dungeon, terrain))}".lstrip()
        elif terrain.blocks_movement:
            words = f"{words} {text('look.blocks')}".lstrip()
        yield _entry(text.show(terrain.name), words)
    spot = level.known_spot(cell)
    if spot.corpse is not None:
        yield [(text("look.corpse", other=spot.corpse), palette.TEXT)]
    if spot.has_blood:
        is_fresh = dungeon.ctx.view.visible[cell] and level.has_fresh_blood(cell)
        yield [(text("look.fresh_blood" if is_fresh else "look.blood"), palette.TEXT)]
    if route := route_from(dungeon, cell):
        yield [(text("look.stairs_to", level=route), palette.TEXT)]
        if key := about_level(dungeon, route):
            yield [(text(key), palette.FAINT)]
        return
    yield [(text(f"look.{Tile(spot.tile).name.lower()}"), palette.FAINT)]


def cell_entries(dungeon: Dungeon, cell: Cell, text: Text) -> list[Entry]:
    """Returns the full articles on a cell's creatures, items and terrain."""
    creatures = _creatures(dungeon, cell)
    entries = [entry for one in creatures for entry in creature_entries(dungeon, one, text)]
    entries += [
        Entry(text.show(name_of(dungeon, one)), partial(item_article, dungeon, one, text))
        for one in reversed(_stacks(dungeon, cell))
    ]
    entries += [
        Entry(text.show(one.name), partial(_terrain_article, dungeon, one, text))
        for one in _undescribed_terrain(dungeon, cell, text)
    ]
    return entries


def _seen_on(dungeon: Dungeon, cell: Cell) -> list[Hero | Monster]:
    there = (one for one, at in dungeon.ctx.view.positions().items() if at == cell)
    return [one for one in there if isinstance(one, Hero | Monster)]


def _creatures(dungeon: Dungeon, cell: Cell) -> list[Hero | Monster]:
    return [one for one in _seen_on(dungeon, cell) if not looks_like_item(dungeon, one)]


def _stacks(dungeon: Dungeon, cell: Cell) -> Sequence[Item | Monster]:
    """Returns the items on the cell, the top one last. It may be a disguised monster."""
    monsters = (one for one in _seen_on(dungeon, cell) if isinstance(one, Monster))
    mimics = [one for one in monsters if looks_like_item(dungeon, one)]
    return [*dungeon.level.known_spot(cell).items, *mimics]


def _undescribed_terrain(dungeon: Dungeon, cell: Cell, text: Text) -> list[Terrain]:
    """Returns the known terrain on the cell that does something, and has no description."""
    return [
        one
        for one in known_terrain(dungeon, cell)
        if not text.has(f"terrain.about.{one.id}") and _explanation(dungeon, one, text)
    ]


def _points_of_interest(dungeon: Dungeon) -> list[Cell]:
    """Returns the cells that Tab visits, in order.

    They hold awake enemies, other seen monsters, sensed ones, items, the nearest of each terrain,
    the other known places, and the hero.
    """
    level, here, view = dungeon.level, dungeon.cell_of(dungeon.hero), dungeon.ctx.view

    def in_view(cells: Iterable[Cell]) -> list[Cell]:
        return sorted(
            (one for one in cells if view.visible[one]), key=lambda at: (distance(here, at), at)
        )

    ground = [cell for cells in level.cells_with.values() for cell in in_view(cells)[:1]]
    sensed = sorted(view.sensed(), key=dungeon.distance_to)
    monsters = map(dungeon.cell_of, (*dungeon.foes(), *dungeon.in_sight(), *sensed))
    mimics = (cell for one, cell in view.positions().items() if looks_like_item(dungeon, one))
    items = in_view((*level.items, *mimics))
    places = (one.cell for one in known_places(dungeon))
    return list(dict.fromkeys((*monsters, *items, *in_view(ground), *places, here)))


def _describe_creature(
    dungeon: Dungeon, creature: Hero | Monster, text: Text
) -> Iterator[list[Span]]:
    figures = [f"{text('side.hp')} {creature.hp}/{creature.max_hp}"]
    figures += [f"{text.name(f'stat.{stat}')} {creature.stat(stat)}" for stat in _SHOWN_STATS]
    name = text.show(name_of(dungeon, creature))
    is_unsure = is_disguised(dungeon, creature)
    yield _entry(name, "" if is_unsure else ", ".join(figures))
    if isinstance(creature, Monster):
        if dungeon.is_wizard and (brain := creature.kind.brain):
            values = (f"{one}={creature.memory.get(one, 0):g}" for one in brain.script.variables)
            yield [(", ".join(values), palette.KEY)]
        if creature.kind.talk and dungeon.hero.is_ally_of(creature) and not is_unsure:
            yield [(text("look.talks"), palette.GOOD)]
        if creature.is_waiting and dungeon.hero.is_ally_of(creature):
            yield [(text("look.waiting"), palette.GOOD)]
        if kind := apparent_kind(dungeon, creature):
            yield [(about(f"monster.about.{kind.id}", {}, text), palette.TEXT)]
        yield from odds_against(dungeon, creature, text)
    for _, effect in shown_labels(labelled_effects(dungeon, creature), text):
        words = gist(effect, dungeon.content, text, name_of(dungeon, creature))
        yield _entry(text.show(effect.definition.name), words)


def _explanation(dungeon: Dungeon, terrain: Terrain, text: Text) -> list[Sentence]:
    """Its reactions are for the player to discover, and `look.blocks` says that it blocks."""
    told = replace(terrain, reacts=(), blocks_movement=False, opened_by=None)
    return explain_terrain(told, dungeon.content, text)


def _terrain_article(dungeon: Dungeon, terrain: Terrain, text: Text) -> list[Paragraph]:
    return title(text.show(terrain.name)) + listed(_explanation(dungeon, terrain, text))


def _entry(name: str, words: str) -> list[Span]:
    return [(f"{name}:" if words else name, palette.TITLE), (words, palette.TEXT)]
