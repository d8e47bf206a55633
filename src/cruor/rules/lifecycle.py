"""How an effect is applied, ticks and ends, and how auras give effects to those nearby.

These share a file because they call each other: an aura applies and ends effects, and each such
change may change an aura.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cruor.rules.area_effects import AURA, in_order
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.effect import DOSE_NUMBERS, Aura, Effect, EffectDefinition
from cruor.rules.errors import FormulaError
from cruor.rules.events import Dose, DoseOffered, Ending, Immunity, Trace
from cruor.rules.inventory import Item
from cruor.rules.limits import FOREVER, MAX_ITEM_EFFECTS, MAX_WEIGHT, whole
from cruor.rules.read_costs import weight_of
from cruor.rules.scope import Formula, Scope, evaluate
from cruor.rules.stacking import MERGES, Strength, counterpart, strength, strength_of_doses
from cruor.rules.tags import STUN
from cruor.rules.terrain import check_landing
from cruor.rules.triggers import effect_scope, fire, fire_after, fire_before, run_trigger

#: About how often a turn reads each stat, outside any action.
_READS_A_TURN = 4

#: The steps of work in offering an aura's effect to one creature.
_OFFER_WORK = 2
#: Refreshing this many effects on a creature costs no work, so a crowd is never cut short.
_FREE_EFFECTS = 8


def apply_effect(
    target: Creature, effect: Effect, ctx: Context, *, skip_immunity: bool = False
) -> bool:
    """Give a creature a dose, and return whether it took hold."""
    ctx.will_change(target)
    if not isinstance(effect, Effect):
        raise TypeError(f"expected an Effect, got {effect!r}; make one with content.make_effect")
    if effect.bearer is not None:
        raise ValueError(
            f"this '{effect.id}' effect has been applied already; make a new one for each dose"
        )
    effect.bearer = target
    ctx.emit(DoseOffered(target, effect))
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
    if not fire_before("before_give_effect", "before_gain_effect", dose, ctx):
        return False
    if dose.target is not target:
        target = effect.bearer = dose.target
        if is_refused(target, effect, ctx, skip_immunity):
            return False

    held = counterpart(effect, target.index.doses.get(effect.id, ()))
    took_hold = _add_new_copy(dose, ctx) if held is None else _merge_into(held, dose, ctx)
    if took_hold:
        fire_after("on_give_effect", "on_gain_effect", dose, ctx, skip=dose.effect)
    return took_hold


def apply_to_item(item: Item, effect: Effect, holder: Creature, ctx: Context) -> bool:
    """Give an item a dose, and return whether it took hold. It stacks as on a creature.

    `holder` stands in as the bearer for the dose's formulas. A stack of items takes no dose.
    """
    effect.bearer, effect.item = holder, item
    if item.count > 1 or not _passes_only_if(effect, holder, ctx):
        return False
    roll_numbers(effect, holder, ctx)
    if effect.turns <= 0 or effect.stacks <= 0:
        return False
    if (held := counterpart(effect, item.effects)) is not None:
        if held.stacking == "ignore":
            return False
        MERGES[held.stacking](held, effect)
    elif len(item.effects) < MAX_ITEM_EFFECTS:
        item.attach(effect)
    else:
        return False
    for other in list(item.effects):
        if other.id != effect.id and effect.definition.cancels.matches(other.tags):
            end_effect(other, ctx)
    if item.owner is not None:
        settle_gear(item.owner, ctx)
    return True


def settle_gear(creature: Creature, ctx: Context) -> None:
    """Call this after a creature's items, or the effects on them, have changed."""
    creature.refresh_gear()
    for effect in creature.index.tick_order:
        roll_numbers(effect, creature, ctx)
    ctx.admit(creature)
    ctx.area_effects.update(creature)
    start_and_end_gear(creature, ctx)
    settle(creature, ctx)


