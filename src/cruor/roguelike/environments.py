"""The effects of a level and of the run. Each set is on a `Bearer`, a creature with no place.

They tick once a round. Those of a level that the hero has left wait until she returns.
"""

from cruor.content.content import Content
from cruor.roguelike.actors import HERO_SIDE
from cruor.rules.context import Context
from cruor.rules.creature import Environment
from cruor.rules.lifecycle import apply_effect, remove_effect, tick_effects
from cruor.rules.limits import FOREVER
from cruor.rules.messages import Noun


class Bearer(Environment):
    """It is on the hero's side, so that in its areas `enemies` are hers."""

    def __init__(self, id: str, name: Noun) -> None:
        super().__init__(id, name, HERO_SIDE)
        #: The ids of the effects that its definition has given it, including any that have ended.
        self.innate: tuple[str, ...] = ()

    def set_innate(self, ids: tuple[str, ...], content: Content, ctx: Context) -> None:
        """Start those that are new, and end any that an edited mod no longer lists."""
        before, self.innate = self.innate, ids
        for id in before:
            if id not in ids:
                remove_effect(self, id, ctx)
        for id in ids:
            if id not in before:
                self.start_effect(id, content, ctx)

    def start_effect(self, id: str, content: Content, ctx: Context) -> None:
        """An effect that has no `turns` lasts for ever."""
        turns = None if content.effects[id].has_turns else FOREVER
        apply_effect(self, content.make_effect(id, turns=turns), ctx)


def new_level_bearer(number: int) -> Bearer:
    return Bearer(f"level {number}", Noun("the_level"))


def new_run_bearer() -> Bearer:
    return Bearer("run", Noun("the_run"))


def tick_environments(ctx: Context) -> None:
    for bearer in (ctx.level_bearer, ctx.run_bearer):
        tick_effects(bearer, ctx)
