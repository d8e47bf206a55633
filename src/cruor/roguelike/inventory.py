"""The inventory: the items and gold that an actor carries. What it wears is its `equipment`.

The commands that use, drop and pick up items are in `commands.py`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from cruor.roguelike.level import Stack
from cruor.rules.definitions import Item
from cruor.rules.messages import Noun

#: An item with this tag is added to the gold, and takes no room.
MONEY = "money"


@dataclass(slots=True)
class Inventory:
    #: The most stacks that it holds. A stack is any number of one kind of item.
    size: int
    stacks: list[Stack] = field(default_factory=list)
    gold: int = 0

    def __iter__(self) -> Iterator[Stack]:
        return iter(self.stacks)

    def __len__(self) -> int:
        return len(self.stacks)

    def find(self, item_id: object) -> Stack | None:
        return next((stack for stack in self.stacks if stack.item.id == item_id), None)

    def has_room_for(self, item: Item) -> bool:
        return MONEY in item.tags or len(self) < self.size or self.find(item.id) is not None

    def add(self, item: Item, count: int = 1) -> bool:
        """Add items if there is room, and return whether there was."""
        if not self.has_room_for(item):
            return False
        if MONEY in item.tags:
            self.gold += count
        elif held := self.find(item.id):
            held.count += count
        else:
            self.stacks.append(Stack(item, count))
        return True

    def remove(self, stack: Stack, count: int = 1) -> None:
        """Take items off one of its stacks. A stack that becomes empty is removed."""
        if count < stack.count:
            stack.count -= count
        else:
            self.stacks.remove(stack)


def names_of(stacks: Iterable[Stack]) -> tuple[Noun, ...]:
    """Each stack's name with its count, as an argument for a message."""
    return tuple(Noun(stack.item.name.key, stack.count) for stack in stacks)