def start_and_end_gear(creature: Creature, ctx: Context) -> None:
    """Run `on_end` of the items' effects that have stopped acting, and `on_apply` of the new ones.

    Each is checked when its turn comes, because a trigger can change the gear again.
    """
    if creature.is_throwing:
        return
    started = creature.started_gear
    for effect in tuple(started):
        if effect in started and effect not in creature.effects:
            started.remove(effect)
            if not effect.has_ended:
                _run_on_end(_ending(effect, creature), ctx)
    for effect in creature.effects:
        is_new = effect.item is not None and effect not in started and not effect.has_ended
        if is_new and effect in creature.effects:
            started.append(effect)
            run_trigger(effect, "on_apply", creature, ctx)


def is_refused(target: Creature, effect: Effect, ctx: Context, skip_immunity: bool = False) -> bool:
    """Whether a dose can't take hold, before any trigger runs."""
    if not target.is_alive:
        reason = "the creature is dead"
    elif not skip_immunity and target.is_immune(effect.tags):
        reason = "the creature is immune"
        ctx.emit(Immunity(target, effect.definition.name))
    elif target.stun_guard and STUN in effect.tags:
        reason = "the creature has just lost a turn to a stun"
    elif not _passes_only_if(effect, target, ctx):
        reason = "its only_if is false"
    else:
        return False
    ctx.emit(Trace(effect.id, "on_apply", reason))
    return True


def _passes_only_if(effect: Effect, target: Creature, ctx: Context) -> bool:
    condition = effect.definition.only_if
    return condition is None or _holds(condition, effect, target, ctx)


def _holds(condition: Formula, effect: Effect, target: Creature, ctx: Context) -> bool:
    return bool(evaluate(condition, effect_scope(effect, target, ctx)))


def roll_numbers(effect: Effect, target: Creature, ctx: Context) -> None:
    """Evaluate the starting numbers that are formulas, unless the caller gave them."""
    for name in effect.unrolled:
        formula, scope = effect.definition.rolled[name], effect_scope(effect, target, ctx)
        effect.put(name, evaluate(formula, scope, failing=effect.get(name)))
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
    """Copy the triggers' changes from the event to the dose. Returns whether any is left."""
    for name in DOSE_NUMBERS:
        dose.effect.put(name, getattr(dose, name))
    return dose.effect.turns > 0 and dose.effect.stacks > 0


def _add_new_copy(dose: Dose, ctx: Context) -> bool:
    effect, target = dose.effect, dose.target
    if not _take_changes(dose):
        return False
    copies = [one for one in target.index.doses.get(effect.id, ()) if one.item is None]
    if len(copies) >= effect.definition.max_copies and not effect.from_aura:
        ctx.emit(Trace(effect.id, "on_apply", "it has as many copies as it can"))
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
    ctx.emit(dose)
    _displace_aura(effect, target, ctx)
    if not effect.has_ended:
        run_trigger(effect, "on_apply", target, ctx)
    _cancel_others(effect, target, ctx)
    end_if_spent(effect, ctx)
    return True


def _merge_into(held: Effect, dose: Dose, ctx: Context) -> bool:
    target = dose.target
    if held.stacking == "ignore":
        ctx.emit(Trace(held.id, "on_repeat", "its stacking is ignore"))
        return False
    if "before_repeat" in held.definition.triggers:
        run_trigger(held, "before_repeat", target, ctx, dose, dose.actor)
    if dose.cancelled or not _take_changes(dose):
        return False
    if held.has_ended:
        return target.is_alive and _add_new_copy(dose, ctx)
    MERGES[held.stacking](held, dose.effect)
    # The source of the latest dose becomes the source of the effect.
    held.source = dose.actor or held.source
    ctx.admit(target)
    _displace_aura(held, target, ctx)
    if held.stacking == "stack" and not held.definition.hidden and not held.is_suppressed:
        ctx.tell(target, f"fx.more.{held.id}", n=held.stacks)
    ctx.emit(dose)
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
        for copy in target.index.area_effects:
            if (
                copy.from_aura
                and copy.id == effect.id
                and strength(copy.power, copy.stacks) <= doses
            ):
                end_effect(copy, ctx)


def _cancel_others(effect: Effect, target: Creature, ctx: Context) -> None:
    for held in target.effects:
        is_other = held.id != effect.id and held.item is None
        if is_other and effect.definition.cancels.matches(held.tags):
            end_effect(held, ctx, say=True)


