"""Transfers, which take items or creatures to another cell, at once or after a delay."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.definitions import ItemKind
from cruor.rules.moves import teleport
from cruor.rules.projectiles.flight import Flight, Launch
from cruor.rules.projectiles.geometry import clearest_line, length_of
from cruor.rules.projectiles.projectile import Load, Transfer
from cruor.rules.rulebook import Rulebook
from cruor.rules.save import Data, FindCreature
from cruor.rules.world import Cell, cells_within, is_free

MAX_DELAYED_MOVES = 100


def transfer(move: Transfer, ctx: Context, launch: Launch | None = None) -> int:
    """Make a move, or set it for later. Returns how many loads were moved, or will be."""
    if move.delay <= 0:
        return sum(_carry(load, move, launch or Launch(move.mover), ctx) for load in move.loads)
    if not move.loads or len(ctx.delayed_moves) >= MAX_DELAYED_MOVES:
        return 0
    grounded = tuple(replace(load, projectile=None) for load in move.loads)
    ctx.delayed_moves.append(replace(move, loads=grounded))
    return len(grounded)


def tick_moves(ctx: Context) -> None:
    """A turn has passed: make the moves that are due."""
    moves = [replace(move, delay=move.delay - 1) for move in ctx.delayed_moves]
    ctx.delayed_moves = [move for move in moves if move.delay > 0]
    for move in moves:
        if move.delay <= 0:
            transfer(move, ctx)


def _carry(load: Load, move: Transfer, launch: Launch, ctx: Context) -> bool:
    thing, world = load.thing, ctx.world
    catcher = move.goal if isinstance(move.goal, Creature) else None
    goal = world.position(move.goal) if isinstance(move.goal, Creature) else move.goal
    origin = world.position(thing) if isinstance(thing, Creature) else load.origin
    if origin is None or goal is None or not world.is_open(goal):
        return False

    def fly(start: Cell, end: Cell) -> None:
        if load.projectile is not None:
            line = clearest_line(start, end, ctx.stops_shots)
            Flight(load.projectile, line, end, launch, ctx, arc=move.arc, rise=move.rise).fly()

    if isinstance(thing, ItemKind):
        left = load.count
        for item in [one for one in ctx.items_on(origin) if one.kind is thing]:
            if left > 0 and item.count:
                taken = ctx.take_up(item, left, origin)
                left -= taken.count
                fly(origin, goal)
                ctx.put_down(taken, goal, catcher)
        return left < load.count
    # If the goal is taken, it stops on the near side.
    room = [cell for cell in cells_within(goal, 1) if cell == origin or is_free(world, cell)]
    x, y = origin
    beside = min(
        room, key=lambda cell: (cell != goal, length_of(cell[0] - x, cell[1] - y)), default=origin
    )
    if beside == origin or not thing.is_alive:
        return False
    fly(origin, beside)
    return teleport(thing, beside, ctx, by=move.mover)


def moves_to_data(moves: Sequence[Transfer]) -> list[Data]:
    """Delayed moves have no flights, so nothing of those is kept."""

    def load_to_data(load: Load) -> Data:
        kind = "item" if isinstance(load.thing, ItemKind) else "creature"
        return {kind: load.thing.id, "origin": list(load.origin), "count": load.count}

    return [
        {
            "loads": [load_to_data(load) for load in move.loads],
            "goal": move.goal.id if isinstance(move.goal, Creature) else list(move.goal),
            "mover": move.mover.id,
            "delay": move.delay,
        }
        for move in moves
    ]


def moves_from_data(data: list[Data], rulebook: Rulebook, find: FindCreature) -> list[Transfer]:
    """Whatever is no longer defined is left out."""
    moves = []
    for entry in data:
        loads = []
        for load in entry["loads"]:
            thing = rulebook.items.get(load["item"]) if "item" in load else find(load["creature"])
            if thing is not None:
                loads.append(Load(thing, _cell(load["origin"]), int(load["count"])))
        goal = _cell(entry["goal"]) if isinstance(entry["goal"], list) else find(entry["goal"])
        mover = find(entry["mover"])
        if goal is not None and mover is not None:
            moves.append(Transfer(tuple(loads), goal, mover, int(entry["delay"])))
    return moves


def _cell(data: list[int]) -> Cell:
    x, y = data
    return int(x), int(y)
