"""What creatures do with items: wear, pick up, drop and use them. `inventory.py` holds them."""

from collections.abc import Callable

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.definitions import ItemKind
from cruor.rules.effect import Effect
from cruor.rules.events import Handling, ItemUse
from cruor.rules.inventory import Item, is_duplicate
from cruor.rules.item_targets import must_be_tried, transfer_effects, use_obstacle
from cruor.rules.lifecycle import settle_gear
from cruor.rules.limits import MAX_ITEM_EFFECTS
from cruor.rules.messages import Noun, Phrase
from cruor.rules.scope import Scope, run_actions
from cruor.rules.tags import TagFilter
from cruor.rules.triggers import fire, fire_handling
from cruor.rules.turns import Outcome, is_attack_barred, is_barred
from cruor.rules.world import Cell, distance


def equip(creature: Creature, item: Item | ItemKind, ctx: Context | None = None) -> Item | None:
    """Put an item, or a new one of a kind, in its slot, and return what was there.

    Nothing can stop it, as it can `put_on`. With a context, the `on_` triggers run.
    """
    if ctx is not None:
        ctx.will_change(creature)
    item = item if isinstance(item, Item) else Item(item)
    if item.slot is None:
        raise ValueError(f"'{item.id}' has no slot, so it can't be worn")
    if item.is_worn:
        raise ValueError(f"this '{item.id}' is being worn already; unequip it first")
    if item.owner is not None:
        item = item.owner.inventory.remove(item)
    worn = displaced_by(creature, item)
    _wear(creature, [*(one for one in creature.equipment.values() if one is not worn), item])
    creature.inventory.assign_keys()
    if ctx is not None:
        settle_gear(creature, ctx)
        if worn is not None:
            _finish("on_unequip", Handling(None, creature, worn.tags, item=worn), ctx)
        _finish("on_equip", Handling(None, creature, item.tags, item=item), ctx)
    return worn


def reforge(creature: Creature, item: Item, which: TagFilter, ctx: Context) -> bool:
    """Put a carried item on. It swaps upgrade levels, and some effects, with the one it replaces.

    Returns whether it did. No trigger can stop it.
    """
    old = displaced_by(creature, item)
    if old is None or item not in creature.inventory:
        return False

    def effects_after(keeper: Item, giver: Item) -> list[Effect]:
        kept = [one for one in keeper.effects if not which.matches(one.tags)]
        return kept + [one for one in giver.effects if which.matches(one.tags)]

    swapped = effects_after(old, item), effects_after(item, old)
    if max(map(len, swapped)) > MAX_ITEM_EFFECTS:
        return False
    ctx.will_change(creature)
    new = creature.inventory.remove(item)
    old.base_upgrade, new.base_upgrade = new.base_upgrade, old.base_upgrade
    for holder, effects in zip((old, new), swapped, strict=True):
        holder.effects = []
        for effect in effects:
            holder.attach(effect)
    ctx.tell(creature, f"pack.equips.{new.slot}", item=new.name)
    equip(creature, new, ctx)
    ctx.game.identify(new)
    give_item(creature, old, ctx)
    return True


def unequip(creature: Creature, item: Item, ctx: Context) -> Outcome:
    """Take a worn item off, unless an effect stops that. Only `take_off` then stores it."""
    ctx.will_change(creature)
    if item not in creature.equipment.values():
        raise ValueError(f"{creature!r} isn't wearing {item!r}; pass an item of its equipment")
    event = _begin_unequip(creature, item, ctx)
    if isinstance(event, Outcome):
        return event
    remove_item(item, item.count, ctx)
    return _finish("on_unequip", event, ctx)


def _begin_unequip(creature: Creature, item: Item, ctx: Context) -> Handling | Outcome:
    """Returns the event if the item may come off, and otherwise the outcome."""
    if is_barred(creature, "cannot_use_items", ctx):
        return Outcome.REFUSED
    event = Handling(None, creature, item.tags, item=item)
    if not fire_handling("before_unequip", event, ctx):
        return Outcome.of_stopped(event)
    if item not in creature.equipment.values():
        return Outcome.WASTED
    return event


def displaced_by(creature: Creature, item: Item) -> Item | None:
    """What must come off first: if its slots are all full, the item that has been there longest."""
    keys = item.kind.slot_keys
    is_full = keys and all(key in creature.equipment for key in keys)
    return creature.equipment[keys[0]] if is_full else None


def _wear(creature: Creature, items: list[Item]) -> None:
    """They are kept in the order of the slots, so that they act in the same order after a save."""
    equipment: dict[str, Item] = {}
    for item in sorted(items, key=lambda one: one.kind.slot_rank):
        equipment[next(key for key in item.kind.slot_keys if key not in equipment)] = item
    creature.equipment = equipment


