"""Auras give ordinary effects to those near their bearer, and take them back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cruor.rules.effects.applying import apply_effect
from cruor.rules.effects.ending import end_effect
from cruor.rules.effects.stacking import counterpart
from cruor.rules.errors import FormulaError
from cruor.rules.limits import FOREVER
from cruor.rules.places import distance_between
from cruor.rules.triggers import effect_scope, outreach_in_order

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature
    from cruor.rules.effects.effect import Effect


def refresh_auras(ctx: Context, changed: Creature | None = None) -> None:
    """Make what auras have given match who stands in them now, if the change can bear on that."""
    if not ctx.outreach or ctx.is_refreshing_auras or (changed and not _is_involved(changed, ctx)):
        return
    ctx.is_refreshing_auras = True
    try:
        owed = _doses_owed(ctx)
        for given, bearer in outreach_in_order(ctx):
            if not given.from_aura:
                continue
            dose = owed.pop((bearer, given.id, given.source), None)
            if dose is None:
                end_effect(given, ctx, say=True)
            else:
                given.power, given.stacks = dose.power, dose.stacks
        for (creature, _, _), dose in owed.items():
            if counterpart(dose, creature.effects) is None:
                apply_effect(creature, dose, ctx)
    finally:
        ctx.is_refreshing_auras = False


def _is_involved(creature: Creature, ctx: Context) -> bool:
    for effect in ctx.outreach:
        bearer, auras = effect.bearer, effect.definition.auras
        if effect.has_ended or bearer is None or not (auras or effect.from_aura):
            continue
        if creature is bearer or creature is effect.source:
            return True
        apart = distance_between(ctx.world, creature, bearer)
        if apart is not None and any(apart <= aura.farthest for aura in auras):
            return True
    return False


def _doses_owed(ctx: Context) -> dict[tuple[Creature, str, Creature | None], Effect]:
    owed: dict[tuple[Creature, str, Creature | None], Effect] = {}
    for effect, bearer in outreach_in_order(ctx):
        # What an aura gave radiates nothing itself, or two neighbours would keep it up for ever.
        if effect.from_aura or not bearer.is_alive:
            continue
        scope = effect_scope(effect, bearer, ctx)
        for aura in effect.definition.auras:
            try:
                for creature in aura.area.creatures(scope, aura.area.square(scope)):
                    scope.target = creature
                    dose = effect.definition.rulebook.make_effect(aura.effect, source=bearer)
                    dose.from_aura = True
                    dose.put("turns", FOREVER)
                    for name, formula in (("power", aura.power), ("stacks", aura.stacks)):
                        if formula is not None:
                            dose.put(name, formula(scope))
                    if dose.stacks > 0:
                        owed.setdefault((creature, dose.id, bearer), dose)
            except FormulaError as error:
                ctx.report(error.place, error.problem)
    return owed
