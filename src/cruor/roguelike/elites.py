"""Makes elites of a few of a new level's monsters."""

from collections.abc import Iterable

from cruor.roguelike.actors import MONSTER_SIDE, Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.rules.affixes import add_affix, roll_nearest_affix
from cruor.rules.dice import Dice


def make_elites(dungeon: Dungeon, monsters: Iterable[Monster]) -> None:
    """Picks some of the monsters, and gives each the elites' effect and then an affix.

    It rolls dice of its own, so that the level is otherwise the same with any number of elites.
    """
    elites, content, ctx = dungeon.rules.elites, dungeon.content, dungeon.ctx
    if elites is None:
        return
    dice = Dice(f"{dungeon.seed}/{dungeon.floor.plan.index}/elites")
    candidates = [
        one
        for one in monsters
        if one.side == MONSTER_SIDE and one.is_alive and not one.kind.wins_the_run
        if elites.fits.matches(one.tags) and not one.has_effect(elites.effect)
    ]
    for _ in range(min(elites.count, len(candidates))):
        monster = candidates.pop(dice.roll(1, len(candidates)) - 1)
        if add_affix(monster, content.make_effect(elites.effect), ctx):
            if affix := roll_nearest_affix(
                monster, content, dungeon.level.depth, dice, elites.pool
            ):
                add_affix(monster, affix, ctx)
            monster.hp = monster.max_hp
