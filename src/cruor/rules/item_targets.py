"""Items as targets: which of its user's items something fits, and moving effects off an item.

`items.use_item` and `abilities.cast` carry the uses out. Menus and bots ask here what is possible.
"""

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.definitions import Ability, ItemKind
from cruor.rules.effect import DOSE_NUMBERS, Effect
from cruor.rules.inventory import Item
from cruor.rules.lifecycle import apply_effect, apply_to_item, end_effect
from cruor.rules.limits import MAX_ITEM_EFFECTS, whole
from cruor.rules.messages import Message
from cruor.rules.scope import Formula, Scope, evaluate


def must_be_tried(item: Item | Ability, ctx: Context) -> bool:
    """Whether it is an unknown item that can only be used on another, like a scroll of identify.

    To ask for its target would give it away. So its first use has none, and only identifies it.
    """
    if not isinstance(item, Item) or item.kind.fits is None or item.kind.on_use is not None:
        return False
    return item.kind.looks is not None and not ctx.game.is_known(item)


def fitting_items(user: Creature, used: Item | Ability, ctx: Context) -> list[Item]:
    """The user's items that an item or an ability can be used on, the worn ones first."""
    origin = used.kind if isinstance(used, Item) else used
    if (fit := origin.fits) is None or must_be_tried(used, ctx):
        return []
    return [
        item
        for item in user.items
        if item is not used and fit.tags.matches(_known_tags(item, ctx))
        if not (fit.unknown and ctx.game.is_known(item))
        if fit.condition is None or _value(fit.condition, origin, user, item, ctx)
    ]


def _known_tags(item: Item, ctx: Context) -> set[str]:
    """Without the tags of an unknown kind or affix, which a list of what fits would give away."""
    is_hidden = item.kind.looks is not None and not ctx.game.is_known(item)
    tags = {*filter(None, [item.slot])}
    return tags if is_hidden else tags.union(item.kind.tags, *(e.tags for e in item.known_effects))


def _value(
    formula: Formula, origin: ItemKind | Ability, user: Creature, item: Item, ctx: Context
) -> float:
    scope = Scope(ctx, origin, user, user)
    scope.item = item
    return evaluate(formula, scope)


def effects_to_transfer(item: Item) -> list[Effect]:
    transfer = item.kind.transfers
    return [one for one in item.effects if transfer and transfer.effects.matches(one.tags)]


def rival_effects(item: Item, receiver: Item | Creature) -> list[Effect]:
    """The receiver's own effects that take up the room that the item's effects need."""
    transfer, holder = item.kind.transfers, receiver if isinstance(receiver, Item) else None
    return [
        one
        for one in receiver.effects
        if transfer and transfer.effects.matches(one.tags)
        if one.item is holder and not one.from_aura
    ]


def room_for(user: Creature, item: Item, target: Item | None, ctx: Context) -> int:
    """How many such effects the target can hold or, with no target, the user."""
    if (transfer := item.kind.transfers) is None:
        return 0
    if target is None:
        return whole(_value(transfer.user_room, item.kind, user, item, ctx))
    others = len(target.effects) - len(rival_effects(item, target))
    room = whole(_value(transfer.item_room, item.kind, user, target, ctx))
    return min(room, MAX_ITEM_EFFECTS - others)


def replacements(user: Creature, item: Item, target: Item | None, ctx: Context) -> list[str]:
    """The ids of the effects of which one must be given up. There are none if there is room."""
    if _transfer_obstacle(user, item, target, "", ctx) is None:
        return []
    held = dict.fromkeys(one.id for one in rival_effects(item, target or user))
    return [id for id in held if _transfer_obstacle(user, item, target, id, ctx) is None]


def use_obstacle(
    user: Creature, item: Item, target: Item | None, replaced: str, ctx: Context
) -> Message | None:
    """Why an item can't be used on a target, or by itself, giving up the effect `replaced`."""
    if target is None and not replaced and must_be_tried(item, ctx):
        return None
    if target is not None or (item.kind.on_use is None and not must_be_tried(item, ctx)):
        return fit_obstacle(user, item, target, ctx) or _transfer_obstacle(
            user, item, target, replaced, ctx
        )
    return _transfer_obstacle(user, item, None, replaced, ctx)


def fit_obstacle(
    user: Creature, used: Item | Ability, target: Item | None, ctx: Context
) -> Message | None:
    fitting = fitting_items(user, used, ctx)
    if target is None:
        return Message("refused.needs_item" if fitting else "refused.nothing_fits", {})
    return None if target in fitting else Message("refused.unfit", {"item": target.name})


def _transfer_obstacle(
    user: Creature, item: Item, target: Item | None, replaced: str, ctx: Context
) -> Message | None:
    coming, held = effects_to_transfer(item), rival_effects(item, target or user)
    holder = (target or user).name
    if replaced and all(one.id != replaced for one in held):
        return Message("refused.nothing_to_replace", {"holder": holder})
    if item.kind.transfers is None:
        return None
    if not coming:
        return Message("refused.nothing_to_transfer", {"item": item.name})
    for effect in coming:
        about = {"holder": holder, "effect": effect.definition.name}
        if any(one.id == effect.id for one in held):
            return Message("refused.has_effect", about)
        if target is None and user.is_immune(effect.tags):
            return Message("refused.immune_to_effect", about)
    # A receiver that holds more than its room, which has shrunk, can still trade one for one.
    room = max(room_for(user, item, target, ctx), len(held))
    if len(held) - bool(replaced) + len(coming) > room:
        return Message("refused.no_effect_room", {"holder": holder})
    return None


def transfer_effects(
    user: Creature, item: Item, target: Item | None, replaced: str, ctx: Context
) -> bool:
    """Moves an item's effects to the target or the user, and returns whether any took hold.

    The effect `replaced` ends only once the new one is there.
    """
    lost = [one for one in rival_effects(item, target or user) if one.id == replaced][:1]
    has_moved = False
    for effect in effects_to_transfer(item):
        dose = effect.definition.rulebook.make_effect(effect.id)
        for name in DOSE_NUMBERS:
            dose.put(name, effect.get(name))
        if target is None:
            has_moved |= apply_effect(user, dose, ctx)
        else:
            if lost and len(target.effects) == MAX_ITEM_EFFECTS:
                end_effect(lost.pop(), ctx, say=True)
            has_moved |= apply_to_item(target, dose, user, ctx)
        end_effect(effect, ctx)
    for effect in lost if has_moved else ():
        end_effect(effect, ctx, say=True)
    return has_moved
