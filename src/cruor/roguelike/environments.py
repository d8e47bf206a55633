"""The effects of a level and of the run. Each set has an `Environment` as its bearer.

They tick once a round. Those of a level that the hero has left wait until she returns.
"""

from collections.abc import Iterable

from cruor.content.content import Content
from cruor.roguelike.actors import HERO_SIDE
from cruor.rules.context import Context
from cruor.rules.creature import Creature, Environment
from cruor.rules.lifecycle import apply_effect, tick_effects
from cruor.rules.limits import FOREVER
from cruor.rules.messages import Noun


def new_level_bearer(number: int) -> Environment:
    """It is on the hero's side, so that in its areas `enemies` are hers."""
    return Environment(f"level {number}", Noun("the_level"), HERO_SIDE)


def new_run_bearer() -> Environment:
    return Environment("run", Noun("the_run"), HERO_SIDE)


def start_effects(bearer: Creature, ids: Iterable[str], content: Content, ctx: Context) -> None:
    """Give a level or the run its effects. One that has no `turns` lasts for ever."""
    for id in ids:
        definition = content.effects[id]
        is_timed = "turns" in definition.numbers or "turns" in definition.rolled
        apply_effect(bearer, content.make_effect(id, turns=None if is_timed else FOREVER), ctx)


def tick_environments(ctx: Context) -> None:
    for bearer in (ctx.level_bearer, ctx.run_bearer):
        tick_effects(bearer, ctx)
