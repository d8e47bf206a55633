"""Altars: taking one of the items that an altar offers removes the others."""

from collections.abc import Callable, Sequence

from cruor.roguelike.level import Offer
from cruor.rules.inventory import Item
from cruor.rules.world import Cell


def withdraw_rest(
    offer: Offer,
    chosen: Cell,
    items_on: Callable[[Cell], Sequence[Item]],
    take: Callable[[Item, int, Cell], Item],
) -> bool:
    """Removes what is offered on an altar's other cells, and returns whether there was any.

    Whatever was dropped there later stays, since it is later in its pile.
    """
    has_removed = False
    for cell, counts in offer.items():
        left = {} if cell == chosen else dict(counts)
        for item in items_on(cell):
            if left.get(item.id, 0) > 0:
                left[item.id] -= take(item, left[item.id], cell).count
                has_removed = True
    return has_removed
