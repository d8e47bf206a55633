"""How modifiers change a stat, and how a stat is broken down into its parts."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cruor.rules import bundled
from cruor.rules.effect import OPERATIONS
from cruor.rules.limits import bounded, whole
from cruor.rules.messages import Noun, Phrase

if TYPE_CHECKING:
    from cruor.rules.creature import Creature
    from cruor.rules.effect import Effect, Modifier


BASE = Phrase("stat_part.base")


@dataclass(slots=True)
class Nesting:
    """How far one creature's formulas have gone into reading each other."""

    depth: int = 0
    work: int = 0


def modified(value: float, modifiers: Iterable[tuple[Effect, Modifier]]) -> float:
    """Add; add the strongest bonus and penalty; multiply; set; floor; cap. Nothing is rounded."""
    bonus = penalty = 0.0
    factor: float = 1
    fixed: float | None = None
    floor, cap = -math.inf, math.inf
    for effect, modifier in modifiers:
        if modifier.condition is not None and not effect.allows(modifier.condition):
            continue
        amount = effect.read(modifier.value, None, math.nan)
        if math.isnan(amount):
            continue
        match modifier.operation:
            case "add":
                value += amount
            case "strongest":
                bonus, penalty = max(bonus, amount), min(penalty, amount)
            case "multiply":
                factor = bounded(factor * amount)
            case "set":
                fixed = amount
            case "floor":
                floor = max(floor, amount)
            case "cap":
                cap = min(cap, amount)
    value = (value + bonus + penalty) * factor if fixed is None else fixed
    return value if floor <= value <= cap else min(max(value, floor), cap)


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
