"""The commands that are aimed at a cell."""

from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.growth import abilities_of_hero
from cruor.rules.abilities import cast_at
from cruor.rules.flights.throwing import throw
from cruor.rules.turns import Outcome


def throw_item(dungeon: Dungeon, item_id: str, x: int, y: int) -> Outcome:
    """She can throw at a cell that she can't see."""
    hero, stack = dungeon.hero, dungeon.hero.stack_of(item_id)
    if stack is None:
        return dungeon.refuse("lacking")
    outcome = throw(hero, stack.item, (x, y), dungeon.ctx, dungeon.content)
    if outcome:
        hero.take_one(stack)
    return outcome


def use_ability_at(dungeon: Dungeon, ability_id: str, x: int, y: int) -> Outcome:
    if ability_id not in abilities_of_hero(dungeon):
        return dungeon.refuse("lacking")
    ability, cell = dungeon.content.abilities[ability_id], (x, y)
    if ability.aim != "cell":
        return dungeon.refuse("needs_creature", ability=ability.name)
    is_elsewhere = cell != dungeon.cell_of(dungeon.hero)
    if not (is_elsewhere and dungeon.level.is_open(cell) and dungeon.ctx.visible[cell]):
        return dungeon.refuse("no_spot")
    return cast_at(dungeon.hero, ability, cell, dungeon.ctx)
