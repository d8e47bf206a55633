"""How an effect takes hold."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cruor.rules.effects.effect import DOSE_NUMBERS, Effect
from cruor.rules.effects.ending import end_effect, end_if_spent
from cruor.rules.effects.stacking import MERGES, counterpart, strength, strength_of_doses
from cruor.rules.effects.weight import weight_of
from cruor.rules.events import Dose
from cruor.rules.limits import MAX_WEIGHT
from cruor.rules.scope import work_out
from cruor.rules.tags import STUN
from cruor.rules.triggers import announce, effect_scope, offer, run_trigger

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature


def apply_effect(
    target: Creature, effect: Effect, ctx: Context, *, skip_immunity: bool = False
) -> bool:
    """Give a creature a dose, and answer whether it took hold."""
    if not isinstance(effect, Effect):
        raise TypeError(f"expected an Effect, got {effect!r}; make one with content.make_effect")
    if effect.bearer is not None:
        raise ValueError(
            f"this '{effect.id}' effect has been applied already; make a new one for each dose"
        )
    effect.bearer = target
    if ctx.onlooker is not None:
        ctx.onlooker.see_dose(target, effect)
    if is_refused(target, effect, ctx, skip_immunity):
        return False
    roll_numbers(effect, target, ctx)
    if converted := _convert(effect, target):
        effect = converted
        if is_refused(target, effect, ctx, skip_immunity):
            return False
        roll_numbers(effect, target, ctx)

    dose = Dose(effect.source, target, effect.tags, effect=effect)
    dose.turns, dose.power, dose.stacks = effect.turns, effect.power, effect.stacks
    if not offer("before_give_effect", "before_gain_effect", dose, ctx):
        return False
    if dose.target is not target:
        target = effect.bearer = dose.target
        if is_refused(target, effect, ctx, skip_immunity):
            return False

    held = counterpart(effect, target)
    took_hold = _join(dose, ctx) if held is None else _repeat(held, dose, ctx)
    if took_hold:
        announce("on_give_effect", "on_gain_effect", dose, ctx, skip=dose.effect)
    return took_hold


def is_refused(target: Creature, effect: Effect, ctx: Context, skip_immunity: bool = False) -> bool:
    """Whether a dose can't take hold, before any trigger hears of it."""
    if not target.is_alive:
        reason = "the creature is dead"
    elif not skip_immunity and target.is_immune(effect.tags):
        reason = "the creature is immune"
        ctx.see_immunity(target, effect.definition.name)
    elif target.stun_guard and STUN in effect.tags:
        reason = "the creature has just lost a turn to a stun"
    elif not _suits(effect, target, ctx):
        reason = "its only_if is false"
    else:
        return False
    ctx.trace(effect.id, "on_apply", f"skipped: {reason}")
    return True


def _suits(effect: Effect, target: Creature, ctx: Context) -> bool:
    condition = effect.definition.only_if
    return condition is None or bool(work_out(condition, effect_scope(effect, target, ctx)))


def roll_numbers(effect: Effect, target: Creature, ctx: Context) -> None:
    """Work out the starting numbers that are formulas, and that nobody has given."""
    for name in effect.unrolled:
        formula, scope = effect.definition.rolled[name], effect_scope(effect, target, ctx)
        effect.put(name, work_out(formula, scope, failing=effect.get(name)))
    effect.unrolled = ()


def _convert(effect: Effect, target: Creature) -> Effect | None:
    """The dose that one of the target's effects turns this one into. It is converted once."""
    for held in target.index.converters:
        for tag, into in held.definition.converts.items():
            if tag in effect.tags and into != effect.id and not effect.from_aura:
                converted = held.definition.rulebook.make_effect(into, source=effect.source)
                converted.bearer = target
                return converted
    return None


def _take_changes(dose: Dose) -> bool:
    """Copy what triggers did to the event into the dose. Answers whether anything is left of it."""
    for name in DOSE_NUMBERS:
        dose.effect.put(name, getattr(dose, name))
    return dose.effect.turns > 0 and dose.effect.stacks > 0


def _join(dose: Dose, ctx: Context) -> bool:
    effect, target = dose.effect, dose.target
    if not _take_changes(dose):
        return False
    copies = target.index.doses.get(effect.id, ())
    if len(copies) >= effect.definition.max_copies and not effect.from_aura:
        ctx.trace(effect.id, "on_apply", "skipped: it has as many copies as it can")
        return False
    effects = [*target.effects, effect]
    if weight_of(*[one.definition for one in effects]) > MAX_WEIGHT:
        ctx.report(
            effect.definition.place,
            f"a dose of '{effect.id}' was refused: its bearer's modifiers, flags and resistances "
            f"would take over {MAX_WEIGHT:,} steps of work to read. Give it fewer copies, or work "
            "its formulas out in a trigger and keep them in variables.",
        )
        return False
    target.set_effects(effects)
    if effect.definition.restricts:
        target.restraints = None
    ctx.admit(target)
    ctx.witness(dose)
    _displace_aura(effect, target, ctx)
    if not effect.has_ended:
        run_trigger(effect, "on_apply", target, ctx)
    _cancel_others(effect, target, ctx)
    end_if_spent(effect, ctx)
    return True


def _repeat(held: Effect, dose: Dose, ctx: Context) -> bool:
    target = dose.target
    if held.stacking == "ignore":
        ctx.trace(held.id, "on_repeat", "skipped: its stacking is ignore")
        return False
    if "before_repeat" in held.definition.triggers:
        run_trigger(held, "before_repeat", target, ctx, dose, dose.actor)
    if dose.cancelled or not _take_changes(dose):
        return False
    if held.has_ended:
        return target.is_alive and _join(dose, ctx)
    MERGES[held.stacking](held, dose.effect)
    # The latest to add to an effect answers for it.
    held.source = dose.actor or held.source
    ctx.admit(target)
    _displace_aura(held, target, ctx)
    if held.stacking == "stack" and not held.definition.hidden and not held.is_suppressed:
        ctx.tell(target, f"fx.more.{held.id}", n=held.stacks)
    ctx.witness(dose)
    if "on_repeat" in held.definition.triggers:
        run_trigger(held, "on_repeat", target, ctx, dose, dose.actor)
    _cancel_others(held, target, ctx)
    end_if_spent(held, ctx)
    # From here on, the dose is part of the effect that was there.
    dose.effect = held
    return True


def _displace_aura(effect: Effect, target: Creature, ctx: Context) -> None:
    """End an aura's copy of this effect, if the ordinary doses have become as strong as it."""
    if effect.is_suppressed and (doses := strength_of_doses(effect.definition, target)):
        for copy in target.index.outreach:
            if (
                copy.from_aura
                and copy.id == effect.id
                and strength(copy.power, copy.stacks) <= doses
            ):
                end_effect(copy, ctx)


def _cancel_others(effect: Effect, target: Creature, ctx: Context) -> None:
    for held in target.effects:
        if held.id != effect.id and effect.definition.cancels.matches(held.tags):
            end_effect(held, ctx, say=True)
