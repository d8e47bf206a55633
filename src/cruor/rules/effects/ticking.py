"""How effects act and count down."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cruor.rules.effects.applying import roll_numbers
from cruor.rules.effects.ending import end_effect, settle, stop_effects
from cruor.rules.limits import FOREVER
from cruor.rules.scope import work_out
from cruor.rules.triggers import effect_scope, run_trigger

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature
    from cruor.rules.effects.effect import Effect

#: About how often a turn reads each stat, outside any action.
_READS_A_TURN = 4


def tick_effects(target: Creature, ctx: Context) -> None:
    """Let each effect act and lose a turn: by priority, and then in order of arrival."""
    target.restraints = None
    # Read once, so an effect that arrives in this tick, or is freed in it, first acts in the next.
    index = target.index
    if not target.is_alive or not index.tick_order:
        return
    if index.outreach:
        ctx.admit(target)
    if index.weight:
        ctx.chain.charge(_READS_A_TURN * index.weight)
    target.is_ticking = True
    try:
        for effect in index.tick_order:
            if effect.has_ended or not target.is_alive:
                continue
            if index.pausers and _is_paused(effect, index.pausers):
                ctx.trace(effect.id, "on_turn", "skipped: it is paused")
                continue
            if effect.unrolled:
                roll_numbers(effect, target, ctx)
            definition = effect.definition
            if "on_turn" in definition.triggers and effect not in index.suppressed:
                run_trigger(effect, "on_turn", target, ctx)
            if effect.has_ended:
                continue
            effect.has_ticked = True
            if (hold := definition.hold_timer) and work_out(
                hold, effect_scope(effect, target, ctx)
            ):
                continue
            if (turns := effect.turns) < FOREVER:
                turns = effect.turns = turns - 1
            if (every := definition.lose_stack_every) and (effect.age + 1) % every == 0:
                effect.stacks -= 1
            if turns <= 0 or effect.stacks <= 0:
                end_effect(effect, ctx, expired=True)
    finally:
        target.is_ticking = False
        # Only now, so that every formula in a tick reads the same age.
        for effect in index.tick_order:
            if effect.has_ticked:
                effect.age += 1
                effect.has_ticked = False
    if target.is_alive:
        settle(target, ctx)
    else:
        stop_effects(target, ctx)


def _is_paused(effect: Effect, pausers: Sequence[Effect]) -> bool:
    # An effect that pauses others is never paused, or two of them would stop each other for good.
    return effect not in pausers and any(
        pauser.definition.pauses.matches(effect.tags) for pauser in pausers
    )
