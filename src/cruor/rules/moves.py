"""Walking, and being pushed or teleported."""

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.events import Move
from cruor.rules.lifecycle import refresh_auras
from cruor.rules.limits import MAX_RADIUS
from cruor.rules.tags import PUSH, TELEPORT, WALK
from cruor.rules.terrain import enter_ground
from cruor.rules.triggers import fire, may_hear
from cruor.rules.turns import Outcome, is_barred
from cruor.rules.world import Cell, heading, is_free

_WALKING = frozenset({WALK})
#: Nearly every move answers this, and a member of an enum is slow to look up.
_DONE = Outcome.DONE


def move(creature: Creature, dx: int, dy: int, ctx: Context) -> Outcome:
    """Take one step by choice."""
    origin = ctx.world.position(creature)
    if origin is None or not is_free(ctx.world, (origin[0] + dx, origin[1] + dy)):
        return Outcome.REFUSED
    if is_barred(creature, "cannot_move", ctx):
        return Outcome.REFUSED
    step = Move(None, creature, _WALKING)
    step.dx, step.dy, step.origin = dx, dy, origin
    return _travel(step, ctx)


def push(
    creature: Creature, direction: Cell, cells: int, ctx: Context, *, by: Creature | None = None
) -> int:
    """Force a creature along, a cell at a time, and answer how far it went."""
    dx, dy = direction
    for gone in range(min(cells, MAX_RADIUS)):
        origin = ctx.world.position(creature)
        if origin is None or not is_free(ctx.world, (origin[0] + dx, origin[1] + dy)):
            return gone
        step = Move(by, creature, frozenset({PUSH}), dx=dx, dy=dy, forced=True, origin=origin)
        if not _travel(step, ctx):
            return gone
    return max(0, min(cells, MAX_RADIUS))


def teleport(creature: Creature, cell: Cell, ctx: Context, *, by: Creature | None = None) -> bool:
    origin = ctx.world.position(creature)
    if origin is None or not is_free(ctx.world, cell):
        return False
    dx, dy = cell[0] - origin[0], cell[1] - origin[1]
    jump = Move(by, creature, frozenset({TELEPORT}), dx=dx, dy=dy, forced=True, origin=origin)
    return bool(_travel(jump, ctx))


def _travel(event: Move, ctx: Context) -> Outcome:
    """Carry out a move to a cell that was free when it was asked for."""
    creature = event.target
    is_step = -1 <= event.dx <= 1 and -1 <= event.dy <= 1
    # What nobody can hear of, nobody can change, so the way needn't be looked at twice.
    if not is_step or not creature.is_alive or may_hear("before_move", creature, ctx):
        fire("before_move", creature, event.actor, event, ctx)
        if event.cancelled:
            return Outcome.of_stopped(event)
        if TELEPORT not in event.tags:
            # A trigger may turn a step, but can't stretch it through a wall.
            event.dx, event.dy = heading((0, 0), (event.dx, event.dy))
        if not _is_still_possible(event, ctx):
            return Outcome.WASTED
    ctx.world.place(creature, (event.origin[0] + event.dx, event.origin[1] + event.dy))
    ctx.emit(event)
    enter_ground(creature, ctx)
    refresh_auras(ctx, creature)
    fire("on_move", creature, event.actor, event, ctx)
    return _DONE


def _is_still_possible(event: Move, ctx: Context) -> bool:
    creature, (x, y) = event.target, event.origin
    is_in_place = creature.is_alive and ctx.world.position(creature) == event.origin
    return is_in_place and is_free(ctx.world, (x + event.dx, y + event.dy))
