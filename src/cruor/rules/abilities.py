"""Abilities, which cost mana and have cooldowns."""

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.definitions import Ability
from cruor.rules.events import Cast
from cruor.rules.inventory import Item
from cruor.rules.item_targets import fit_obstacle
from cruor.rules.messages import Phrase
from cruor.rules.scope import Formula, Origin, Scope, evaluate, run_actions
from cruor.rules.triggers import fire, fire_before
from cruor.rules.turns import Outcome, is_attack_barred, is_barred
from cruor.rules.world import Cell, distance, distance_between


def obstacle(user: Creature, ability: Ability, target: Creature, ctx: Context) -> str | None:
    """The key of the reason why the ability can't be used now, if there is one."""
    if ability.id in user.cooldowns:
        return "refused.cooldown"
    if user.mana < ability.mana:
        return "refused.mana"
    if ability.only_if and not evaluate(ability.only_if, Scope(ctx, ability, user, user)):
        return "refused.pointless"
    if not target.is_alive or (distance_between(ctx.world, user, target) or 0) > ability.range:
        return "refused.range"
    return None


def cast(
    user: Creature, ability: Ability, ctx: Context, target: Creature | Cell | None = None
) -> Outcome:
    """Use an ability, on a target if it has a range. Only `aim: cell` allows an empty cell."""
    ctx.will_change(user)
    if isinstance(target, Creature):
        ctx.will_change(target)
    if target is None or isinstance(target, Creature):
        return _use(user, ability, ctx, target, None)
    if ability.range and ability.aim != "cell" and ctx.world.occupant(target) is None:
        ctx.tell(user, "refused.no_target", ability=ability.name)
        return Outcome.REFUSED
    return cast_at(user, ability, target, ctx)


def cast_at(user: Creature, ability: Ability, cell: Cell, ctx: Context) -> Outcome:
    """Use an ability on whoever is on a cell, or else on the bare spot."""
    target = ctx.world.occupant(cell)
    return _use(user, ability, ctx, target, cell if target is None and ability.range else None)


def cast_on(user: Creature, ability: Ability, item: Item, ctx: Context) -> Outcome:
    """Use an ability on one of its user's items."""
    return _use(user, ability, ctx, None, None, item)


def _use(
    user: Creature,
    ability: Ability,
    ctx: Context,
    target: Creature | None,
    spot: Cell | None,
    item: Item | None = None,
) -> Outcome:
    aimed_at = target if target is not None and ability.range else user
    is_far = spot is not None and distance(ctx.world.position(user) or spot, spot) > ability.range
    if reason := "refused.range" if is_far else obstacle(user, ability, aimed_at, ctx):
        ctx.tell(user, reason, ability=ability.name)
        return Outcome.REFUSED
    if is_barred(user, "cannot_cast", ctx, aimed_at):
        return Outcome.REFUSED
    if (ability.fits or item) and (refusal := fit_obstacle(user, ability, item, ctx)):
        ctx.tell(user, refusal.key, **refusal.args)
        return Outcome.REFUSED
    aim = spot or ctx.world.position(aimed_at)
    if is_attack_barred(user, ability.attack_radius, ctx, aim, aimed_at):
        return Outcome.REFUSED
    event = Cast(user, aimed_at, ability.tags, mana=ability.mana, cooldown=ability.cooldown)
    event.ranged = ability.range > 1 and ability.attack_radius is None
    # Bare floor has no triggers, and the user doesn't stand in for it.
    if spot is None:
        fire_before("before_cast", "before_targeted", event, ctx)
    else:
        fire("before_cast", user, None, event, ctx)
    if event.cancelled or not event.target.is_alive or not user.is_alive:
        return Outcome.of_stopped(event)

    user.mana -= max(event.mana, 0)
    if event.cooldown > 0:
        user.cooldowns[ability.id] = event.cooldown
    other = None if spot is not None and event.target is user else event.target
    name = Phrase("throw.spot") if other is None else other.name
    ctx.tell(
        user, f"use.ability.{ability.id}", ability=ability.name, other=item.name if item else name
    )
    ctx.emit(event)
    scope = Scope(ctx, ability, user, user, other)
    scope.target, scope.cell = other, spot if other is None else None
    if item is not None:
        scope.item = item
    scope.shots = []
    run_actions(ability.on_use, scope, "on_use")
    fire("on_targeted", other, user, event, ctx)
    if scope.shots and other not in scope.shots:
        other = next((one for one in scope.shots if one is not None), None)
    fire("on_cast", user, other, event, ctx)
    return Outcome.DONE


def is_advised(
    when: Formula, origin: Origin, user: Creature, other: Creature | None, ctx: Context
) -> bool:
    """Whether an item's or ability's `when` holds. It rolls no dice, so it never changes a run."""
    return bool(evaluate(when, Scope(ctx, origin, user, user, other)))
