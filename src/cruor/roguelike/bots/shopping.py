"""What a bot buys."""

from collections import Counter
from collections.abc import Iterator

from cruor.roguelike.actors import Monster
from cruor.roguelike.bots.item_use import ItemUser
from cruor.roguelike.bots.view import View
from cruor.roguelike.shops import price_of, wares
from cruor.runs.game import Command

#: While there are levels to come, she keeps her gold unless 100 of it gains this much.
_BARGAIN = 0.6
#: One more of a thing is worth half as much when she has so many.
_PLENTY = 4


def purchases(view: View, kit: ItemUser, seller: Monster) -> Iterator[Command]:
    """The best bargains first."""
    hero, stock = view.hero, wares(view.dungeon, seller)
    least = _BARGAIN * view.dungeon.has_level_below
    held = Counter[str]()
    for item in hero.inventory:
        held[item.id] += item.count
    gains = {id: kit.gain_from(item) / (1 + held[item.id] / _PLENTY) for id, item in stock.items()}
    bargains = {
        id: 100 * gains[id] / max(price, 1)
        for id, item in stock.items()
        if (price := price_of(seller, item)) <= hero.gold and kit.wants(item)
    }
    # A cheap trifle mustn't use up the gold that something better needs.
    for id in sorted(bargains, key=lambda id: -bargains[id] * gains[id]):
        if bargains[id] > least:
            yield from kit.make_room(stock[id])
            yield ("buy", seller.id, id)
