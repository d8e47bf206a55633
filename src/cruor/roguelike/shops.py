"""Buying from a pedlar, who sells each of his wares once."""

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.rules.turns import Outcome
from cruor.rules.world import Cell, cells_within


def seller_at(dungeon: Dungeon, cell: Cell) -> Monster | None:
    occupant = dungeon.level.occupant(cell)
    if isinstance(occupant, Monster) and occupant.kind.sells and dungeon.hero.is_ally_of(occupant):
        return occupant
    return None


def wares(seller: Monster) -> dict[str, int]:
    """What is left, with its prices."""
    return {id: price for id, price in seller.kind.sells.items() if id not in seller.sold}


def buy(dungeon: Dungeon, seller_id: int, item_id: str) -> Outcome:
    hero = dungeon.hero
    near = (seller_at(dungeon, cell) for cell in cells_within(dungeon.cell_of(hero), 1))
    seller = next((one for one in near if one is not None and one.id == seller_id), None)
    if seller is None or item_id not in wares(seller):
        return dungeon.refuse("no_seller")
    item, price = dungeon.content.items[item_id], wares(seller)[item_id]
    if hero.gold < price:
        return dungeon.refuse("too_dear", item=item.name, n=price - hero.gold)
    if not hero.inventory.add(item):
        return dungeon.refuse("pack_full")
    hero.gold -= price
    hero.gold_spent += price
    seller.sold.append(item_id)
    dungeon.ctx.tell(hero, "trade.buys", item=item.name, n=price)
    return Outcome.FREE
