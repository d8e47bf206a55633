"""The bot that has no plan."""

from cruor.roguelike.allies import ORDERS
from cruor.roguelike.dungeon import roster
from cruor.roguelike.experience import abilities_of_hero
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.shops import wares
from cruor.rules.dice import Dice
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
        sellers = [one for one in dungeon.in_sight() if one.kind.sells]
        commands: list[Command] = [("wait",), ("pick_up",), ("flee",), ("descend",), ("ascend",)]
        commands.append(("order", dice.pick(list(ORDERS))))
        commands += [("strike", id) for id in ids]
        commands += [("ability", id, dice.pick(ids or [0])) for id in abilities_of_hero(dungeon)]
        commands += [("buy", one.id, handle) for one in sellers for handle in wares(dungeon, one)]
        for handle, item in hero.items_by_handle.items():
            commands += [("use", handle), ("use_at", handle, *cell)]
            if item.is_worn:
                commands.append(("unequip", handle))
            else:
                commands += [("drop", handle), ("throw", handle, *cell)]
                commands += [("sell", seller.id, handle) for seller in sellers]
        return dice.pick(commands)
