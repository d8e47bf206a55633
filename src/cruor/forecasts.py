"""Forecasts for a game with its own `Context` and `World`. They know everything on the map."""

from collections.abc import Callable
from typing import Any, ClassVar, ParamSpec

from cruor.roguelike.forecast.outcomes import Allowance, LoadedDice
from cruor.roguelike.forecast.outlook import Outlook, outlook
from cruor.roguelike.forecast.preview import Impact, Preview
from cruor.roguelike.forecast.preview import preview as preview_in_sandbox
from cruor.roguelike.forecast.sandbox import Knowledge, Sandbox
from cruor.rules.context import Context
from cruor.rules.creature import Creature

__all__ = ["Impact", "Outlook", "Preview", "forecast", "preview"]

P = ParamSpec("P")

#: The steps of work for one call, and for each stage of its search. They are more than a screen's,
#: since another game's creature may refer to its whole map, which each trial then copies.
_WORK, _STAGE_WORK = 1_000_000, 100_000


class _RaisingAllowance(Allowance):
    """Raises an exception from an effect, which during play would only be reported."""

    raises: ClassVar[bool] = True


class _GuardedSandbox(Sandbox):
    """For an action that another program wrote, which may reach creatures that it wasn't given."""

    def will_change(self, creature: Creature) -> None:
        if creature not in self.originals:
            raise ValueError(
                f"the previewed action would change the real {creature!r}. "
                "Pass each creature to it as an argument, so that it gets a copy."
            )


class _GuardedKnowledge(Knowledge):
    def sandbox(self, real: Context, dice: LoadedDice) -> Sandbox:
        return _GuardedSandbox(real, self, dice)


def forecast(creature: Creature, ctx: Context) -> Outlook:
    """What a creature's effects will do to it if nobody acts. Nothing real changes."""
    allowance = _RaisingAllowance(_WORK, refining=_STAGE_WORK)
    return outlook(creature, ctx, Knowledge(), allowance=allowance)


def preview(action: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs) -> Preview:
    """What `action(*args, **kwargs)` may do to each creature. It is run on copies of them all."""
    contexts = [one for one in (*args, *kwargs.values()) if isinstance(one, Context)]
    if len(contexts) != 1:
        raise TypeError(
            "preview takes an action and its arguments, one of which is the context, "
            "as in preview(attack, hero, orc, ctx, content)"
        )

    def act(sandbox: Sandbox) -> None:
        everything: Any = action, args, kwargs
        function, positional, named = sandbox.copy_of(everything)
        function(*positional, **named)

    allowance = _RaisingAllowance(_WORK, refining=_STAGE_WORK)
    return preview_in_sandbox(act, contexts[0], _GuardedKnowledge(), allowance)
