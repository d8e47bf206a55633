"""Damage, healing and death."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from cruor.rules.bundled import WOUNDED_HP_FACTOR
from cruor.rules.events import Damage, Death, Healing, Immunity
from cruor.rules.lifecycle import stop_effects
from cruor.rules.limits import whole
from cruor.rules.messages import Noun, Phrase
from cruor.rules.triggers import fire, fire_after, fire_before

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature
    from cruor.rules.effect import Effect


def hurt(
    target: Creature,
    amount: int,
    ctx: Context,
    *,
    source: Creature | None = None,
    tags: Iterable[str] = (),
) -> int:
    """Deal damage, and answer the HP lost. Defense doesn't reduce it."""
    damage = Damage(source, target, frozenset([tags] if isinstance(tags, str) else tags))
    damage.amount = whole(amount)
    return deal_damage(damage, ctx)


def hurt_by_effect(target: Creature, amount: int, ctx: Context, effect: Effect) -> int:
    """Deal an effect's damage: it says `fx.tick.<id>`, and a kill goes to the effect's source."""
    definition = effect.definition
    damage = Damage(effect.source, target, effect.tags)
    damage.amount, damage.cause = whole(amount), definition.name
    return deal_damage(damage, ctx, definition.tell_tick, target is effect.bearer)


def deal_damage(
    damage: Damage,
    ctx: Context,
    describe: Callable[[Damage, Context], None] | None = None,
    immune_checked: bool = False,
) -> int:
    """Take damage through every step. `describe` says it, once its size is settled."""
    aimed_at = damage.target
    if not aimed_at.is_alive or damage.amount <= 0:
        return 0
    if not immune_checked and aimed_at.is_immune(damage.tags):
        ctx.emit(Immunity(aimed_at, damage.cause or Phrase("combat.blow")))
        return 0
    if aimed_at.resist or aimed_at.index.protections:
        _resist(damage)
    if not fire_before("before_deal_damage", "before_take_damage", damage, ctx):
        return 0
    target = damage.target
    if target is not aimed_at:
        if target.is_immune(damage.tags):
            return 0
        if target.resist or target.index.protections:
            _resist(damage)
    if damage.amount <= 0:
        return 0
    if describe is not None and ctx.is_listening:
        describe(damage, ctx)

    hp, max_hp = target.hp, target.max_hp
    was_wounded = hp * WOUNDED_HP_FACTOR < max_hp
    lost = damage.amount = damage.amount if damage.amount < hp else hp
    target.store_hp(hp - lost, max_hp)
    ctx.emit(damage)
    if (left := target.hp) == 0:
        kill(target, ctx, source=damage.actor, tags=damage.tags, cause=damage.cause)
    if target.is_alive and not was_wounded:
        # Only a brush with death, or a modifier that reads HP, can have moved the maximum.
        if left == 0 or "max_hp" in target.index.changed_stats or target.index.may_change_any_stat:
            left, max_hp = target.hp, target.max_hp
        if left * WOUNDED_HP_FACTOR < max_hp:
            ctx.tell(target, "combat.wounded")
    fire_after("on_deal_damage", "on_take_damage", damage, ctx)
    return lost


def _resist(damage: Damage) -> None:
    damage.amount = whole(damage.amount * (100 - damage.target.resistance(damage.tags)) / 100)


def heal(target: Creature, amount: int, ctx: Context, *, source: Creature | None = None) -> int:
    """Give HP back, and answer how much was gained. The dead don't heal."""
    healing = Healing(source, target)
    healing.amount = whole(amount)
    return apply_healing(healing, ctx)


def apply_healing(
    healing: Healing, ctx: Context, describe: Callable[[], None] | None = None
) -> int:
    """Take healing through every step. `describe` says it, if some HP is gained."""
    if not healing.target.is_alive or healing.amount <= 0:
        return 0
    if not fire_before("before_give_heal", "before_heal", healing, ctx):
        return 0
    target = healing.target
    hp, max_hp = target.hp, target.max_hp
    gained = healing.amount if hp + healing.amount < max_hp else max_hp - hp
    if gained <= 0:
        healing.amount = 0
        return 0
    healing.amount = gained
    target.store_hp(hp + gained, max_hp)
    if describe is not None and ctx.is_listening:
        describe()
    ctx.emit(healing)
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
    """Take all HP, and answer whether it died. A trigger can cancel the death, or heal it away."""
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
        # In a tick, the effect that is acting must first lose its turn.
        stop_effects(target, ctx)
    fire("on_kill", source, target, death, ctx)
    return True
