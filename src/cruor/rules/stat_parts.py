"""A stat taken apart. The parts are whole numbers, and add up to it."""

from collections.abc import Iterator
from dataclasses import dataclass

from cruor.rules import bundled
from cruor.rules.creature import Creature
from cruor.rules.effects.definition import OPERATIONS
from cruor.rules.limits import whole
from cruor.rules.stats import modified
from cruor.rules.words import Noun, Phrase

BASE = Phrase("stat_part.base")


@dataclass(frozen=True, slots=True)
class StatPart:
    cause: Noun | Phrase
    amount: int


def stat_parts(creature: Creature, stat: str) -> list[StatPart]:
    """The base, and then whatever changes it, in the order in which they count.

    An effect's part is what it makes of all before it, so one that doubles 7 is +7.
    """
    amounts: dict[Noun | Phrase, int] = {}
    reached = 0
    for cause, total in _running_totals(creature, stat):
        amounts[cause] = amounts.get(cause, 0) + whole(total) - reached
        reached = whole(total)
    amounts[Phrase("stat_part.floor")] = creature.stat(stat) - reached
    return [StatPart(cause, amount) for cause, amount in amounts.items() if amount or cause == BASE]


def _running_totals(creature: Creature, stat: str) -> list[tuple[Noun | Phrase, float]]:
    totals: list[tuple[Noun | Phrase, float]] = []
    value: float = 0
    for cause, amount in _plain_parts(creature, stat):
        value += amount
        totals.append((cause, value))
    modifiers = sorted(
        creature.index.modifiers.get(stat, ()), key=lambda pair: OPERATIONS.index(pair[1].operation)
    )
    creature.stats_being_read.append(stat)
    try:
        for count, (effect, _) in enumerate(modifiers, start=1):
            totals.append((effect.definition.name, modified(value, modifiers[:count])))
    finally:
        creature.stats_being_read.pop()
    return totals


def _plain_parts(creature: Creature, stat: str) -> Iterator[tuple[Noun | Phrase, float]]:
    yield BASE, creature.base_stats[stat]
    if stat == "accuracy":
        yield BASE, bundled.BASE_ACCURACY
        yield Phrase("stat.agility"), bundled.ACCURACY_PER_AGILITY * creature.stat("agility")
        yield Phrase("stat_part.wounds"), -bundled.WOUNDED_PENALTY * creature.is_heavily_wounded
    for item in creature.equipment.values():
        yield item.name, item.stats.get(stat, 0)
    for effect in creature.index.class_modifiers:
        yield effect.definition.name, effect.modifier(stat)
