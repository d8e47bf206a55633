"""The report on a run: its record, the hero's build, inventory and route, events and the last map.

It is plain text, so that the last screen, the saved file and play in sentences all say the same.
"""

from collections import Counter
from typing import NamedTuple

from cruor.roguelike.actors import Monster
from cruor.roguelike.build import build_of
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.level import TILE_GLYPHS, Tile, cells_of
from cruor.roguelike.record import record_lines
from cruor.roguelike.sections import TALENTS
from cruor.rules.effect import shown_effects
from cruor.rules.inventory import Item, uppermost
from cruor.rules.messages import Argument
from cruor.rules.world import Cell
from cruor.text.catalog import Text

_HERO_GLYPH = "@"


class Chapter(NamedTuple):
    heading: str
    lines: list[str]


def report_lines(dungeon: Dungeon, text: Text) -> list[str]:
    """Returns the whole report. Each chapter follows a blank line, and is indented."""
    return [
        line
        for heading, lines in (*chapters(dungeon, text), map_chapter(dungeon, text))
        for line in ("", heading, *(f"  {one}".rstrip() for one in lines))
    ]


def chapters(dungeon: Dungeon, text: Text) -> list[Chapter]:
    """Returns the chapters that are words, and so can be wrapped. Empty ones are left out."""
    writers = {
        "record": record_lines,
        "build": _build,
        "inventory": _inventory,
        "route": _route,
        "events": _events,
    }
    return [
        Chapter(text(f"report.{name}"), lines)
        for name, write in writers.items()
        if (lines := write(dungeon, text))
    ]


def _build(dungeon: Dungeon, text: Text) -> list[str]:
    hero, content = dungeon.hero, dungeon.content
    build = dungeon.ctx.build_at_death or build_of(hero, content)
    figures = [
        text.show(hero.name),
        text.name(f"class.{hero.kind.id}"),
        text("side.level", n=hero.level),
        f"{text('side.hp')} {hero.hp}/{build.max_hp}",
    ]
    if build.max_mana:
        figures.append(f"{text('side.mana')} {build.mana}/{build.max_mana}")
    talents = content.table(TALENTS)
    effects = [*build.effects, *(one.definition for one in shown_effects(dungeon.bearer))]
    lists: dict[str, list[Argument]] = {
        "stats": [f"{text.name(f'stat.{stat}')} {n}" for stat, n in build.stats.items() if n],
        "talents": [talents[id].name for id in hero.talents if id in talents],
        "abilities": [content.abilities[id].name for id in build.abilities],
        "effects": [*dict.fromkeys(one.name for one in effects)],
    }
    return [
        ", ".join(figures),
        *(
            text(f"report.{name}", what=", ".join(_counted(Counter(map(text.show, things)))))
            for name, things in lists.items()
            if things
        ),
    ]


def _counted(counts: Counter[str]) -> list[str]:
    return [name + (f" x{count}" if count > 1 else "") for name, count in counts.items()]


def _inventory(dungeon: Dungeon, text: Text) -> list[str]:
    lines = []
    for key, items in (
        ("report.worn", dungeon.hero.equipment.values()),
        ("report.carried", dungeon.hero.inventory),
    ):
        counts: Counter[str] = Counter()
        for item in items:
            counts[_item_name(dungeon, item, text)] += item.count
        if counts:
            lines.append(text(key, what=", ".join(_counted(counts))))
    return lines


def _item_name(dungeon: Dungeon, item: Item, text: Text) -> str:
    """Returns the name that she knows. Once the run is over, it adds what the item really was."""
    appearances = dungeon.ctx.view.appearances
    name, is_known = text.show(appearances.of(item).name), appearances.is_known(item.kind)
    notes = []
    if dungeon.outcome is not None:
        notes += [] if is_known else [text.show(item.kind.name)]
        unknown = (one for one in item.effects if one not in item.known_effects)
        notes += [text.show(one.definition.name) for one in unknown]
    if is_known and item.kind.charges:
        notes.append(f"{int(item.charges)}/{item.kind.charges}")
    return f"{name} ({', '.join(notes)})" if notes else name


def _route(dungeon: Dungeon, text: Text) -> list[str]:
    return [
        text("report.floor", level=floor.kind.name, n=floor.level.depth) for floor in dungeon.floors
    ]


def _events(dungeon: Dungeon, text: Text) -> list[str]:
    events = sorted(dungeon.ctx.log.notable.events, key=lambda event: event.turn)
    return [text("report.event", n=turn, what=text.render(message)) for turn, message in events]


def map_chapter(dungeon: Dungeon, text: Text, most_columns: int | None = None) -> Chapter:
    """Returns the level as she knows it, and then a line for each kind of monster in sight.

    If it is wider than `most_columns`, the part round the hero is shown.
    """
    glyphs, (hero_x, _) = _glyphs(dungeon), dungeon.cell_of(dungeon.hero)
    xs, ys = zip(*glyphs, strict=True)
    width = max(xs) + 1 - min(xs)
    width = min(width, most_columns or width)
    left = max(min(xs), min(hero_x - width // 2, max(xs) + 1 - width))
    rows = [
        "".join(glyphs.get((x, y), " ") for x in range(left, left + width)).rstrip()
        for y in range(min(ys), max(ys) + 1)
    ]
    looks = map(dungeon.ctx.view.appearances.of, dungeon.in_sight())
    legend = dict.fromkeys(f"{look.glyph} {text.show(look.name)}" for look in looks)
    return Chapter(text("report.map", level=dungeon.floor.kind.name), [*rows, *legend])


def _glyphs(dungeon: Dungeon) -> dict[Cell, str]:
    level, view = dungeon.level, dungeon.ctx.view
    glyphs = {}
    for cell in cells_of(level.seen):
        spot = level.known_spot(cell)
        glyphs[cell] = TILE_GLYPHS[spot.tile]
        if spot.tile in (Tile.STAIRS_UP, Tile.STAIRS_DOWN):
            continue
        if spot.items:
            glyphs[cell] = view.appearances.of(uppermost(spot.items)).glyph
        elif ground := level.known_ground(cell):
            glyphs[cell] = ground[-1][0].glyph
    for creature, cell in view.positions().items():
        if isinstance(creature, Monster):
            glyphs[cell] = view.appearances.of(creature).glyph
    return glyphs | {dungeon.cell_of(dungeon.hero): _HERO_GLYPH}
