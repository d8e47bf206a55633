"""From one level to another: by the stairs, or by falling."""

from collections.abc import Callable

from cruor.roguelike.actors import Monster
from cruor.roguelike.catching_up import catch_up
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.level import Level, Tile, cells_of
from cruor.roguelike.mapgen.populate import FloorBuilder
from cruor.roguelike.mapgen.set_pieces import safe_ground
from cruor.roguelike.paths import distance_map
from cruor.rules.lifecycle import refresh_auras
from cruor.rules.terrain import enter_ground
from cruor.rules.turns import Outcome, is_barred
from cruor.rules.world import Cell, is_free


def descend(dungeon: Dungeon) -> Outcome:
    return _take_stairs(dungeon, Tile.STAIRS_DOWN, Tile.STAIRS_UP, 1)


def ascend(dungeon: Dungeon) -> Outcome:
    return _take_stairs(dungeon, Tile.STAIRS_UP, Tile.STAIRS_DOWN, -1)


def _take_stairs(dungeon: Dungeon, leaving: Tile, arriving: Tile, change: int) -> Outcome:
    number, way = dungeon.floor.number + change, "down" if change > 0 else "up"
    leads_nowhere = change > 0 and not dungeon.has_level_below
    if dungeon.level.tile(dungeon.cell_of(dungeon.hero)) != leaving or leads_nowhere:
        return dungeon.refuse(f"no_stairs_{way}")
    if is_barred(dungeon.hero, "cannot_move", dungeon.ctx):
        return Outcome.REFUSED
    _go(
        dungeon,
        number,
        f"stairs.{way}",
        lambda level: level.free_cell_near(_stairs(level, arriving)),
    )
    return Outcome.DONE


def settle_falls(dungeon: Dungeon) -> None:
    """Move those who have fallen. A monster waits below until the hero comes to that level."""
    while dungeon.falling:
        # The hero goes last, so that those who fell with her land with her.
        faller = dungeon.falling.pop(
            dungeon.falling[0] is dungeon.hero and len(dungeon.falling) > 1
        )
        number = dungeon.floor.number + 1
        if not faller.is_alive:
            continue
        if isinstance(faller, Monster):
            dungeon.ctx.tell(faller, "stairs.falls_away")
            dungeon.floor.monsters.remove(faller)
            dungeon.level.remove(faller)
            dungeon.waiting_at[faller] = number
            faller.fell_at = dungeon.rounds
            dungeon.go_to(dungeon.floor)
            refresh_auras(dungeon.ctx)
        else:
            _go(dungeon, number, "stairs.falls", lambda level: _landing(dungeon, level))


def _go(dungeon: Dungeon, number: int, message: str, spot: Callable[[Level], Cell]) -> None:
    hero, builder = dungeon.hero, None
    if number > len(dungeon.floors):
        builder = FloorBuilder(dungeon.content, dungeon.seed, number)
        builder.floor.left_at = dungeon.rounds
        dungeon.floors.append(builder.floor)
    floor = dungeon.floors[number - 1]
    dungeon.level.remove(hero)
    dungeon.ctx.view.look()
    dungeon.floor.left_at = dungeon.rounds
    missed = dict.fromkeys(floor.monsters, dungeon.rounds - floor.left_at)
    for monster in [one for one, below in dungeon.waiting_at.items() if below == number]:
        del dungeon.waiting_at[monster]
        floor.level.place(monster, _landing(dungeon, floor.level))
        floor.monsters.append(monster)
        monster.give_up()
        missed[monster], monster.fell_at = dungeon.rounds - monster.fell_at, 0
    # She arrives afterwards, so that nothing of the past is seen by her or falls on her.
    dungeon.go_to(floor)
    catch_up(dungeon, missed)
    floor.level.place(hero, spot(floor.level))
    dungeon.go_to(floor)
    dungeon.ctx.tell(hero, message, level=floor.kind.name)
    if builder is not None:
        builder.populate(dungeon)
    enter_ground(hero, dungeon.ctx)
    refresh_auras(dungeon.ctx)


def _stairs(level: Level, tile: Tile) -> Cell:
    return level.find(tile) or level.free_cell_near((1, 1))


def _landing(dungeon: Dungeon, level: Level) -> Cell:
    """Bare floor with a safe way to the stairs, in the half of the level that is nearer them."""
    stairs = _stairs(level, Tile.STAIRS_UP)
    safe = cells_of(safe_ground(level, stairs) & (level.tiles == Tile.FLOOR))
    bare = [cell for cell in safe if cell not in level.terrain and is_free(level, cell)]
    bare.sort(key=distance_map(level.walkable, [stairs]).item)
    return dungeon.ctx.rng.pick(bare[: len(bare) // 2 + 1] or [level.free_cell_near(stairs)])
