"""The inventory: picking up, dropping, equipping and using items."""

from collections.abc import Callable

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.level import Stack
from cruor.rules.items import Item, equip, use_item
from cruor.rules.messages import Noun
from cruor.rules.turns import Outcome


def use(dungeon: Dungeon, item_id: str) -> Outcome:
    """Use an item up, or put it on."""
    hero, stack = dungeon.hero, dungeon.hero.stack_of(item_id)
    if stack is None:
        return dungeon.refuse("lacking")
    item = stack.item
    if item.slot is not None:
        hero.take_one(stack)
        worn = equip(hero, item)
        dungeon.ctx.tell(hero, f"pack.equips.{item.slot}", item=item.name)
        if worn is not None and not hero.stow(worn):
            dungeon.level.drop(dungeon.cell_of(hero), Stack(worn))
            dungeon.ctx.tell(hero, "pack.overflows", item=worn.name)
        return Outcome.DONE
    if item.on_use is None:
        return dungeon.refuse("useless", item=item.name)
    outcome = use_item(hero, item, dungeon.ctx)
    if outcome:
        hero.take_one(stack)
    return outcome


def drop(dungeon: Dungeon, item_id: str) -> Outcome:
    hero, stack = dungeon.hero, dungeon.hero.stack_of(item_id)
    if stack is None:
        return dungeon.refuse("lacking")
    hero.pack.remove(stack)
    dungeon.level.drop(dungeon.cell_of(hero), stack)
    dungeon.ctx.tell(hero, "pack.drops", items=names_of([stack]))
    return Outcome.DONE


def pick_up(dungeon: Dungeon) -> Outcome:
    if dungeon.cell_of(dungeon.hero) not in dungeon.level.items:
        return dungeon.refuse("nothing_here")
    return Outcome.DONE if gather(dungeon) else dungeon.refuse("pack_full")


def take(dungeon: Dungeon, item_id: str) -> Outcome:
    """Pick up one kind of thing, and leave the rest."""
    stacks = dungeon.level.items.get(dungeon.cell_of(dungeon.hero), ())
    if not any(stack.item.id == item_id for stack in stacks):
        return dungeon.refuse("nothing_here")
    is_taken = gather(dungeon, lambda item: item.id == item_id)
    return Outcome.DONE if is_taken else dungeon.refuse("pack_full")


def gather(dungeon: Dungeon, is_wanted: Callable[[Item], bool] = lambda item: True) -> bool:
    """Take what there is room for from underfoot, and answer whether there was any."""
    hero, items = dungeon.hero, dungeon.level.items
    cell = dungeon.cell_of(hero)
    taken: list[Stack] = []
    left: list[Stack] = []
    for stack in items.pop(cell, []):
        is_taken = is_wanted(stack.item) and hero.stow(stack.item, stack.count)
        (taken if is_taken else left).append(stack)
    if left:
        items[cell] = left
    if taken:
        dungeon.ctx.tell(hero, "pack.takes", items=names_of(taken))
    return bool(taken)


def names_of(stacks: list[Stack]) -> tuple[Noun, ...]:
    return tuple(Noun(stack.item.name.key, stack.count) for stack in stacks)
