"""Attacks: rolling to hit, dealing the damage, and the triggers round them."""

from __future__ import annotations

from collections.abc import Iterable

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.definitions import Combat
from cruor.rules.errors import FormulaError
from cruor.rules.events import Attack, Damage
from cruor.rules.health import deal_damage
from cruor.rules.limits import whole
from cruor.rules.rulebook import Rulebook
from cruor.rules.scope import Scope, run_actions
from cruor.rules.tags import ATTACK, CRITICAL
from cruor.rules.triggers import fire_after, fire_before
from cruor.rules.turns import Outcome, is_barred


def attack(
    attacker: Creature,
    defender: Creature,
    ctx: Context,
    rulebook: Rulebook,
    *,
    tags: Iterable[str] = (),
    hit_bonus: int = 0,
    damage_bonus: int = 0,
    damage: int | None = None,
) -> Outcome:
    """Strike one blow. Given `damage`, it hits for just that much, and nothing is rolled."""
    ctx.will_change(attacker)
    ctx.will_change(defender)
    blow = swing(attacker, defender, tags)
    blow.hit_bonus, blow.damage_bonus = hit_bonus, damage_bonus
    return strike(blow, attacker, ctx, rulebook.combat, damage)


def swing(attacker: Creature, defender: Creature, tags: Iterable[str]) -> Attack:
    """Make the event for a blow. It has these tags, and those of the weapon."""
    weapon = attacker.equipment.get("weapon")
    return Attack(
        attacker, defender, frozenset({ATTACK, *tags, *(weapon.kind.tags if weapon else ())})
    )


def strike(
    blow: Attack, attacker: Creature, ctx: Context, combat: Combat, damage: int | None = None
) -> Outcome:
    """Resolve a blow. Afterwards `blow` holds the result."""
    if not blow.target.is_alive or is_barred(attacker, "cannot_attack", ctx, blow.target):
        return Outcome.REFUSED
    if not fire_before("before_attack", "before_attacked", blow, ctx) or not attacker.is_alive:
        return Outcome.of_stopped(blow)

    defender = blow.target
    amount = _roll(blow, attacker, ctx, combat) if damage is None else damage
    if amount is None:
        ctx.tell(defender, "combat.miss", other=attacker.name)
    else:
        blow.hit = True
        _land(blow, attacker, amount + blow.damage_bonus, ctx, combat)
    ctx.emit(blow)
    fire_after("on_attack", "on_attacked", blow, ctx)
    return Outcome.DONE


def _roll(blow: Attack, attacker: Creature, ctx: Context, combat: Combat) -> int | None:
    """The blow's damage, or None for a miss."""
    scope = Scope(ctx, combat, attacker, attacker, blow.target)
    try:
        if not ctx.rng.chance(combat.hit_chance(scope) + blow.hit_bonus):
            return None
        blow.critical = ctx.rng.chance(combat.critical_chance(scope) + blow.critical_bonus)
        return whole(combat.damage(scope) * (combat.critical_factor(scope) if blow.critical else 1))
    except FormulaError as error:
        ctx.report(error.place, error.problem)
        return None


def _land(blow: Attack, attacker: Creature, amount: int, ctx: Context, combat: Combat) -> None:
    if blow.critical:
        blow.tags |= {CRITICAL}
    damage = Damage(attacker, blow.target, blow.tags, amount=amount)
    got_through = False

    def describe(damage: Damage, ctx: Context) -> None:
        nonlocal got_through
        got_through = True
        verb = combat.verb(int(damage.amount), damage.target.max_hp)
        ctx.tell(damage.target, f"combat.{verb}", other=attacker.name, n=damage.amount)
        if blow.critical:
            ctx.tell(damage.target, "combat.critical")

    blow.damage = deal_damage(damage, ctx, describe)
    if not got_through:
        ctx.tell(blow.target, "combat.harmless", other=attacker.name)
    for item in (None, *attacker.equipment.values()):
        origin = combat if item is None else item.kind
        scope = Scope(ctx, origin, attacker, attacker, blow.target)
        scope.event, scope.target = blow, blow.target
        if item is not None:
            scope.item = item
        run_actions(origin.on_hit, scope, "on_hit")
