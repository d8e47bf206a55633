"""Damage, healing and death."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from cruor.rules.effects.ending import stop_effects
from cruor.rules.events import Damage, Death, Healing
from cruor.rules.limits import whole
from cruor.rules.triggers import announce, fire, offer
from cruor.rules.words import Noun, Phrase

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature
    from cruor.rules.effects.effect import Effect


def hurt(
    target: Creature,
    amount: int,
    ctx: Context,
    *,
    source: Creature | None = None,
    tags: Iterable[str] = (),
) -> int:
    """Deal damage, and answer the HP lost. Defense doesn't reduce it."""
    tagged = frozenset([tags] if isinstance(tags, str) else tags)
    return deal(Damage(source, target, tagged, amount=whole(amount)), ctx)


def hurt_by_effect(target: Creature, amount: int, ctx: Context, effect: Effect) -> int:
    """Deal an effect's damage: it says `fx.tick.<id>`, and a kill goes to the effect's source."""
    damage = Damage(
        effect.source, target, effect.tags, amount=whole(amount), cause=effect.definition.name
    )
    return deal(
        damage,
        ctx,
        lambda: ctx.tell(damage.target, f"fx.tick.{effect.id}", n=damage.amount),
        immune_checked=target is effect.bearer,
    )


def deal(
    damage: Damage,
    ctx: Context,
    describe: Callable[[], None] | None = None,
    *,
    immune_checked: bool = False,
) -> int:
    """Take damage through every step. `describe` is called once its size is settled."""
    aimed_at = damage.target
    if not aimed_at.is_alive or damage.amount <= 0:
        return 0
    if not immune_checked and aimed_at.is_immune(damage.tags):
        ctx.see_immunity(aimed_at, damage.cause or Phrase("combat.blow"))
        return 0
    _resist(damage)
    if not offer("before_deal_damage", "before_take_damage", damage, ctx):
        return 0
    target = damage.target
    if target is not aimed_at:
        if target.is_immune(damage.tags):
            return 0
        _resist(damage)
    if damage.amount <= 0:
        return 0
    if describe is not None:
        describe()

    was_wounded = target.is_heavily_wounded
    lost = damage.amount = min(damage.amount, target.hp)
    target.store_hp(target.hp - lost)
    ctx.witness(damage)
    if target.hp == 0:
        kill(target, ctx, source=damage.actor, tags=damage.tags, cause=damage.cause)
    if target.is_alive and target.is_heavily_wounded and not was_wounded:
        ctx.tell(target, "combat.wounded")
    announce("on_deal_damage", "on_take_damage", damage, ctx)
    return lost


def _resist(damage: Damage) -> None:
    target = damage.target
    if target.resist or target.index.wards:
        damage.amount = whole(damage.amount * (100 - target.resistance(damage.tags)) / 100)


def heal(target: Creature, amount: int, ctx: Context, *, source: Creature | None = None) -> int:
    """Give HP back, and answer how much was gained. The dead don't heal."""
    return mend(Healing(source, target, amount=whole(amount)), ctx)


def mend(healing: Healing, ctx: Context, describe: Callable[[], None] | None = None) -> int:
    """Take healing through every step. `describe` is called only if some HP is gained."""
    if not healing.target.is_alive or healing.amount <= 0:
        return 0
    if not offer("before_give_heal", "before_heal", healing, ctx):
        return 0
    target = healing.target
    gained = healing.amount = max(0, min(healing.amount, target.max_hp - target.hp))
    if gained:
        target.store_hp(target.hp + gained)
        if describe is not None:
            describe()
        ctx.witness(healing)
        announce("on_give_heal", "on_heal", healing, ctx)
    return gained


def kill(
    target: Creature,
    ctx: Context,
    *,
    source: Creature | None = None,
    tags: frozenset[str] = frozenset(),
    cause: Noun | Phrase | None = None,
) -> bool:
    """Take all HP, and answer whether it died. A trigger can cancel the death, or heal it away."""
    if not target.is_alive:
        return False
    target.store_hp(0)
    death = Death(source, target, tags, cause=cause)
    if not offer("before_kill", "before_death", death, ctx) or target.hp > 0:
        return False
    target.is_alive = False
    ctx.witness(death)
    fire("on_death", target, source, death, ctx)
    if not target.is_ticking:
        # In a tick, the effect that is acting must first lose its turn.
        stop_effects(target, ctx)
    fire("on_kill", source, target, death, ctx)
    return True
