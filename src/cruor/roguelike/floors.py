"""Changing level: finishes the moves that the stairs and falls have begun."""

from collections.abc import Callable, Sequence
from functools import partial

from cruor.roguelike.actors import Monster
from cruor.roguelike.allies import followers
from cruor.roguelike.catching_up import catch_up
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.level import Level, Tile, cells_of
from cruor.roguelike.mapgen.populate import FloorBuilder
from cruor.roguelike.mapgen.set_pieces import safe_ground
from cruor.roguelike.paths import distance_map
from cruor.rules.events import Move
from cruor.rules.lifecycle import refresh_auras
from cruor.rules.moves import arrive, begin_level_change, fall_from
from cruor.rules.triggers import fire_progress
from cruor.rules.world import Cell, is_free


def settle_stairs(dungeon: Dungeon) -> None:
    """Take the hero up or down the stairs, if her command has asked for that."""
    while dungeon.ctx.on_stairs:
        move, floors_down = dungeon.ctx.on_stairs.pop(0)
        way, tile = ("down", Tile.STAIRS_UP) if floors_down > 0 else ("up", Tile.STAIRS_DOWN)
        number = dungeon.floor.number + floors_down
        company = _company(dungeon, move.tags)
        _move_hero(dungeon, move, number, f"stairs.{way}", partial(_beside_stairs, tile), company)


def _company(dungeon: Dungeon, tags: frozenset[str]) -> list[Move]:
    """Begin the move of each ally who follows her. An effect can hold one back."""
    moves = [Move(None, one, tags, origin=dungeon.cell_of(one)) for one in followers(dungeon)]
    return [move for move in moves if begin_level_change(move, dungeon.ctx)]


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
            move = fall_from(dungeon.cell_of(faller), faller)
            _move_hero(dungeon, move, number, "stairs.falls", partial(_landing, dungeon))


def _move_hero(
    dungeon: Dungeon,
    move: Move,
    number: int,
    message: str,
    spot: Callable[[Level], Cell],
    company: Sequence[Move] = (),
) -> None:
    fire_progress("on_leave_level", dungeon.hero, dungeon.ctx)
    if dungeon.outcome is not None or not dungeon.hero.is_alive:
        return
    allies = [
        one
        for one in dungeon.floor.monsters
        if one.is_alive and one not in dungeon.falling
        if any(step.target is one for step in company)
    ]
    for ally in allies:
        dungeon.floor.monsters.remove(ally)
        dungeon.level.remove(ally)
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
    fallers = [one for one, below in dungeon.waiting_at.items() if below == number]
    for monster in fallers:
        del dungeon.waiting_at[monster]
        floor.level.place(monster, _landing(dungeon, floor.level))
        floor.monsters.append(monster)
        monster.give_up()
        missed[monster], monster.fell_at = dungeon.rounds - monster.fell_at, 0
    # The level catches up before she arrives, so that she neither sees nor suffers its past.
    dungeon.go_to(floor)
    for monster in fallers:
        dungeon.ctx.acting, acting = monster, dungeon.ctx.acting
        arrive(fall_from(dungeon.cell_of(monster), monster), dungeon.ctx)
        dungeon.ctx.acting = acting
    catch_up(dungeon, missed)
    for newcomer in (hero, *allies):
        floor.level.place(newcomer, spot(floor.level))
    for ally in allies:
        floor.monsters.append(ally)
        ally.give_up()
    dungeon.go_to(floor)
    dungeon.ctx.tell(hero, message, level=floor.kind.name)
    if builder is not None:
        builder.populate(dungeon)
    dungeon.start_own_effects()
    for step in (move, *(one for one in company if one.target in allies)):
        arrive(step, dungeon.ctx)
    refresh_auras(dungeon.ctx)
    fire_progress("on_enter_level", hero, dungeon.ctx)


def _beside_stairs(tile: Tile, level: Level) -> Cell:
    return level.free_cell_near(_stairs(level, tile))


def _stairs(level: Level, tile: Tile) -> Cell:
    return level.find(tile) or level.free_cell_near((1, 1))


def _landing(dungeon: Dungeon, level: Level) -> Cell:
    """Bare floor with a safe way to the stairs, in the half of the level that is nearer them."""
    stairs = _stairs(level, Tile.STAIRS_UP)
    safe = cells_of(safe_ground(level, stairs) & (level.tiles == Tile.FLOOR))
    bare = [cell for cell in safe if cell not in level.terrain and is_free(level, cell)]
    bare.sort(key=distance_map(level.walkable, [stairs]).item)
    return dungeon.ctx.rng.pick(bare[: len(bare) // 2 + 1] or [level.free_cell_near(stairs)])
