"""Equipping and using items. `Item` itself is in `definitions`."""

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.definitions import SLOTS, Item
from cruor.rules.events import ItemUse
from cruor.rules.scope import Scope, run_actions
from cruor.rules.triggers import fire
from cruor.rules.turns import Outcome, is_attack_barred, is_barred


def equip(creature: Creature, item: Item) -> Item | None:
    """Put an item in its slot, and return what was there."""
    if item.slot is None:
        raise ValueError(f"'{item.id}' has no slot, so it can't be worn")
    worn = creature.equipment.get(item.slot)
    # Kept in the order of the slots, so that what is worn acts in the same order after a save.
    gear = creature.equipment | {item.slot: item}
    creature.equipment = {slot: gear[slot] for slot in SLOTS if slot in gear}
    creature.keep_in_range()
    return worn


def use_item(user: Creature, item: Item, ctx: Context) -> Outcome:
    """Run an item's `on_use`. The game removes it from the inventory."""
    if item.on_use is None or is_barred(user, "cannot_use_items", ctx):
        return Outcome.REFUSED
    if is_attack_barred(user, item.attack_radius, ctx, None, None):
        return Outcome.REFUSED
    use = ItemUse(user, user, item.tags)
    fire("before_use_item", user, None, use, ctx)
    if use.cancelled or not user.is_alive:
        return Outcome.of_stopped(use)
    ctx.tell(user, f"use.item.{item.id}", item=item.name)
    ctx.emit(use)
    run_actions(item.on_use, Scope(ctx, item, user, user), "on_use")
    fire("on_use_item", user, None, use, ctx)
    return Outcome.DONE
