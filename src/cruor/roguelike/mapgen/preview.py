"""A run's levels as they are first generated, as plain data. `cruor map` prints them."""

from typing import Any

from cruor.content.content import Content
from cruor.roguelike.actors import Hero
from cruor.roguelike.dungeon import Dungeon, plan_run
from cruor.roguelike.level import TILE_GLYPHS, Tile
from cruor.roguelike.mapgen.populate import FloorBuilder
from cruor.roguelike.run_plan import LevelPlan
from cruor.roguelike.sections import CLASSES
from cruor.roguelike.sections.rules import rules_of
from cruor.rules.inventory import uppermost

_WALL, _DOOR = TILE_GLYPHS[Tile.WALL], TILE_GLYPHS[Tile.DOOR]


def preview_levels(content: Content, seed: int) -> list[dict[str, Any]]:
    return [_preview(content, seed, plan) for plan in plan_run(content, seed).values()]


def _preview(content: Content, seed: int, plan: LevelPlan) -> dict[str, Any]:
    builder = FloorBuilder(content, seed, plan)
    level, kind = builder.floor.level, plan.kind
    names = ["drawn"] * (kind.drawing is not None) + [one.name for one in kind.generator]
    winners = [one.kind.id for one in builder.monsters if one.kind.wins_the_run]
    return {
        "id": kind.id,
        "depth": plan.depth,
        "generator": "+".join(dict.fromkeys(names)),
        "rows": _rows(builder),
        "start": list(builder.entrance),
        "exits": list(plan.exits),
        "monsters": [one.kind.id for one in builder.monsters],
        "items": [item.id for item in builder.items],
        "terrain": sorted(terrain.id for terrain in level.cells_with),
        "set_pieces": builder.set_pieces,
        "boss": next(iter((*plan.bosses, *winners)), None),
        "quests": list(plan.quests),
        "effects": list(plan.effects),
        # It comes last, since it changes the level.
        "elites": _elites(content, seed, builder),
    }


def _elites(content: Content, seed: int, builder: FloorBuilder) -> list[dict[str, Any]]:
    """Elites are made as the hero arrives, so the level is given a run of its own."""
    if (elites := rules_of(content).elites) is None:
        return []
    hero = Hero(next(iter(content.table(CLASSES).values())), None, content)
    builder.floor.level.place(hero, builder.entrance)
    dungeon = Dungeon(content, seed, hero, [builder.floor], at=0)
    with dungeon.ctx.chain.command():
        builder.populate(dungeon)
    return [
        {
            "monster": monster.kind.id,
            "affixes": [one.id for one in monster.effects if one.definition.affix],
            "cell": list(dungeon.cell_of(monster)),
        }
        for monster in builder.floor.monsters
        if monster.is_alive and monster.has_effect(elites.effect)
    ]


def _rows(builder: FloorBuilder) -> list[str]:
    """The map, with what is uppermost on each cell. Only a wall is ever drawn as one."""
    level = builder.floor.level
    things = {
        **{cell: list(layers)[-1].glyph for cell, layers in level.terrain.items()},
        **{cell: uppermost(pile).kind.glyph for cell, pile in level.items.items()},
        **{one.cell: one.kind.glyph for one in builder.monsters},
    }
    rows = [[TILE_GLYPHS[tile] for tile in row] for row in level.tiles.T.tolist()]
    for (x, y), glyph in things.items():
        if level.tile((x, y)) not in (Tile.STAIRS_UP, Tile.STAIRS_DOWN):
            rows[y][x] = "=" if glyph == _WALL else glyph
    for x, y in level.secret_doors:
        rows[y][x] = _DOOR
    if not builder.floor.plan.has_stairs_up:
        rows[builder.entrance[1]][builder.entrance[0]] = "@"
    return list(map("".join, rows))
