"""Terrain, and what it does to those who enter it or stay on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cruor.rules.events import Trace
from cruor.rules.scope import Actions, Scope, run_actions

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature


def enter_ground(creature: Creature, ctx: Context, *, landing: bool = False) -> None:
    """Run `on_enter` for the terrain on a creature's cell, after any move or a landing."""
    _act(creature, "on_enter", ctx, landing)


def stand_on_ground(creature: Creature, ctx: Context) -> None:
    _act(creature, "on_turn", ctx, landing=False)


def check_landing(creature: Creature, ctx: Context) -> None:
    """A creature that has stopped flying enters the cell below it."""
    was_airborne = creature.is_airborne
    creature.is_airborne = creature.has_flag("flying")
    if was_airborne and not creature.is_airborne:
        enter_ground(creature, ctx, landing=True)


def _act(creature: Creature, trigger: str, ctx: Context, landing: bool) -> None:
    cell = ctx.world.position(creature)
    if cell is None or not (layers := ctx.world.ground(cell)):
        return
    for terrain, amount in tuple(layers):
        if not creature.is_alive or ctx.world.position(creature) != cell:
            return
        # A creature that lands has already entered any terrain that reaches flyers.
        is_touched = not landing if terrain.reaches_flyers else not creature.has_flag("flying")
        actions: Actions | None = getattr(terrain, trigger)
        if is_touched and actions is not None:
            scope = Scope(ctx, terrain, creature, None)
            scope.amount = amount
            ctx.emit(Trace(terrain.id, trigger))
            run_actions(actions, scope, trigger)