def tick_effects(target: Creature, ctx: Context) -> None:
    """Let each effect act and lose a turn: by priority, and then in order of arrival."""
    ctx.will_change(target)
    target.restraints = None
    # Read once, so an effect that arrives in this tick, or is freed in it, first acts in the next.
    index = target.index
    if not target.is_alive or not index.tick_order:
        return
    if index.area_effects:
        ctx.admit(target)
    if index.weight:
        ctx.chain.charge(_READS_A_TURN * index.weight)
    target.is_ticking = True
    try:
        for effect in index.tick_order:
            if effect.has_ended or not target.is_alive:
                continue
            if (effect.item or index.pausers) and _is_skipped(effect, target, index.pausers, ctx):
                continue
            definition = effect.definition
            if definition.rolled:
                roll_numbers(effect, target, ctx)
            # This calls the effect's `on_turn` method, and then its `on_turn` actions from YAML.
            if "on_turn" in definition.triggers and effect not in index.suppressed:
                run_trigger(effect, "on_turn", target, ctx)
            if effect.has_ended:
                continue
            effect.has_ticked = True
            if definition.hold_timer and _holds(definition.hold_timer, effect, target, ctx):
                continue
            if (turns := effect.turns) < FOREVER:
                turns = effect.turns = turns - 1
            if definition.lose_stack_every and (effect.age + 1) % definition.lose_stack_every == 0:
                effect.stacks -= 1
            if turns <= 0 or effect.stacks <= 0:
                end_effect(effect, ctx, expired=True)
    finally:
        target.is_ticking = False
        # Ages change last, so that every formula in a tick reads the same age.
        for effect in index.tick_order:
            if effect.has_ticked:
                effect.age += 1
                effect.has_ticked = False
    if target.is_alive:
        settle(target, ctx)
    else:
        stop_effects(target, ctx)


def _is_skipped(effect: Effect, target: Creature, pausers: Sequence[Effect], ctx: Context) -> bool:
    """Whether an effect misses this tick, because its item has just come off or it is paused."""
    if effect.item is not None and effect not in target.index.tick_order:
        return True
    # An effect that pauses others is never paused, or two of them would stop each other for good.
    is_paused = effect not in pausers and any(
        pauser.definition.pauses.matches(effect.tags) for pauser in pausers
    )
    if is_paused:
        ctx.emit(Trace(effect.id, "on_turn", "it is paused"))
    return is_paused


def remove_effect(target: Creature, id: str, ctx: Context) -> bool:
    """End every copy of an effect, and return whether there was one. An item's effects stay."""
    ctx.will_change(target)
    copies = [effect for effect in target.effects if effect.id == id and effect.item is None]
    for effect in copies:
        end_effect(effect, ctx)
    return bool(copies)


def end_effect(effect: Effect, ctx: Context, *, expired: bool = False, say: bool = False) -> None:
    """Take one copy off its bearer. `on_expire` runs only if it `expired`; `on_end` always does."""
    bearer, item = effect.bearer, effect.item
    if bearer is not None:
        ctx.will_change(bearer)
    if item is not None and effect in item.effects:
        item.effects.remove(effect)
        if not item.is_active:
            effect.has_ended = True
            return
    if bearer is None:
        return
    had_ended, effect.has_ended = effect.has_ended, True
    ending = _ending(effect, bearer, expired=expired)
    was_suppressed, was_indexed = effect.is_suppressed, effect in bearer.index.area_effects
    bearer.set_effects(held for held in bearer.effects if held is not effect)
    if was_indexed:
        ctx.area_effects.update(bearer)
    if had_ended:
        return
    if effect.definition.restricts:
        bearer.restraints = None
    if expired:
        run_trigger(effect, "on_expire", bearer, ctx)
    elif say and not effect.definition.hidden and not was_suppressed:
        ctx.tell(bearer, f"fx.off.{effect.id}", n=effect.stacks)
    _run_on_end(ending, ctx)
    fire("on_lose_effect", bearer, effect.source, ending, ctx)
    settle(bearer, ctx)


