"""The dungeon's forecasts. Each is worked out once for a state, and none changes the run."""

from collections.abc import Callable, Hashable
from functools import partial, wraps
from typing import TypeVar

from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.knowledge import HerosKnowledge
from cruor.games.dungeon.play.rehearsing import (
    begin_doubles_turn,
    plainly,
    rehearse,
)
from cruor.rules.creature import Creature
from cruor.rules.forecasts.futures import Allowance, Futures, LoadedDice, Range, explore
from cruor.rules.forecasts.outlook import Outlook, outlook, plain_turn
from cruor.rules.forecasts.preview import Preview, preview
from cruor.rules.forecasts.rehearsal import Rehearsal
from cruor.runs.game import Command

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")
_CALM = Outlook()
#: The steps of work that the forecasts of one state share, by what they are for. Each purpose has
#: its own, so that a costly crowd never takes away the hero's warning.
#: The second number is `Allowance.refining`, which is low where there are many forecasts.
_ALLOWANCES = {
    "hero": (80_000, 5000),
    "warning": (40_000, 5000),
    "items": (25_000, 300),
    "company": (35_000, 300),
    "look": (80_000, 5000),
    "aim": (70_000, 5000),
    "flee": (10_000, 1000),
}


def once_a_state(forecast: Callable[[Dungeon, K], T]) -> Callable[[Dungeon, K], T]:
    @wraps(forecast)
    def recall(dungeon: Dungeon, subject: K) -> T:
        moment = dungeon.ctx.beat, dungeon.turns, dungeon.ctx.happenings, dungeon.hero.hp
        if dungeon.foreseen[0] != moment:
            dungeon.foreseen = moment, {}
        known, key = dungeon.foreseen[1], (forecast, subject)
        if key not in known:
            known[key] = forecast(dungeon, subject)
        answer: T = known[key]
        return answer

    return recall


@once_a_state
def allowance_for(dungeon: Dungeon, purpose: tuple[Hashable, ...]) -> Allowance:
    """`purpose` is a key of `_ALLOWANCES`, and then whatever the player has chosen with a key."""
    steps, refining = _ALLOWANCES[str(purpose[0])]
    return Allowance(steps, dungeon.ctx.report, refining)


def outlook_of(dungeon: Dungeon, creature: Creature) -> Outlook:
    """What its effects will take, if nothing else happens."""
    if not creature.index.tick_order:
        return _CALM
    return _outlook_of(dungeon, (creature, ("hero" if creature is dungeon.hero else "company",)))


def close_outlook_of(dungeon: Dungeon, creature: Creature) -> Outlook:
    """The outlook of one that is looked at, which needn't share its work with the others."""
    shared = outlook_of(dungeon, creature)
    if shared.is_exact or creature is dungeon.hero:
        return shared
    return _outlook_of(dungeon, (creature, ("look", creature)))


@once_a_state
def _outlook_of(dungeon: Dungeon, subject: tuple[Creature, tuple[Hashable, ...]]) -> Outlook:
    (creature, purpose), knowledge = subject, HerosKnowledge(dungeon)
    begin = partial(begin_doubles_turn, dungeon) if creature is dungeon.hero else plain_turn
    if not knowledge.sees(creature):
        return _CALM
    with allowance_for(dungeon, purpose).share(0.5 if purpose == ("company",) else 1) as share:
        return outlook(creature, dungeon.ctx, knowledge, begin=begin, allowance=share)


@once_a_state
def preview_of(dungeon: Dungeon, command: Command) -> Preview:
    """What one of the hero's commands may do, before anyone else has a turn."""
    deed = partial(rehearse, dungeon, plainly(dungeon, command))
    # A screen shows many blows, or many abilities, but only one aim.
    purpose = ("aim", command[0], *command[2:])
    with allowance_for(dungeon, purpose).share(0.5) as share:
        return preview(deed, dungeon.ctx, HerosKnowledge(dungeon), share)


def chance_to_flee(dungeon: Dungeon, foe: Creature) -> Range:
    """In percent. It is a range if a mod's formula rolls for it."""
    return Range.of(chances_to_flee(dungeon, foe))


@once_a_state
def chances_to_flee(dungeon: Dungeon, foe: Creature) -> Futures[int]:
    knowledge = HerosKnowledge(dungeon)

    def trial(dice: LoadedDice) -> int:
        rehearsal = Rehearsal(dungeon.ctx, knowledge, dice)
        hero, other = rehearsal.double(dungeon.hero), rehearsal.double(foe)
        return max(0, min(dungeon.odds("flee", hero, other, rehearsal), 100))

    allowance = allowance_for(dungeon, ("flee", foe))
    return explore(trial, float, most=20, samples=4, allowance=allowance)
