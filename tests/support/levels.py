"""Checks a generated level by walking it, with none of the generators' own code."""

from collections import Counter

from cruor.roguelike.level import Tile, cells_of
from cruor.roguelike.pools import fixed_ids
from cruor.roguelike.sections import QUESTS
from cruor.rules.world import DIRECTIONS


def walk(level, start):
    """The cells that a hero reaches who avoids hazards, finds no secret, and opens what she can.

    She spends a key only when she has one for every lock of its kind, so the order can't matter.
    """
    reached, opened, edge, keys = {start}, set(), [start], Counter()
    floor = {*cells_of(level.tiles != Tile.WALL)}
    while edge:
        shut = set()
        for x, y in edge:
            keys.update({item.id: item.count for item in level.items.get((x, y), ())})
            opened |= {terrain.id for terrain, _ in level.ground((x, y))}
            for cell in {(x + dx, y + dy) for dx, dy in DIRECTIONS} & floor - reached:
                bars = [one for one in level.terrain.get(cell, ()) if one.is_lasting_hazard]
                if not bars:
                    reached.add(cell)
                    edge.append(cell)
        for lock, cells in level.cells_with.items():
            if lock.opened_by in opened or keys[lock.opened_by] >= len(cells):
                shut |= cells - reached
        edge = [(x, y) for x, y in shut if any((x + a, y + b) in reached for a, b in DIRECTIONS)]
        reached.update(edge)
    return reached


def problems_of(builder, content):
    """What is missing from a floor, or can't be reached safely. A lock with a key is one cell."""
    level, plan = builder.floor.level, builder.floor.plan
    reached = walk(level, builder.entrance)
    beside = {(x + dx, y + dy) for x, y in reached for dx, dy in DIRECTIONS}
    found = Counter(one.kind.id for one in builder.monsters if one.cell in reached)
    found.update(item.id for cell in reached for item in level.items.get(cell, ()))
    found.update(one.id for cell in beside for one in level.terrain.get(cell, ()))
    found.update("stairs" for cell in reached if level.tile(cell) == Tile.STAIRS_DOWN)
    quests = [content.table(QUESTS)[id] for id in plan.quests]
    wanted = Counter([*plan.bosses, *(one.quarry for one in quests), *["stairs"] * len(plan.exits)])
    for one in (*plan.kind.always, *(it for quest in quests for it in quest.always)):
        wanted.update([*fixed_ids(one.item + one.monster), one.terrain] * one.count)
    problems = [f"no safe way to {id}" for id in wanted - found if id]
    locks = {
        cell for terrain, cells in level.cells_with.items() if terrain.opened_by for cell in cells
    }
    cells = [one.cell for one in builder.monsters]
    checks = {
        "a lock can't be opened": locks & beside <= reached,
        "too many stairs": (level.tiles == Tile.STAIRS_DOWN).sum() <= len(plan.exits),
        "the stairs up are astray": level.find(Tile.STAIRS_UP)
        == (builder.entrance if plan.has_stairs_up else None),
        "the edge is open": not (level.tiles[[0, -1]].any() or level.tiles[:, [0, -1]].any()),
        "two start on one cell": len({builder.entrance, *cells}) == len(cells) + 1,
        "something is in a wall": all(map(level.is_open, (*cells, *level.items))),
    }
    return problems + [problem for problem, is_fine in checks.items() if not is_fine]
