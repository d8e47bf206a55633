"""Changing level: finishes the moves that the stairs and falls have begun."""

from collections.abc import Callable, Sequence
from functools import partial

from cruor.roguelike.actors import Monster
from cruor.roguelike.allies import followers
from cruor.roguelike.catching_up import catch_up
from cruor.roguelike.dungeon import Dungeon, Floor
from cruor.roguelike.level import Tile, cells_of
from cruor.roguelike.mapgen.populate import FloorBuilder
from cruor.roguelike.mapgen.reach import safe_ground
from cruor.roguelike.paths import distance_map
from cruor.roguelike.run_plan import LevelPlan
from cruor.rules.events import Move
from cruor.rules.lifecycle import refresh_auras
from cruor.rules.moves import arrive, begin_level_change, fall_from
from cruor.rules.triggers import fire_progress
from cruor.rules.world import Cell, is_free


def settle_stairs(dungeon: Dungeon) -> None:
    """Take the hero up or down the stairs, if her command has asked for that."""
    while dungeon.ctx.on_stairs:
        move, floors_down = dungeon.ctx.on_stairs.pop(0)
        goal = dungeon.destination(move.origin, floors_down)
        company = _company(dungeon, move.tags)
        if floors_down > 0:
            _move_hero(dungeon, move, goal, "stairs.down", _beside_entrance, company)
        else:
            spot = partial(_beside_exit, dungeon, dungeon.floor)
            _move_hero(dungeon, move, goal, "stairs.up", spot, company)


def go_to_level(dungeon: Dungeon, goal: LevelPlan) -> None:
    """Put the hero at the entrance of any level, as a wizard can."""
    move = Move(None, dungeon.hero, origin=dungeon.cell_of(dungeon.hero), forced=True)
    way = "up" if goal.depth < dungeon.level.depth else "down"
    _move_hero(dungeon, move, goal, f"stairs.{way}", _beside_entrance)


def _company(dungeon: Dungeon, tags: frozenset[str]) -> list[Move]:
    """Begin the move of each ally who follows her. An effect can hold one back."""
    moves = [Move(None, one, tags, origin=dungeon.cell_of(one)) for one in followers(dungeon)]
    return [move for move in moves if begin_level_change(move, dungeon.ctx)]


def settle_falls(dungeon: Dungeon) -> None:
    """Move those who have fallen. A monster waits below until the hero comes to that level."""
    while dungeon.falling:
        # The hero goes last, so that those who fell with her land with her.
        faller = min(dungeon.falling, key=lambda one: one is dungeon.hero)
        dungeon.falling.remove(faller)
        if not faller.is_alive:
            continue
        if isinstance(faller, Monster):
            dungeon.ctx.tell(faller, "stairs.falls_away")
            dungeon.floor.monsters.remove(faller)
            dungeon.level.remove(faller)
            dungeon.waiting_at[faller] = dungeon.floor.number
            faller.fell_at = dungeon.rounds
            dungeon.go_to(dungeon.floor)
            refresh_auras(dungeon.ctx)
        else:
            move = fall_from(dungeon.cell_of(faller), faller)
            goal = dungeon.levels_below(dungeon.floor)[0]
            _move_hero(dungeon, move, goal, "stairs.falls", partial(_landing, dungeon))


def _move_hero(
    dungeon: Dungeon,
    move: Move,
    goal: LevelPlan,
    message: str,
    spot: Callable[[Floor], Cell],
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
    floor = next((one for one in dungeon.floors if one.kind.id == goal.kind.id), None)
    if floor is None:
        builder = FloorBuilder(dungeon.content, dungeon.seed, goal, len(dungeon.floors) + 1)
        floor = builder.floor
        floor.above, floor.left_at = _number_above(dungeon, goal), dungeon.rounds
        dungeon.floors.append(floor)
    dungeon.level.remove(hero)
    dungeon.ctx.view.look()
    dungeon.floor.left_at = dungeon.rounds
    missed = dict.fromkeys(floor.monsters, dungeon.rounds - floor.left_at)
    fallers = [
        one
        for one, above in dungeon.waiting_at.items()
        if dungeon.levels_below(dungeon.floors[above - 1])[:1] == [floor.plan]
    ]
    for monster in fallers:
        del dungeon.waiting_at[monster]
        floor.level.place(monster, _landing(dungeon, floor))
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
        floor.level.place(newcomer, spot(floor))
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


def _number_above(dungeon: Dungeon, goal: LevelPlan) -> int:
    """The floor whose stairs lead to a new level. Only a wizard comes from any other."""
    floors = (dungeon.floor, *dungeon.floors)
    return next((one.number for one in floors if goal in dungeon.levels_below(one)), 0)


def _beside_entrance(floor: Floor) -> Cell:
    return floor.level.free_cell_near(_entrance(floor))


def _beside_exit(dungeon: Dungeon, below: Floor, floor: Floor) -> Cell:
    """A free cell by the stairs that lead down to `below`."""
    stairs = (cell for cell, plan in dungeon.exits(floor).items() if plan is below.plan)
    return floor.level.free_cell_near(next(stairs, None) or _entrance(floor))


def _entrance(floor: Floor) -> Cell:
    level = floor.level
    return level.find(Tile.STAIRS_UP) or floor.entrance or level.free_cell_near((1, 1))


def _landing(dungeon: Dungeon, floor: Floor) -> Cell:
    """Bare floor with a safe way to the entrance, in the half of the level that is nearer it."""
    level, stairs = floor.level, _entrance(floor)
    safe = cells_of(safe_ground(level, stairs) & (level.tiles == Tile.FLOOR))
    bare = [cell for cell in safe if cell not in level.terrain and is_free(level, cell)]
    bare.sort(key=distance_map(level.walkable, [stairs]).item)
    return dungeon.ctx.rng.pick(bare[: len(bare) // 2 + 1] or [level.free_cell_near(stairs)])
