"""What a bot wears, what it improves, and which traits it takes."""

from collections.abc import Iterable, Iterator

from cruor.roguelike.bots.appraisal import Appraiser, is_used_up, rivals_of
from cruor.roguelike.bots.view import View
from cruor.roguelike.commands import use_command
from cruor.rules.inventory import Item
from cruor.rules.item_targets import fitting_items, replacements, rival_effects, use_obstacle
from cruor.rules.items import displaced_by
from cruor.runs.game import Command

#: She gives up an effect only for one that is worth this many times as much.
_WORTH_A_TRADE = 1.15
#: What she expects to lose by taking an effect for herself, which runs the item's `on_use`.
#: Into free room that is a bargain. For a trade she pays it again, and has no more than before.
_PRICE, _PRICE_OF_A_TRADE = 0.4, 1.2


def put_on(view: View, values: Appraiser, item: Item) -> Iterator[Command]:
    """It replaces the worst item that will come off, which takes two turns if that is newer."""
    hero, attempts = view.hero, view.attempts
    rivals = sorted(rivals_of(item, hero), key=lambda one: values.gear(one, hero))
    if attempts.is_recent(("put on", item)):
        return
    use: Command = "use", hero.handle_of(item)
    if not rivals and attempts.begin(("put on", item)):
        yield use
    for worn in rivals:
        is_worse = values.gear(worn, hero) < values.gear(item, hero)
        if is_worse and attempts.begin(("take off", worn)):
            yield use if worn is displaced_by(hero, item) else ("unequip", hero.handle_of(worn))


def reforge(view: View, tools: Iterable[Item], item: Item) -> Iterator[Command]:
    """Change to an item, and bring along the upgrades and runes of the one that it replaces."""
    for tool in tools:
        is_possible = use_obstacle(view.hero, tool, item, "", view.dungeon.ctx) is None
        if is_possible and view.attempts.begin(("reforge", item)):
            yield use_command(view.hero, tool, item)


def improve(view: View, values: Appraiser, item: Item) -> Iterator[Command]:
    """Use an item, such as an upgrade, on whichever of the things that it fits gains most."""
    hero, ctx = view.hero, view.dungeon.ctx
    if item.kind.charges and item.charges < 1:
        return
    in_use = [
        one
        for one in fitting_items(hero, item, ctx)
        if one.is_worn or not (one.slot or is_used_up(one))
    ]
    for target in sorted(in_use, key=lambda one: (not one.is_worn, -values.upgrade(one))):
        is_possible = use_obstacle(hero, item, target, "", ctx) is None
        if is_possible and view.attempts.begin(("use on", item, target, item.count)):
            yield use_command(hero, item, target)


def take_effects(view: View, values: Appraiser, item: Item) -> Iterator[Command]:
    """Move an item's effects to worn gear, or to herself if its `when` advises that.

    Free room comes first, and then the place of the effect that is worth least.
    """
    hero, ctx, worth = view.hero, view.dungeon.ctx, values.gain_from(item, view.hero)
    targets: list[Item | None] = [one for one in fitting_items(hero, item, ctx) if one.is_worn]
    targets += [None] * (item.kind.on_use is not None and view.advises(item, None))
    uses: list[tuple[float, Command]] = []
    for target in targets:
        losses = {one.id: values.effect(one, hero) for one in rival_effects(item, target or hero)}
        for id in replacements(hero, item, target, ctx) or [""]:
            price = _PRICE_OF_A_TRADE if id else _PRICE
            loss = losses.get(id, 0) + price * (target is None)
            if worth > _WORTH_A_TRADE * loss and not use_obstacle(hero, item, target, id, ctx):
                uses.append((loss, use_command(hero, item, target, id)))
    for _, command in sorted(uses, key=lambda use: use[0]):
        if view.attempts.begin((item, command)):
            yield command