def put_on(creature: Creature, item: Item, ctx: Context) -> Outcome:
    """Equip an item from the inventory. Whatever it displaces goes there."""
    if is_barred(creature, "cannot_use_items", ctx):
        return Outcome.REFUSED
    if is_duplicate(item.kind, creature.equipment.values()):
        ctx.tell(creature, "refused.wears_one", item=item.name)
        return Outcome.REFUSED
    off = make_room_for(item, creature, ctx)
    if off is not None and (off.cancelled or not creature.is_alive):
        return Outcome.of_stopped(off)
    on = Handling(None, creature, item.tags, item=item)
    if not fire_handling("before_equip", on, ctx):
        return Outcome.of_stopped(on)
    old = off.item if off is not None and off.item in creature.equipment.values() else None
    item = item.current
    if item not in creature.inventory or (old is None and displaced_by(creature, item)):
        return Outcome.WASTED
    hp, mana = creature.hp, creature.mana
    on.item = creature.inventory.remove(item)
    _wear(creature, [*(one for one in creature.equipment.values() if one is not old), on.item])
    is_stowed = old is None or creature.inventory.add(old, was_worn=True)
    # One that was taken off a stack has no key yet.
    creature.inventory.assign_keys()
    # An item that works both worn and carried was neither for a moment.
    creature.hp, creature.mana = hp, mana
    if old is not None and len(item.kind.slot_keys) > 1:
        ctx.tell(creature, "pack.unequips", item=old.name)
    ctx.tell(creature, f"pack.equips.{item.slot}", item=on.item.name)
    ctx.game.identify(on.item)
    if old is not None and not is_stowed:
        give_item(creature, old, ctx)
    settle_gear(creature, ctx)
    if off is not None:
        _finish("on_unequip", off, ctx)
    return _finish("on_equip", on, ctx)


def make_room_for(item: Item, creature: Creature, ctx: Context) -> Handling | None:
    """If an item's slots are full, run `before_unequip` for each item there until one comes off."""
    if displaced_by(creature, item) is None:
        return None
    event = None
    for worn in [creature.equipment[key] for key in item.kind.slot_keys]:
        event = Handling(None, creature, worn.tags, item=worn)
        if fire_handling("before_unequip", event, ctx) or event.turn_spent:
            break
    return event


def take_off(creature: Creature, item: Item, ctx: Context) -> Outcome:
    """Move a worn item to the inventory."""
    event = _begin_unequip(creature, item, ctx)
    if isinstance(event, Outcome):
        return event
    ctx.tell(creature, "pack.unequips", item=item.name)
    hp, mana = creature.hp, creature.mana
    _wear(creature, [one for one in creature.equipment.values() if one is not item])
    is_stowed = creature.inventory.add(item, was_worn=True)
    creature.hp, creature.mana = hp, mana
    if not is_stowed:
        give_item(creature, item, ctx)
    settle_gear(creature, ctx)
    return _finish("on_unequip", event, ctx)


def pick_up_items(creature: Creature, items: list[Item], cell: Cell, ctx: Context) -> Outcome:
    """Take whole stacks off a cell: those that it has room for, and that no trigger stops."""
    has_room, outcome = creature.inventory.has_room_for, Outcome.REFUSED
    taken: list[Handling] = []
    names: list[Noun] = []
    for item in filter(has_room, items):
        event = Handling(None, creature, item.tags, item=item)
        if not fire_handling("before_pick_up", event, ctx):
            outcome = Outcome.WASTED if event.turn_spent else outcome
        elif has_room(item) and item in ctx.items_on(cell):
            names.append(item.counted_name)
            give_item(creature, ctx.take_up(item, item.count, cell), ctx)
            taken.append(event)
    if taken:
        ctx.tell(creature, "pack.takes", items=tuple(names))
    for event in taken:
        outcome = _finish("on_pick_up", event, ctx)
    return outcome


def let_go(creature: Creature, item: Item, count: int, ctx: Context) -> Item | Outcome:
    """Take items out of the inventory to drop, throw or sell them. A trigger may stop that.

    The caller puts them in their new place, and then calls `after_letting_go`.
    """
    event = Handling(None, creature, item.tags, item=item)
    if not fire_handling("before_drop", event, ctx):
        return Outcome.of_stopped(event)
    item = item.current
    return remove_item(item, count, ctx) if item in creature.inventory else Outcome.WASTED


def after_letting_go(creature: Creature, item: Item, ctx: Context) -> Outcome:
    return _finish("on_drop", Handling(None, creature, item.tags, item=item), ctx)


def _finish(trigger: str, event: Handling, ctx: Context) -> Outcome:
    ctx.emit(event)
    fire_handling(trigger, event, ctx)
    return Outcome.DONE


def give_item(creature: Creature, item: Item, ctx: Context) -> None:
    """Put an item in a creature's inventory, or at its feet if there is no room."""
    if not creature.inventory.add(item):
        # In a forecast, a creature that has changed level has no cell.
        if (cell := ctx.world.position(creature)) is not None:
            ctx.put_down(item, cell)
        ctx.tell(creature, "pack.overflows", item=item.name)
    elif item.kind.works_carried:
        ctx.game.identify(item)
        settle_gear(creature, ctx)