def end_if_spent(effect: Effect, ctx: Context) -> None:
    """End an effect whose turns or stacks have been set to 0."""
    if effect.has_ended:
        return
    if effect.turns <= 0:
        end_effect(effect, ctx, expired=True)
    elif effect.stacks <= 0:
        end_effect(effect, ctx, say=True)
    elif effect.bearer is not None:
        settle(effect.bearer, ctx)


def stop_effects(dead: Creature, ctx: Context) -> None:
    """End a dead creature's effects. They stay in its list, as a record of how it died.

    Its items keep theirs.
    """
    dead.refresh_gear()
    start_and_end_gear(dead, ctx)
    endings = [_ending(effect, dead) for effect in dead.effects if not effect.has_ended]
    for ending in endings:
        ending.effect.has_ended = True
    dead.set_effects(dead.effects)
    ctx.area_effects.update(dead)
    for ending in endings:
        _run_on_end(ending, ctx)
    settle(dead, ctx)


def settle(creature: Creature, ctx: Context) -> None:
    """After a creature's effects change: cap HP and mana, land, update auras, report faults."""
    creature.cap_hp_and_mana()
    if creature.is_airborne or "flying" in creature.index.flagged:
        check_landing(creature, ctx)
    if ctx.area_effects.creatures:
        refresh_auras(ctx, creature)
    if creature.unreported:
        ctx.report_kept(creature)


def _ending(effect: Effect, bearer: Creature, *, expired: bool = False) -> Ending:
    return Ending(
        effect.source,
        bearer,
        effect.tags,
        expired=expired,
        died=not bearer.is_alive,
        hp=bearer.hp,
        max_hp=bearer.max_hp,
        effect=effect,
    )


def _run_on_end(ending: Ending, ctx: Context) -> None:
    ctx.emit(ending)
    if "on_end" in ending.effect.definition.triggers:
        run_trigger(ending.effect, "on_end", ending.target, ctx, ending, ending.actor)


class Offer(NamedTuple):
    """What one aura would give one creature."""

    definition: EffectDefinition
    source: Creature
    target: Creature
    strength: Strength


def refresh_auras(ctx: Context, changed: Creature | None = None) -> None:
    """Bring auras up to date after a creature has moved or changed; with none given, everywhere."""
    was_refreshing = ctx.is_refreshing_auras
    # What a refresh itself changes waits for the next, or two auras could undo each other for ever.
    # A death is handled at once, since a creature dies only once and so can't cause a loop.
    if not ctx.area_effects.creatures or (was_refreshing and (changed is None or changed.is_alive)):
        return
    ctx.is_refreshing_auras = True
    try:
        for creature in [changed] if changed else in_order(ctx.area_effects.creatures, ctx.world):
            _update_received(creature, ctx)
            if creature.index.area_effects or ctx.area_effects.followers(creature):
                _update_given(creature, ctx)
    finally:
        ctx.is_refreshing_auras = was_refreshing


def aura_copies(creature: Creature) -> list[Effect]:
    return [effect for effect in creature.index.area_effects if effect.from_aura]


def take_back(copy: Effect, ctx: Context) -> None:
    """End an aura's copy, with a message unless an ordinary dose takes over."""
    suppressed = copy.bearer.index.suppressed if copy.bearer else ()
    end_effect(copy, ctx, say=not any(dose.id == copy.id for dose in suppressed))


def _update_received(creature: Creature, ctx: Context) -> None:
    """Give a creature the strongest offer of each effect, and take back what has no offer."""
    givers, copies = ctx.area_effects.near(AURA, creature, ctx.world), aura_copies(creature)
    if not creature.is_alive or not (givers or copies):
        return
    offers = [one for giver in in_order(givers, ctx.world) for one in _offers(giver, ctx, creature)]
    # In a tie the current source stays, so that a crowd of equal auras causes no changes.
    present = {(copy.definition, copy.source) for copy in copies}
    offers.sort(
        key=lambda one: (one.strength, (one.definition, one.source) in present), reverse=True
    )
    given: dict[str, Effect | None] = {}
    for offer in offers:
        id = offer.definition.id
        if id not in given and _beats_doses(offer) and _give(offer, ctx):
            given[id] = _copy_of(id, creature)
    for copy in copies:
        if given.get(copy.id) is not copy and not copy.has_ended:
            take_back(copy, ctx)


