"""The bot that has no plan."""

from collections.abc import Iterator

from cruor.content.vocabulary import ORDERS
from cruor.roguelike.commands import use_command
from cruor.roguelike.dungeon import Dungeon, roster
from cruor.roguelike.experience import abilities_of_hero, talents_on_offer
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.shops import wares
from cruor.roguelike.talk import conversation_at
from cruor.rules.dice import Dice
from cruor.rules.inventory import Item
from cruor.rules.item_targets import replacements
from cruor.rules.world import DIRECTIONS
from cruor.runs.game import Command


class RandomBot:
    """Gives random commands, mostly steps."""

    def __init__(self, seed: int) -> None:
        self._dice = Dice(f"bot/{seed}")

    def __call__(self, run: RoguelikeRun) -> Command:
        dice, dungeon, hero = self._dice, run.dungeon, run.dungeon.hero
        if dice.chance(80):
            return ("move", *dice.pick(DIRECTIONS))
        enemies = roster(dungeon).values()
        ids = [monster.id for monster in enemies]
        (x, y), (dx, dy) = dungeon.cell_of(hero), dice.pick(DIRECTIONS)
        cell = dice.pick([(x + dx, y + dy), *map(dungeon.cell_of, enemies)])
        in_sight, abilities = dungeon.in_sight(), abilities_of_hero(dungeon)
        sellers = [one for one in in_sight if one.kind.sells]
        on_items = [id for id in abilities if dungeon.content.abilities[id].fits]
        commands: list[Command] = [("wait",), ("pick_up",), ("flee",), ("descend",), ("ascend",)]
        commands.append(("order", dice.pick(list(ORDERS))))
        commands += [("strike", id) for id in ids]
        commands += [("ability", id, dice.pick(ids or [0])) for id in abilities]
        commands += [("buy", one.id, handle) for one in sellers for handle in wares(dungeon, one)]
        commands += [("ability_at", id, *cell) for id in abilities]
        commands += [("learn", talent.id) for talent in talents_on_offer(dungeon)]
        commands += [("take", item.id) for item in dungeon.level.items.get((x, y), ())]
        for monster in in_sight:
            if talk := conversation_at(dungeon, dungeon.cell_of(monster)):
                commands += [("answer", monster.id, answer.key) for answer in talk.answers]
        for handle, item in hero.items_by_handle.items():
            commands += [("use", handle), ("use_at", handle, *cell)]
            commands += self._uses_on_items(dungeon, item)
            commands += [("ability_on", id, handle) for id in on_items]
            if item.is_worn:
                commands.append(("unequip", handle))
            else:
                commands += [("drop", handle), ("throw", handle, *cell)]
                commands += [("sell", seller.id, handle) for seller in sellers]
        for name, own in dungeon.content.extensions.commands.items():
            commands.append((name, *cell) if own.reach else (name,))
        return dice.pick(commands)

    def _uses_on_items(self, dungeon: Dungeon, item: Item) -> Iterator[Command]:
        """On any item of hers, fit or not, and giving up each effect that would make room."""
        hero = dungeon.hero
        for target in (None, self._dice.pick(list(hero.items))) if item.kind.fits else (None,):
            for id in replacements(hero, item, target, dungeon.ctx) or [""] * bool(target):
                yield use_command(hero, item, target, id)
