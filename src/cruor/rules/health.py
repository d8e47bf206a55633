"""Damage, healing and death.

Each is an event. `before_` triggers may change, cancel or redirect it. Then it is carried out,
listeners are told, and `on_` triggers run.
"""

from collections.abc import Callable, Iterable

from cruor.rules.bundled import WOUNDED_HP_FACTOR
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.effect import Effect
from cruor.rules.events import Damage, Death, Healing, Immunity
from cruor.rules.lifecycle import stop_effects
from cruor.rules.limits import MAX_VALUE, snap, whole
from cruor.rules.messages import Noun, Phrase
from cruor.rules.triggers import fire, fire_after, fire_before


def hurt(
    target: Creature,
    amount: int,
    ctx: Context,
    *,
    source: Creature | None = None,
    tags: Iterable[str] = (),
) -> int:
    """Deal damage, and return the HP lost. Defense doesn't reduce it."""
    ctx.will_change(target)
    tags = frozenset([tags] if isinstance(tags, str) else tags)
    return deal_damage(Damage(source, target, tags, amount), ctx)


def hurt_by_effect(target: Creature, amount: int, ctx: Context, effect: Effect) -> int:
    """Deal an effect's damage: it says `fx.tick.<id>`, and a kill goes to the effect's source."""
    ctx.will_change(target)
    definition = effect.definition
    damage = Damage(effect.source, target, definition.tags, amount, definition.name)
    return deal_damage(damage, ctx, definition.tell_tick, target is effect.bearer)


def deal_damage(
    damage: Damage,
    ctx: Context,
    describe: Callable[[Damage, Context], None] | None = None,
    immune_checked: bool = False,
) -> int:
    """Carry out a damage event, and return the HP lost.

    `describe` says its message, once the amount is final. `immune_checked` is for an effect that
    hurts its own bearer: immunity was checked when the effect was applied.
    """
    target = damage.target
    if not target.is_alive or damage.amount <= 0:
        return 0
    if not immune_checked and target.is_immune(damage.tags):
        ctx.emit(Immunity(target, damage.cause or Phrase("combat.blow")))
        return 0
    # The dealer, the target or a watcher may change the damage, or react to it.
    dealer_reacts = damage.actor is not None and damage.actor.index.reacts
    may_react = dealer_reacts or target.resist or target.index.reacts or ctx.watched
    if may_react:
        if not _before_damage(damage, ctx):
            return 0
        target = damage.target
    amount = damage.amount
    if type(amount) is not int or amount > MAX_VALUE:
        amount = damage.amount = whole(amount)
    if amount <= 0:
        return 0
    if describe is not None:
        describe(damage, ctx)

    lost, is_wounded = target.lose_hp(amount)
    damage.amount, damage.excess = lost, amount - lost
    if ctx.listeners:
        ctx.emit(damage)
    if is_wounded:
        _wound_or_kill(damage, ctx)
    if may_react:
        fire_after("on_deal_damage", "on_take_damage", damage, ctx)
    return lost


def _before_damage(damage: Damage, ctx: Context) -> bool:
    """Apply resistance and the `before_` triggers, and return whether the damage is still dealt."""
    target = damage.target
    if target.resist or target.index.protections:
        _resist(damage)
    if not fire_before("before_deal_damage", "before_take_damage", damage, ctx):
        return False
    if damage.target is not target:
        # A trigger redirected it, so the new target's immunity and resistance apply too.
        if damage.target.is_immune(damage.tags):
            return False
        _resist(damage)
    return True


def _wound_or_kill(damage: Damage, ctx: Context) -> None:
    """Damage has left its target heavily wounded. Say so if that is new, or kill it at 0 HP."""
    target = damage.target
    is_new = (target.hp + damage.amount) * WOUNDED_HP_FACTOR >= target.max_hp
    if target.hp == 0:
        kill(target, ctx, source=damage.actor, tags=damage.tags, cause=damage.cause)
    if is_new and target.is_alive and target.is_heavily_wounded:
        ctx.tell(target, "combat.wounded")


def _resist(damage: Damage) -> None:
    damage.amount = snap(damage.amount * (100 - damage.target.resistance(damage.tags)) / 100)


def heal(target: Creature, amount: int, ctx: Context, *, source: Creature | None = None) -> int:
    """Give HP back, and return the HP gained. The dead don't heal."""
    ctx.will_change(target)
    return apply_healing(Healing(source, target, amount=whole(amount)), ctx)


def apply_healing(
    healing: Healing, ctx: Context, describe: Callable[[Healing, Context], None] | None = None
) -> int:
    """Carry out a healing event, and return the HP gained. If any is, `describe` says so."""
    if not healing.target.is_alive or healing.amount <= 0:
        return 0
    healer_reacts = healing.actor is not None and healing.actor.index.reacts
    may_react = healer_reacts or healing.target.index.reacts or ctx.watched
    if may_react and not fire_before("before_give_heal", "before_heal", healing, ctx):
        return 0
    gained = healing.amount = healing.target.gain_hp(healing.amount)
    if gained == 0:
        return 0
    if describe is not None:
        describe(healing, ctx)
    if ctx.listeners:
        ctx.emit(healing)
    if may_react:
        fire_after("on_give_heal", "on_heal", healing, ctx)
    return gained


def kill(
    target: Creature,
    ctx: Context,
    *,
    source: Creature | None = None,
    tags: frozenset[str] = frozenset(),
    cause: Noun | Phrase | None = None,
) -> bool:
    """Take all HP, and return whether it died. A trigger can cancel the death, or heal it away."""
    if not target.is_alive:
        return False
    target.store_hp(0)
    death = Death(source, target, tags, cause=cause)
    if not fire_before("before_kill", "before_death", death, ctx) or target.hp > 0:
        return False
    target.is_alive = False
    ctx.emit(death)
    fire("on_death", target, source, death, ctx)
    if not target.is_ticking:
        # During a tick, `tick_effects` does this, after the acting effect has lost its turn.
        stop_effects(target, ctx)
    fire("on_kill", source, target, death, ctx)
    return True
