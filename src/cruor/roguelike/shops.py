"""Shops. A seller has one of each of its wares, and sells again whatever it has bought."""

from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.context import CommandContext
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.pools import Dealer, possible_ids
from cruor.rules.dice import Dice
from cruor.rules.inventory import Item, handles, is_duplicate
from cruor.rules.items import after_letting_go, give_item, let_go, remove_item
from cruor.rules.turns import Outcome
from cruor.rules.world import Cell, cells_within


def seller_at(dungeon: Dungeon, cell: Cell) -> Monster | None:
    occupant = dungeon.level.occupant(cell)
    if isinstance(occupant, Monster) and occupant.kind.sells and dungeon.hero.is_ally_of(occupant):
        return occupant
    return None


def wares(dungeon: Dungeon, seller: Monster) -> dict[str, Item]:
    """What it has for sale, by the names that `buy` takes."""
    kinds = dungeon.content.items
    # The wares follow from the seed, so they aren't saved. What has no price is never dealt.
    priceless = {id for id in possible_ids(seller.kind.sells) if not kinds[id].price}
    dealt = Dealer(Dice(f"{dungeon.seed}/wares/{seller.id}")).deal(seller.kind.sells, priceless)
    unsold = (kinds[id] for id in dealt if id not in seller.sold)
    stock = [Item(kind) for kind in unsold if not is_duplicate(kind, dungeon.hero.items)]
    return handles([*stock, *seller.inventory])


def price_of(seller: Monster, item: Item) -> int:
    return seller.kind.prices.get(item.id, item.kind.price)


def offer_for(dungeon: Dungeon, seller: Monster, item: Item) -> int:
    """What a seller pays for one. It doesn't want what it would pay 0 for."""
    kinds = [item.kind]
    if not dungeon.ctx.view.appearances.is_known(item.kind):
        # The offer mustn't say which it is.
        kinds = [one for one in dungeon.content.items.values() if one.looks == item.kind.looks]
    price = min(price_of(seller, Item(kind)) for kind in kinds)
    return seller.inventory.has_room_for(item) * price * dungeon.rules.selling_percent // 100


def _seller_beside(hero: Hero, ctx: CommandContext, seller_id: int) -> Monster | None:
    near = (seller_at(ctx.dungeon, cell) for cell in cells_within(ctx.cell_of(hero), 1))
    seller = next((one for one in near if one is not None and one.id == seller_id), None)
    return seller and ctx.counterpart(seller)


def buy(hero: Hero, ctx: CommandContext, seller_id: int, handle: str) -> Outcome:
    """Buy one item from a seller on a neighbouring cell. It takes no time."""
    seller = _seller_beside(hero, ctx, seller_id)
    item = None if seller is None else wares(ctx.dungeon, seller).get(handle)
    if seller is None or item is None:
        return ctx.refuse(hero, "no_seller")
    price = price_of(seller, item)
    if hero.gold < price:
        return ctx.refuse(hero, "too_dear", item=item.name, n=price - hero.gold)
    if not hero.inventory.has_room_for(item):
        return ctx.refuse(hero, "pack_full")
    if item.owner is None:
        seller.sold.append(item.id)
    _pay(hero, price)
    ctx.tell(hero, "trade.buys", item=item.name, n=price)
    give_item(hero, remove_item(item, 1, ctx), ctx)
    return Outcome.FREE


def sell(hero: Hero, ctx: CommandContext, seller_id: int, handle: str) -> Outcome:
    """Sell one item from the inventory. It takes no time."""
    seller, item = _seller_beside(hero, ctx, seller_id), hero.inventory.find(handle)
    if seller is None or item is None:
        return ctx.refuse(hero, "lacking" if seller else "no_seller")
    price = offer_for(ctx.dungeon, seller, item)
    if not price:
        return ctx.refuse(hero, "unwanted", item=item.name, other=seller.name)
    sold = let_go(hero, item, 1, ctx)
    if isinstance(sold, Outcome):
        return sold
    _pay(hero, -price)
    ctx.tell(hero, "trade.sells", item=sold.name, n=price)
    give_item(seller, sold, ctx)
    after_letting_go(hero, sold, ctx)
    return Outcome.FREE


def _pay(hero: Hero, price: int) -> None:
    """The score counts both sums, so trading never changes it."""
    hero.gold -= price
    hero.gold_spent += price
