"""The bot that has no plan."""

from cruor.roguelike.dungeon import roster
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.dice import Dice
from cruor.rules.world import DIRECTIONS
from cruor.runs.game import Command


class RandomBot:
    """Gives random commands, mostly steps."""

    def __init__(self, seed: int) -> None:
        self._dice = Dice(f"bot/{seed}")

    def __call__(self, run: RoguelikeRun) -> Command:
        dice, hero = self._dice, run.dungeon.hero
        if dice.chance(80):
            return ("move", *dice.pick(DIRECTIONS))
        ids = [monster.id for monster in roster(run.dungeon).values()]
        commands: list[Command] = [("wait",), ("pick_up",), ("flee",), ("descend",), ("ascend",)]
        commands += [("strike", id) for id in ids]
        commands += [(verb, stack.kind.id) for stack in hero.inventory for verb in ("use", "drop")]
        commands += [("ability", id, dice.pick(ids or [0])) for id in hero.kind.abilities]
        return dice.pick(commands)
