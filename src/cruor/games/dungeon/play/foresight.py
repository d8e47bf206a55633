"""The dungeon's forecasts. Each is worked out once for a state, and none changes the run."""

from collections.abc import Callable, Hashable
from functools import partial, wraps
from typing import TypeVar

from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.rehearsing import (
    HerosKnowledge,
    begin_doubles_turn,
    plainly,
    rehearse,
)
from cruor.rules.creature import Creature
from cruor.rules.forecasts.futures import LoadedDice, Range, explore
from cruor.rules.forecasts.outlook import Outlook, outlook, plain_turn
from cruor.rules.forecasts.preview import Preview, preview
from cruor.rules.forecasts.rehearsal import Rehearsal
from cruor.runs.game import Command

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")
_CALM = Outlook()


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


def outlook_of(dungeon: Dungeon, creature: Creature) -> Outlook:
    """What its effects will take, if nothing else happens."""
    return _outlook_of(dungeon, creature) if creature.index.tick_order else _CALM


@once_a_state
def _outlook_of(dungeon: Dungeon, creature: Creature) -> Outlook:
    knowledge = HerosKnowledge(dungeon)
    begin = partial(begin_doubles_turn, dungeon) if creature is dungeon.hero else plain_turn
    if not knowledge.sees(creature):
        return _CALM
    return outlook(creature, dungeon.ctx, knowledge, begin=begin)


@once_a_state
def preview_of(dungeon: Dungeon, command: Command) -> Preview:
    """What one of the hero's commands may do, before anyone else has a turn."""
    deed = partial(rehearse, dungeon, plainly(dungeon, command))
    return preview(deed, dungeon.ctx, HerosKnowledge(dungeon))


@once_a_state
def chance_to_flee(dungeon: Dungeon, foe: Creature) -> Range:
    """In percent. It is a range if a mod's formula rolls for it."""
    knowledge = HerosKnowledge(dungeon)

    def trial(dice: LoadedDice) -> int:
        rehearsal = Rehearsal(dungeon.ctx, knowledge, dice)
        hero, other = rehearsal.double(dungeon.hero), rehearsal.double(foe)
        return max(0, min(dungeon.odds("flee", hero, other, rehearsal), 100))

    return Range.of(explore(trial, float, most=20, samples=4))
