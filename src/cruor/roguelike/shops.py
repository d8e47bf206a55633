"""Shops: buying from a seller, who has one of each of its wares."""

from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.context import CommandContext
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


def buy(hero: Hero, ctx: CommandContext, seller_id: int, item_id: str) -> Outcome:
    """Buy one item from a seller on a neighbouring cell. It takes no time."""
    near = (seller_at(ctx.dungeon, cell) for cell in cells_within(ctx.cell_of(hero), 1))
    seller = next((one for one in near if one is not None and one.id == seller_id), None)
    if seller is None or item_id not in wares(seller):
        return ctx.refuse(hero, "no_seller")
    item, price = ctx.dungeon.content.items[item_id], wares(seller)[item_id]
    if hero.gold < price:
        return ctx.refuse(hero, "too_dear", item=item.name, n=price - hero.gold)
    if not hero.inventory.add(item):
        return ctx.refuse(hero, "pack_full")
    hero.gold -= price
    hero.gold_spent += price
    ctx.counterpart(seller).sold.append(item_id)
    ctx.tell(hero, "trade.buys", item=item.name, n=price)
    return Outcome.FREE
