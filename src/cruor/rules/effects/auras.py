"""Auras: effects that give another effect to the creatures near their bearer.

An aura makes an offer to each creature in its area. Of all the offers of one effect, a creature
takes the strongest, and only if that is stronger than its ordinary doses. It then has one copy
marked `from_aura`, and those doses are suppressed for as long as the copy is there.

A change to one creature is followed in two directions: what it is offered (`_receive`), and what
it offers (`_radiate`). Each looks only at its neighbours.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from cruor.rules.effects.applying import apply_effect, is_refused, roll_numbers
from cruor.rules.effects.ending import end_effect
from cruor.rules.effects.stacking import Strength, strength, strength_of_doses
from cruor.rules.errors import FormulaError
from cruor.rules.limits import FOREVER, whole
from cruor.rules.outreach import AURA, in_order
from cruor.rules.triggers import effect_scope

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature
    from cruor.rules.effects.definition import Aura, EffectDefinition
    from cruor.rules.effects.effect import Effect
    from cruor.rules.scope import Scope

#: The steps of work in making one offer.
_OFFER_WORK = 2
#: The routine upkeep of this many effects is free, so that a crowd with auras is never cut short.
_FREE_EFFECTS = 8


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
    # A death can't repeat, so it needn't wait.
    if not ctx.outreach.creatures or (was_refreshing and (changed is None or changed.is_alive)):
        return
    ctx.is_refreshing_auras = True
    try:
        for creature in [changed] if changed else in_order(ctx.outreach.creatures, ctx.world):
            _receive(creature, ctx)
            _radiate(creature, ctx)
    finally:
        ctx.is_refreshing_auras = was_refreshing


def aura_copies(creature: Creature) -> list[Effect]:
    return [effect for effect in creature.index.outreach if effect.from_aura]


def take_back(copy: Effect, ctx: Context) -> None:
    """End an aura's copy. That is said unless an ordinary dose takes over."""
    suppressed = copy.bearer.index.suppressed if copy.bearer else ()
    end_effect(copy, ctx, say=not any(dose.id == copy.id for dose in suppressed))


def _receive(creature: Creature, ctx: Context) -> None:
    """Give a creature the strongest offer of each effect, and take back what has no offer."""
    givers, copies = ctx.outreach.near(AURA, creature, ctx.world), aura_copies(creature)
    if not creature.is_alive or not (givers or copies):
        return
    offers = [one for giver in in_order(givers, ctx.world) for one in _offers(giver, ctx, creature)]
    # Between equals the present source stays, so that a crowd of like auras changes nothing.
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


def _radiate(giver: Creature, ctx: Context) -> None:
    """Follow a change in what one creature's auras offer."""
    upheld: set[Effect | None] = set()
    for offer in list(_offers(giver, ctx)):
        copy = _copy_of(offer.definition.id, offer.target)
        if copy is None or offer.strength > strength(copy.power, copy.stacks):
            if _beats_doses(offer) and _give(offer, ctx):
                upheld.add(_copy_of(offer.definition.id, offer.target))
        elif offer.strength == strength(copy.power, copy.stacks):
            upheld.add(copy)
    # Where its offer has weakened or gone, another source may be the strongest.
    for follower in in_order(ctx.outreach.followers(giver), ctx.world):
        if any(copy.source is giver and copy not in upheld for copy in aura_copies(follower)):
            _receive(follower, ctx)


def _offers(giver: Creature, ctx: Context, only_to: Creature | None = None) -> Iterator[Offer]:
    is_charged = ctx.chain.links or len(giver.index.outreach) > _FREE_EFFECTS
    for effect in giver.index.outreach:
        # What an aura gave radiates nothing itself, or two neighbours would keep it up for ever.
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
                    # A refresh is always finished. It is the next action or turn that is refused.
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
    """By the aura's own numbers, or else by those that a new dose starts with."""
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
    for effect in creature.index.outreach:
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
