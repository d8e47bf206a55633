"""Locks and secret doors.

A lock is terrain that `blocks_movement` and is `opened_by` an item, its key, or by other terrain,
its lever. Cells of one such terrain that touch are one lock.
"""

from cruor.roguelike.actors import Hero
from cruor.roguelike.context import CommandContext
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.level import Tile
from cruor.roguelike.paths import UNREACHABLE, distance_map
from cruor.rules.definitions import Terrain
from cruor.rules.inventory import Item
from cruor.rules.items import remove_item
from cruor.rules.turns import Outcome
from cruor.rules.world import Cell, cells_within, distance


def lock_at(ctx: CommandContext, cell: Cell) -> Terrain | None:
    return next((terrain for terrain, _ in ctx.world.ground(cell) if terrain.opened_by), None)


def key_for(hero: Hero, lock: Terrain) -> Item | None:
    return next((item for item in hero.items_by_handle.values() if item.id == lock.opened_by), None)


def unlock(hero: Hero, ctx: CommandContext, lock: Terrain, cell: Cell) -> Outcome:
    """Open the lock on a neighbouring cell, which uses up its key."""
    content, opener = ctx.dungeon.content, str(lock.opened_by)
    if key := key_for(hero, lock):
        ctx.tell(hero, "lock.unlocks", item=key.name, terrain=lock.name)
        remove_item(key, 1, ctx)
    elif _is_locked_in(ctx.dungeon, ctx.cell_of(hero)):
        ctx.tell(hero, "lock.from_inside", terrain=lock.name)
    elif opener in content.items:
        return ctx.refuse(hero, "needs_key", terrain=lock.name, item=content.items[opener].name)
    else:
        lever = content.terrain[opener].name
        return ctx.refuse(hero, "needs_lever", terrain=lock.name, lever=lever)
    cells = [cell]
    for one in cells:
        ctx.world.set_ground(one, lock, 0)
        near = (it for it in cells_within(one, 1) if it not in cells)
        cells += [it for it in near if any(kind is lock for kind, _ in ctx.world.ground(it))]
    return Outcome.DONE


def _is_locked_in(dungeon: Dungeon, cell: Cell) -> bool:
    """Whether locks cut a cell off from the entrance, as after a teleport into a vault."""
    level = dungeon.level
    entrance = level.find(Tile.STAIRS_UP) or dungeon.floor.entrance
    passable = level.tiles != Tile.WALL
    for door in level.secret_doors:
        passable[door] = True
    for terrain, cells in level.cells_with.items():
        for one in cells if terrain.opened_by else ():
            passable[one] = False
    return entrance is not None and distance_map(passable, [entrance]).item(cell) == UNREACHABLE


def pull_levers(hero: Hero, ctx: CommandContext, levers: list[Terrain]) -> None:
    """Open every lock of the level that one of these kinds of terrain opens."""
    level, by_id = ctx.dungeon.level, {lever.id: lever for lever in levers}
    locks = [terrain for terrain in level.cells_with if terrain.opened_by in by_id]
    for lock in sorted(locks, key=lambda terrain: terrain.id):
        for cell in sorted(level.cells_with[lock]):
            ctx.world.set_ground(cell, lock, 0)
            if level.seen[cell]:
                ctx.game.reveal(cell)
        ctx.tell(hero, "lock.lever", lever=by_id[str(lock.opened_by)].name, terrain=lock.name)


def search(dungeon: Dungeon) -> None:
    """Give the hero her chance of finding each secret door beside her."""
    hero, level = dungeon.hero, dungeon.level
    for cell in sorted(level.secret_doors):
        is_beside = distance(cell, dungeon.cell_of(hero)) == 1
        if is_beside and dungeon.ctx.rng.chance(dungeon.formula("search", hero, hero)):
            level.reveal(cell)
            dungeon.ctx.tell(hero, "door.found")