def remove_item(item: Item, count: int, ctx: Context) -> Item:
    """Take up to `count` of an item from its owner, worn or not, with no trigger. Returns them."""
    owner, was_active = item.owner, item.is_active
    if owner is None:
        return item
    if item.is_worn:
        _wear(owner, [one for one in owner.equipment.values() if one is not item])
    else:
        item = owner.inventory.remove(item, count)
    if was_active:
        settle_gear(owner, ctx)
    return item


def cell_under(item: Item, scope: Scope) -> Cell | None:
    """The cell that an action's item lies on, if it lies on one."""
    cells = (scope.target_cell(), scope.ctx.world.position(scope.bearer), item.landed_at)
    return next((cell for cell in cells if cell and item in scope.ctx.items_on(cell)), None)


def change_item(scope: Scope, change: Callable[[Item], object]) -> bool:
    """Change the current item, and return whether `change` says that it did.

    Of a stack, one is split off and changed. It becomes the current item.
    """
    item, ctx = scope.current_item, scope.ctx
    if item is None or item.count == 1:
        return item is not None and bool(change(item))
    cell = cell_under(item, scope)
    if item.owner is not None:
        scope.item = item.split(1)
        has_changed = change(scope.item)
        give_item(item.owner, scope.item, ctx)
    elif cell is not None:
        scope.item = ctx.take_up(item, 1, cell)
        has_changed = change(scope.item)
        ctx.put_down(scope.item, cell)
    else:
        return False
    return bool(has_changed)


def use_item(
    user: Creature,
    item: Item | ItemKind,
    ctx: Context,
    cell: Cell | None = None,
    target: Item | None = None,
    replaced: str = "",
) -> Outcome:
    """Run an item's `on_use`; if it is aimed, at a cell and whoever is there.

    With another item as `target`, run its `on_item`. `replaced` is the id of the effect that makes
    room for one that it transfers.

    That costs a charge, if it has charges. Otherwise one is used up, if it is in an inventory.
    """
    ctx.will_change(user)
    item = item if isinstance(item, Item) else Item(item)
    kind = item.kind
    if not kind.is_usable or is_barred(user, "cannot_use_items", ctx):
        return Outcome.REFUSED
    if refusal := use_obstacle(user, item, target, replaced, ctx):
        ctx.tell(user, refusal.key, **refusal.args)
        return Outcome.REFUSED
    cell = None if kind.aim == "self" or target else cell
    if reason := _obstacle(user, item, target or cell, ctx):
        ctx.tell(user, f"refused.{reason}", item=item.name)
        return Outcome.REFUSED
    other = None if cell is None else ctx.world.occupant(cell)
    if not target and is_attack_barred(user, kind.attack_radius, ctx, cell, other):
        return Outcome.REFUSED
    use = ItemUse(user, user, item.tags, item=item)
    owner = item.owner
    fire("before_use_item", user, other, use, ctx)
    if use.cancelled or not user.is_alive:
        return Outcome.of_stopped(use)
    item = use.item = item.current
    target = target and target.current
    if item.owner is not owner or (target and target.owner is not user):
        return Outcome.WASTED
    if must_be_tried(item, ctx):
        ctx.game.identify(item)
        ctx.tell(user, "pack.use_again")
        return Outcome.DONE
    aimed_at = Phrase("throw.spot") if other is None else other.name
    if target:
        ctx.tell(user, f"use_on.item.{kind.id}", item=item.name, other=target.name)
    else:
        ctx.tell(user, f"use.item.{kind.id}", item=item.name, **{"other": aimed_at} if cell else {})
    ctx.game.identify(item)
    scope = Scope(ctx, kind, user, user, other)
    scope.item = item
    if kind.charges:
        item.put("charges", item.charges - 1)
    elif not item.is_worn:
        # Taken out first, so that it can't act on itself. It still counts as its user's.
        scope.item = use.item = remove_item(item, 1, ctx)
        scope.item.base_upgrade += _bonus_of(user, scope.item)
    if cell is not None:
        scope.aim_at(cell)
    ctx.emit(use)
    if target:
        used, scope.item = scope.item, target
        if kind.transfers:
            change_item(scope, lambda one: transfer_effects(user, used, one, replaced, ctx))
        run_actions(kind.on_item, scope, "on_item")
    else:
        transfer_effects(user, scope.item, None, replaced, ctx)
        run_actions(kind.on_use, scope, "on_use")
    fire("on_use_item", user, other, use, ctx)
    return Outcome.DONE


def _bonus_of(user: Creature, item: Item) -> int:
    """What the user's effects add to the upgrade level of an item that has no owner."""
    item.owner = user
    bonus, item.owner = item.upgrade - item.base_upgrade, None
    return bonus


def _obstacle(user: Creature, item: Item, aim: Item | Cell | None, ctx: Context) -> str | None:
    if item.kind.charges and item.charges < 1:
        return "no_charges"
    if item.kind.aim == "self" or isinstance(aim, Item):
        return None
    if aim is None or (item.kind.aim != "cell" and ctx.world.occupant(aim) is None):
        return "no_target"
    is_far = distance(ctx.world.position(user) or aim, aim) > item.kind.range
    return "out_of_range" if is_far else None
