"""Items and the inventory that holds them.

An `ItemKind` is the definition in YAML. An `Item` is an instance of one, with its own count,
upgrade level, charges, variables and effects. What is done with items is in `items.py`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from typing import TYPE_CHECKING

from cruor.rules.limits import FOREVER, MAX_ITEMS, MAX_UPGRADE, MAX_VALUE, bounded, snap, whole
from cruor.rules.messages import Noun

if TYPE_CHECKING:
    from cruor.rules.creature import Creature
    from cruor.rules.definitions import ItemKind
    from cruor.rules.effect import Effect

#: An item with this tag is added to the gold, and takes no room.
MONEY = "money"
#: Nobody wears two of an item with this tag, and the hero is offered none that she already has.
UNIQUE = "one_of_a_kind"
#: The keys that choose items in menus, in the order in which they are given out. They omit the
#: movement keys and those that open the menus, any of which may still be held down.
_DIGITS, _LETTERS = tuple("123456789"), tuple("acefgmopqrsvwxzACEFGMPQRVWXZ")
ITEM_KEYS = _DIGITS + _LETTERS


class Item:
    """One item, or a stack of items that are all alike."""

    __slots__ = (
        "base_upgrade", "charges", "count", "effects", "is_identified", "key", "kind",
        "landed_at", "owner", "successor", "variables",
    )  # fmt: skip

    def __init__(self, kind: ItemKind, count: int = 1) -> None:
        self.kind = kind
        self.count = count
        self.base_upgrade = 0
        #: It keeps its fraction while it recharges.
        self.charges: float = kind.charges
        self.variables = dict(kind.variables)
        #: Whether its unknown affixes have been revealed.
        self.is_identified = False
        #: Its key in the player's menus, while the hero has it.
        self.key = ""
        #: Who carries or wears it.
        self.owner: Creature | None = None
        #: Where it last landed when thrown, so that its own effects can find it there.
        self.landed_at: tuple[int, int] | None = None
        #: The item that has taken over its count, if that is 0.
        self.successor: Item | None = None
        #: They act on the owner, and count down, only while `is_active`.
        self.effects: list[Effect] = []
        for id in kind.effects:
            if kind.rulebook is not None and id in kind.rulebook.effects:
                self.attach(kind.rulebook.make_effect(id), is_permanent=True)

    @property
    def id(self) -> str:
        return self.kind.id

    @property
    def current(self) -> Item:
        """Itself; or the stack that it is part of, if a trigger has joined it to another."""
        item = self
        while item.successor is not None:
            item = item.successor
        return item

    @property
    def slot(self) -> str | None:
        return self.kind.slot

    @property
    def tags(self) -> frozenset[str]:
        """Its kind's tags, and those of its effects."""
        return self.kind.tags.union(*(effect.tags for effect in self.effects))

    @property
    def known_effects(self) -> list[Effect]:
        """Its effects, without the unknown affixes that are yet to be revealed."""
        return [
            effect
            for effect in self.effects
            if self.is_identified
            or not (effect.definition.affix and effect.definition.affix.unknown)
        ]

    @property
    def name(self) -> Noun:
        """The name of one of them, with its known affixes and its upgrade level."""
        affixes = tuple(one.id for one in self.known_effects if one.definition.affix)
        return Noun(self.kind.name.key, 1, affixes, self.base_upgrade)

    @property
    def counted_name(self) -> Noun:
        name = self.name
        return Noun(name.key, self.count, name.affixes, name.upgrade)

    @property
    def is_worn(self) -> bool:
        return self.owner is not None and self in self.owner.equipment.values()

    @property
    def is_active(self) -> bool:
        return self.is_worn or (self.owner is not None and self.kind.works_carried)

    @property
    def upgrade(self) -> int:
        """The level that it counts as, after its owner's effects."""
        level: float = self.base_upgrade
        for effect in self.owner.index.upgraders if self.owner else ():
            level += effect.read(effect.definition.upgrades, self)  # type: ignore[arg-type]
        return max(-MAX_UPGRADE, min(whole(level), MAX_UPGRADE))

    @property
    def stats(self) -> Mapping[str, int]:
        """What it adds to each stat that it changes while it is worn."""
        stats = {**self.kind.stats, **self.kind.each_upgrade}
        return {stat: bonus for stat in stats if (bonus := self.bonus(stat))}

    def bonus(self, stat: str) -> int:
        """What it adds to one stat. Its level takes formulas, so is read only if it counts."""
        base, step = self.kind.stats.get(stat, 0), self.kind.each_upgrade.get(stat)
        return base + step * self.upgrade if step else base

    def put(self, name: str, value: float) -> None:
        """Set a variable, or `upgrade` or `charges`, within the limits."""
        if name in self.variables:
            self.variables[name] = bounded(value)
        elif name == "charges":
            self.charges = max(0, min(snap(value), self.kind.charges))
        elif name == "upgrade":
            self.base_upgrade = max(-MAX_UPGRADE, min(whole(value), MAX_UPGRADE))

    def attach(self, effect: Effect, *, is_permanent: bool = False) -> None:
        """Put an effect on it, with no trigger. `apply_to_item` follows the rules."""
        effect.item = self
        if is_permanent:
            effect.put("turns", FOREVER)
            effect.turns = FOREVER
        self.effects.append(effect)

    def stacks_with(self, other: Item) -> bool:
        return (
            self.kind is other.kind
            and not (self.effects or other.effects or self.kind.charges)
            and (self.base_upgrade, self.variables) == (other.base_upgrade, other.variables)
        )

    def split(self, count: int) -> Item:
        """Take fewer than all of a stack off it, as a new item with no owner."""
        part = Item(self.kind, count)
        part.base_upgrade, part.variables = self.base_upgrade, dict(self.variables)
        self.count -= count
        return part

    def as_seen(self) -> Item:
        """A copy that keeps its present count and state, for the memory of a map."""
        seen = copy(self)
        seen.effects, seen.variables = list(self.effects), dict(self.variables)
        return seen

    def __repr__(self) -> str:
        return f"<Item {self.id} x{self.count}>"


