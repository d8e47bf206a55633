"""The hero's allies: who they are, and the command that tells them to wait or to follow."""

from cruor.content.vocabulary import ORDERS
from cruor.roguelike.actors import Hero, Mind, Monster
from cruor.roguelike.context import CommandContext
from cruor.roguelike.dungeon import Dungeon
from cruor.rules.turns import Outcome


def allies_in_sight(dungeon: Dungeon) -> list[Monster]:
    """The monsters on her side that she sees, and that are awake and free to roam."""
    return [
        one
        for one in dungeon.in_sight()
        if one.side == dungeon.hero.side and one.mind is not Mind.ASLEEP
        if not (one.kind.keeps_post or one.kind.sells)
    ]


def followers(dungeon: Dungeon) -> list[Monster]:
    """The allies that would take the stairs with her."""
    return [one for one in allies_in_sight(dungeon) if not one.is_waiting]


def order(hero: Hero, ctx: CommandContext, name: str) -> Outcome:
    """Give one of the `ORDERS` to every ally in sight. It takes no time."""
    allies = allies_in_sight(ctx.dungeon)
    if name not in ORDERS or not allies:
        return ctx.refuse(hero, "no_ally")
    for ally in allies:
        ctx.game.set_mind(ctx.counterpart(ally), ORDERS[name], None)
    ctx.tell(hero, f"order.{name}", others=tuple(ally.name for ally in allies))
    return Outcome.FREE
