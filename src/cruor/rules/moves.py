"""Moves: walking, swapping places, being pushed or teleported, and changing level.

Every change of place is a `Move`. It runs `before_move`, which can cancel it, and `arrive` ends it.
"""

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.events import Move
from cruor.rules.lifecycle import refresh_auras
from cruor.rules.limits import MAX_RADIUS
from cruor.rules.tags import FALL, PUSH, SWAP, TELEPORT, WALK
from cruor.rules.terrain import enter_ground
from cruor.rules.triggers import fire, may_hear
from cruor.rules.turns import Outcome, is_barred, with_flag
from cruor.rules.world import Cell, heading, is_free

_WALKING = frozenset({WALK})
#: Nearly every move returns this, and an enum member is slow to look up.
_DONE = Outcome.DONE


def move(creature: Creature, dx: int, dy: int, ctx: Context) -> Outcome:
    """Take one step by choice."""
    origin = ctx.world.position(creature)
    if origin is None or not is_free(ctx.world, (origin[0] + dx, origin[1] + dy)):
        ctx.will_change(creature)
        return Outcome.REFUSED
    return move_from(origin, creature, dx, dy, ctx)


def move_from(origin: Cell, creature: Creature, dx: int, dy: int, ctx: Context) -> Outcome:
    """Like `move`, for a caller that knows the creature's cell and has found the next one free."""
    ctx.will_change(creature)
    if is_barred(creature, "cannot_move", ctx):
        return Outcome.REFUSED
    step = Move(None, creature, _WALKING, dx, dy)
    step.origin = origin
    if not (-1 <= dx <= 1 and -1 <= dy <= 1) or may_hear("before_move", creature, ctx):
        return _travel(step, ctx)
    # With no trigger to change anything, the cell needn't be checked again.
    ctx.world.place(creature, (origin[0] + dx, origin[1] + dy))
    arrive(step, ctx)
    return _DONE


def swap(creature: Creature, other: Creature, ctx: Context) -> Outcome:
    """Step to the cell of a neighbour, who is moved to the cell that is left. Both must be able."""
    here, there = ctx.world.position(creature), ctx.world.position(other)
    if here is None or there is None or is_barred(creature, "cannot_move", ctx):
        return Outcome.REFUSED
    dx, dy = heading(here, there)
    step = Move(None, creature, _WALKING | {SWAP}, dx=dx, dy=dy, origin=here)
    back = Move(creature, other, frozenset({SWAP}), dx=-dx, dy=-dy, forced=True, origin=there)
    if holding := with_flag(other.index.restraining, "cannot_move"):
        ctx.tell(
            creature, "refused.cannot_swap", other=other.name, effect=holding[0].definition.name
        )
        return Outcome.REFUSED
    fire("before_move", creature, None, step, ctx)
    if step.cancelled:
        return Outcome.of_stopped(step)
    if heading((0, 0), (step.dx, step.dy)) != (dx, dy) or not _is_at_origin(back, ctx):
        # A trigger has turned the step, or the neighbour has gone, so it is an ordinary step.
        step.tags = _WALKING
        return _finish_if_possible(step, ctx)
    fire("before_move", other, creature, back, ctx)
    if back.cancelled:
        ctx.tell(creature, "refused.occupied", other=other.name)
        return Outcome.REFUSED
    if not (_is_at_origin(step, ctx) and _is_at_origin(back, ctx)):
        return Outcome.WASTED
    step.dx, step.dy, back.dx, back.dy = dx, dy, -dx, -dy
    # Both are placed before anything reacts, so that an aura between them isn't interrupted.
    ctx.world.place(creature, there)
    ctx.world.place(other, here)
    arrive(step, ctx)
    arrive(back, ctx)
    return _DONE


def push(
    creature: Creature, direction: Cell, cells: int, ctx: Context, *, by: Creature | None = None
) -> int:
    """Force a creature along, a cell at a time, and return how far it went."""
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
    ctx.will_change(creature)
    origin = ctx.world.position(creature)
    if origin is None or not is_free(ctx.world, cell):
        return False
    dx, dy = cell[0] - origin[0], cell[1] - origin[1]
    jump = Move(by, creature, frozenset({TELEPORT}), dx=dx, dy=dy, forced=True, origin=origin)
    return bool(_travel(jump, ctx))


def fall(creature: Creature, ctx: Context) -> bool:
    """Begin a fall to the level below, and return whether it began. The game finishes it."""
    origin = ctx.world.position(creature)
    if origin is None or not ctx.world.can_fall(creature):
        return False
    may_fall = begin_level_change(fall_from(origin, creature), ctx)
    return bool(may_fall) and ctx.world.let_fall(creature)


def fall_from(origin: Cell, creature: Creature) -> Move:
    return Move(None, creature, frozenset({FALL}), forced=True, origin=origin)


def begin_level_change(event: Move, ctx: Context) -> Outcome:
    """Check a move to another level. If it may go on, place the creature and call `arrive`."""
    creature = event.target
    if not event.forced and is_barred(creature, "cannot_move", ctx):
        return Outcome.REFUSED
    fire("before_move", creature, event.actor, event, ctx)
    if event.cancelled:
        return Outcome.of_stopped(event)
    # It has no direction that a trigger could turn.
    event.dx = event.dy = 0
    return _DONE if _is_at_origin(event, ctx) else Outcome.WASTED


def arrive(event: Move, ctx: Context) -> None:
    """Finish a move whose creature has been placed: listeners, terrain, auras, then `on_move`."""
    creature = event.target
    ctx.emit(event)
    enter_ground(creature, ctx)
    if ctx.area_effects.creatures:
        refresh_auras(ctx, creature)
    if may_hear("on_move", creature, ctx):
        fire("on_move", creature, event.actor, event, ctx)


def _travel(event: Move, ctx: Context) -> Outcome:
    """Carry out a move to a cell that was free when it was asked for."""
    fire("before_move", event.target, event.actor, event, ctx)
    return Outcome.of_stopped(event) if event.cancelled else _finish_if_possible(event, ctx)


def _finish_if_possible(event: Move, ctx: Context) -> Outcome:
    if TELEPORT not in event.tags:
        # A trigger may turn a step, but can't stretch it through a wall.
        event.dx, event.dy = heading((0, 0), (event.dx, event.dy))
    goal = event.origin[0] + event.dx, event.origin[1] + event.dy
    if not (_is_at_origin(event, ctx) and is_free(ctx.world, goal)):
        return Outcome.WASTED
    ctx.world.place(event.target, goal)
    arrive(event, ctx)
    return _DONE


def _is_at_origin(event: Move, ctx: Context) -> bool:
    return event.target.is_alive and ctx.world.position(event.target) == event.origin