def make_items(kind: ItemKind, count: int) -> list[Item]:
    """So many new items: one each if they have effects or charges, and otherwise one stack.

    More than an inventory could hold are always a stack, so that no count makes endless work.
    """
    if (kind.effects or kind.charges) and count <= MAX_ITEMS:
        return [Item(kind) for _ in range(count)]
    return [Item(kind, count)] if count > 0 else []


def add_to_pile(pile: list[Item], item: Item) -> None:
    """Add an item to a list. It takes the place of any stack of the same, and takes over its count.

    So whoever is handling the item can go on using it. The old stack's `current` leads to it.
    """
    for place, held in enumerate(pile):
        if held.stacks_with(item):
            item.count = min(held.count + item.count, MAX_VALUE)
            item.key = held.key or item.key
            pile[place], held.count, held.owner, held.successor = item, 0, None, item
            return
    pile.append(item)


def uppermost(pile: Sequence[Item]) -> Item:
    """The item that stands for a pile on the map: the newest, though money never hides another."""
    return next((item for item in reversed(pile) if MONEY not in item.kind.tags), pile[-1])


def take_from_pile(pile: list[Item], item: Item, count: int) -> Item:
    """Remove up to `count` of an item that is in the list, and return what was removed."""
    if count < item.count:
        return item.split(count)
    pile.remove(item)
    return item


def handles(items: Iterable[Item]) -> dict[str, Item]:
    """The items by the names that commands give them: `sword`, `sword#2` and so on."""
    named: dict[str, Item] = {}
    for item in items:
        handle, number = item.id, 1
        while handle in named:
            number += 1
            handle = f"{item.id}#{number}"
        named[handle] = item
    return named


def is_duplicate(kind: ItemKind, items: Iterable[Item]) -> bool:
    """Whether a kind is unique, and is among the items already."""
    return UNIQUE in kind.tags and any(item.kind is kind for item in items)


def names_of(items: Iterable[Item]) -> tuple[Noun, ...]:
    """Each item's name with its count, as an argument for a message."""
    return tuple(item.counted_name for item in items)


class Inventory:
    """The items and the gold that a creature carries. What it wears is its `equipment`."""

    __slots__ = ("former_keys", "gold", "has_keys", "items", "owner", "size")

    def __init__(self, owner: Creature, size: int) -> None:
        self.owner = owner
        #: The most items that it holds. A stack counts as one.
        self.size = size
        self.items: list[Item] = []
        self.gold = 0
        #: Whether its owner's items get keys, as the player's do.
        self.has_keys = False
        #: For each kind of item, the key that the last one to leave had.
        self.former_keys: dict[str, str] = {}

    def __iter__(self) -> Iterator[Item]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def find(self, handle: object) -> Item | None:
        return handles(self.items).get(str(handle))

    def handle_of(self, item: Item) -> str:
        return next(handle for handle, one in handles(self.items).items() if one is item)

    def has_room_for(self, item: Item) -> bool:
        has_room = MONEY in item.kind.tags or len(self.items) < self.size
        return has_room or any(held.stacks_with(item) for held in self.items)

    def add(self, item: Item, *, was_worn: bool = False) -> bool:
        """Add an item if there is room, and return whether there was.

        One that its owner has just taken off keeps its key.
        """
        if not self.has_room_for(item):
            return False
        if MONEY in item.kind.tags:
            self.gold += item.count
        else:
            item.key = item.key if was_worn else ""
            add_to_pile(self.items, item)
            self._set_owner(item, self.owner)
            self.assign_keys()
        return True

    def assign_keys(self) -> None:
        """Give a key to each of its owner's items that lacks one, for as long as keys are left.

        An item gets its kind's former key if that is free. Otherwise one that is already worn gets
        a letter, which leaves the digits for what is used in a fight.
        """
        if not self.has_keys:
            return
        free, keyless = dict.fromkeys(ITEM_KEYS), []
        for item in self.owner.items:
            if item.key in free:
                del free[item.key]
            else:
                keyless.append(item)
        for item in keyless:
            wanted = _LETTERS + _DIGITS if item.is_worn else ITEM_KEYS
            former = self.former_keys.get(item.id, "")
            item.key = next((key for key in (former, *wanted) if key in free), "")
            free.pop(item.key, None)

    def remove(self, item: Item, count: int = 1) -> Item:
        """Remove up to `count` of one of its items, and return what was removed."""
        removed = take_from_pile(self.items, item, count)
        if removed.key:
            self.former_keys[removed.id] = removed.key
        self._set_owner(removed, None)
        return removed

    def _set_owner(self, item: Item, owner: Creature | None) -> None:
        item.owner = owner
        if item.kind.works_carried or item.kind.recharge:
            self.owner.refresh_gear()