def _update_given(giver: Creature, ctx: Context) -> None:
    """Update those whom one creature's auras reach, or reached before."""
    kept: set[Effect | None] = set()
    for offer in list(_offers(giver, ctx)):
        copy = _copy_of(offer.definition.id, offer.target)
        if copy is None or offer.strength > strength(copy.power, copy.stacks):
            if _beats_doses(offer) and _give(offer, ctx):
                kept.add(_copy_of(offer.definition.id, offer.target))
        elif offer.strength == strength(copy.power, copy.stacks):
            kept.add(copy)
    # Where its offer has weakened or gone, another source may be the strongest.
    for follower in in_order(ctx.area_effects.followers(giver), ctx.world):
        if any(copy.source is giver and copy not in kept for copy in aura_copies(follower)):
            _update_received(follower, ctx)


def _offers(giver: Creature, ctx: Context, only_to: Creature | None = None) -> Iterator[Offer]:
    is_charged = ctx.chain.links or len(giver.index.area_effects) > _FREE_EFFECTS
    for effect in giver.index.area_effects:
        # An aura's copy has no aura itself, or two neighbours would renew each other for ever.
        if effect.from_aura or not giver.is_alive:
            continue
        scope = effect_scope(effect, giver, ctx)
        for aura in effect.definition.auras:
            try:
                if only_to is None:
                    reached = aura.area.creatures(scope, aura.area.extent(scope))
                else:
                    reached = [only_to] if aura.area.holds(scope, only_to) else []
                if is_charged:
                    # The work budget never stops a refresh, only the next action or turn.
                    ctx.chain.charge(_OFFER_WORK * (1 + len(reached)))
                definition = effect.definition.rulebook.effects[aura.effect]
                for target in reached:
                    offered = _strength_for(target, aura, definition, scope)
                    if offered.stacks > 0:
                        yield Offer(definition, giver, target, offered)
            except FormulaError as error:
                ctx.report(error.place, error.problem)


def _strength_for(
    target: Creature, aura: Aura, definition: EffectDefinition, scope: Scope
) -> Strength:
    """The aura's power and stacks; by default, those that a new dose starts with."""
    scope.target = target
    power, stacks = definition.numbers.get("power", 1), definition.numbers.get("stacks", 1)
    if "power" in definition.rolled or "stacks" in definition.rolled:
        dose = definition.rulebook.make_effect(definition.id, source=scope.bearer)
        dose.bearer = target
        roll_numbers(dose, target, scope.ctx)
        power, stacks = dose.power, dose.stacks
    power = power if aura.power is None else aura.power(scope)
    stacks = stacks if aura.stacks is None else aura.stacks(scope)
    return strength(whole(power), min(whole(stacks), definition.max_stacks))


def _beats_doses(offer: Offer) -> bool:
    doses = strength_of_doses(offer.definition, offer.target)
    return doses is None or offer.strength > doses


def _copy_of(id: str, creature: Creature) -> Effect | None:
    for effect in creature.index.area_effects:
        if effect.from_aura and effect.id == id:
            return effect
    return None


def _give(offer: Offer, ctx: Context) -> bool:
    """Make the target's copy match an offer, and return whether the offer was accepted."""
    definition, source, target, offered = offer
    if not source.is_alive:
        return False
    copy = _copy_of(definition.id, target)
    if copy is None or copy.source is not source:
        dose = definition.rulebook.make_effect(definition.id, source=source)
        dose.from_aura = True
        dose.put("turns", FOREVER)
        dose.put("power", offered.power)
        dose.put("stacks", offered.stacks)
        if copy is None:
            return apply_effect(target, dose, ctx)
        # The copy passes to the new source without ending, so no trigger runs and nothing is said.
        dose.bearer = target
        if is_refused(target, dose, ctx):
            return False
        rolled = dose.unrolled
        roll_numbers(dose, target, ctx)
        for name in rolled:
            copy.put(name, dose.get(name))
        copy.source = source
        ctx.admit(target)
    copy.power, copy.stacks = offered.power, offered.stacks
    target.keep_in_range()
    return True
