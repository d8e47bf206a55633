"""The start of the hero's turn, in which she regains HP and mana."""

from cruor.roguelike.actors import Hero
from cruor.rules.context import Context
from cruor.rules.health import heal
from cruor.rules.turns import begin_turn


def begin_heros_turn(hero: Hero, ctx: Context, turn: int) -> bool:
    """Returns whether she may act."""
    may_recover = not hero.has_flag("no_recovery")
    can_act = begin_turn(hero, ctx)
    if may_recover and _is_due(turn, hero.kind.hp_every):
        heal(hero, 1, ctx)
    if _is_due(turn, hero.kind.mana_every):
        hero.mana += 1
    return can_act


def _is_due(turn: int, every: int) -> bool:
    return every > 0 and turn % every == 0
