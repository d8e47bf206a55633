"""A stat broken down into its parts, for showing. `Creature.stat` computes the stat itself."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from cruor.rules import bundled
from cruor.rules.creature import Creature
from cruor.rules.effect import OPERATIONS, Effect, Modifier
from cruor.rules.effect_index import stat_steps
from cruor.rules.errors import FormulaError
from cruor.rules.limits import whole
from cruor.rules.messages import Noun, Phrase

BASE = Phrase("stat_part.base")


@dataclass(frozen=True, slots=True)
class StatPart:
    cause: Noun | Phrase
    amount: int


def stat_parts(creature: Creature, stat: str) -> list[StatPart]:
    """The base, and then whatever changes it, in the order in which they are applied.

    An effect's part is the difference that it makes to the total so far: doubling 7 is +7.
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
    for count, (effect, _) in enumerate(modifiers, start=1):
        totals.append((effect.definition.name, _modified(value, modifiers[:count])))
    return totals


def _modified(value: float, modifiers: Sequence[tuple[Effect, Modifier]]) -> float:
    for owner, operation, amount in stat_steps(modifiers):
        # `stat_parts` also calls `Creature.stat`, which records the fault.
        with suppress(FormulaError):
            if (number := amount(owner, None)) is not None:
                value = operation(value, number)
    return value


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
