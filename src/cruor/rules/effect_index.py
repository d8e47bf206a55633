"""A creature's effects, indexed by trigger, stat and flag, so that no lookup scans them all."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from cruor.rules.effect import OPERATIONS
from cruor.rules.errors import FormulaError
from cruor.rules.events import OWN_TRIGGERS
from cruor.rules.limits import bounded
from cruor.rules.read_costs import weight_of
from cruor.rules.tags import ANY

if TYPE_CHECKING:
    from cruor.rules.effect import Amount, Effect, Modifier

T = TypeVar("T")
#: One step in computing a stat: `value = operation(value, amount(owner, None))`. Its owner is an
#: effect, or a group of effects whose amounts are combined first.
StatStep: TypeAlias = tuple[
    Any, Callable[[float, float], float], Callable[[Any, None], float | None]
]
#: Most tables of an index are empty. They all share this one, to save memory in a crowd.
_NOTHING: Mapping[str, Any] = {}
#: Looking through this many effects is one step of work.
EFFECTS_A_STEP = 8
#: About how often an action reads each of its target's stats.
_READS_AN_ACTION = 2


class EffectIndex:
    """Rebuilt whenever an effect comes or goes, so a loop over the old index is unaffected."""

    __slots__ = (
        "abilities",
        "action_work",
        "area_effects",
        "changed_stats",
        "class_modifiers",
        "converters",
        "doses",
        "flagged",
        "listeners",
        "may_change_any_stat",
        "modifiers",
        "pausers",
        "protections",
        "reacts",
        "read_work",
        "restraining",
        "senses",
        "side_changers",
        "stat_steps",
        "suppressed",
        "tick_order",
        "upgraders",
        "weight",
    )  # fmt: skip

    def __init__(self, effects: Iterable[Effect] = ()) -> None:
        live = [effect for effect in effects if not effect.has_ended]
        self.tick_order = tuple(sorted(live, key=lambda effect: -effect.definition.priority))
        #: The steps of work in reading all its stats, flags and resistances.
        self.weight = weight_of(*[one.definition for one in live])
        #: The steps of work in one of its actions, which may look through its effects.
        self.action_work = 1 + len(live) // EFFECTS_A_STEP
        #: The steps that an action takes to read its stats, if it is the action's target.
        self.read_work = _READS_AN_ACTION * self.weight
        self.area_effects = tuple(
            [one for one in live if one.from_aura or one.definition.watches or one.definition.auras]
        )
        #: The effects that no aura gave, by id.
        self.doses = _grouped([(one.id, one) for one in live if not one.from_aura])
        #: Ordinary doses of an effect that an aura also gives. The tables below omit them.
        self.suppressed: tuple[Effect, ...] = ()
        acting: Sequence[Effect] = self.tick_order
        if given := {one.id for one in self.area_effects if one.from_aura}:
            self.suppressed = tuple([one for one in live if one.id in given and not one.from_aura])
            live = [one for one in live if one.from_aura or one.id not in given]
            acting = [one for one in acting if one.from_aura or one.id not in given]

        self.listeners = _grouped(
            [(trigger, one) for one in acting for trigger in one.definition.triggers]
        )
        self.flagged = _grouped([(flag, one) for one in live for flag in one.definition.flags])

        self.changed_stats = _union(*[one.definition.changed_stats for one in live])
        self.may_change_any_stat = ANY in self.changed_stats
        changes = [
            (stat, (effect, modifier))
            for effect in live
            for stat, modifiers in effect.definition.modifiers.items()
            for modifier in modifiers
        ]
        self.modifiers = _grouped(changes)
        self.stat_steps = {
            stat: stat_steps(modifiers) for stat, modifiers in self.modifiers.items()
        } or _NOTHING

        self.class_modifiers = tuple([one for one in live if one.definition.class_modifies])
        self.restraining = tuple([one for one in live if one.definition.restricts])
        self.pausers = tuple([one for one in live if one.definition.pauses])
        self.converters = tuple([one for one in acting if one.definition.converts])
        self.upgraders = tuple([one for one in live if one.definition.upgrades])
        self.abilities = tuple([id for one in live for id in one.definition.abilities])
        self.senses = tuple([one for one in live if one.definition.senses])
        #: Newest first.
        self.side_changers = tuple([one for one in reversed(live) if one.definition.side])
        self.protections = tuple(
            [one for one in live if one.definition.immune or one.definition.resist]
        )
        #: Whether any effect can resist an event or react to one. Those that only tick can't.
        self.reacts = bool(self.protections) or not OWN_TRIGGERS.issuperset(self.listeners)

    def may_change(self, stat: str) -> bool:
        return self.may_change_any_stat or stat in self.changed_stats


def stat_steps(modifiers: Sequence[tuple[Effect, Modifier]]) -> list[StatStep]:
    """One stat's modifiers, as steps in the order of `OPERATIONS`.

    All the `strongest` ones make a single step, and so do all the factors.
    """
    steps: list[StatStep] = []
    groups = _grouped([(one.operation, (effect, one.amount)) for effect, one in modifiers])
    for name in sorted(groups, key=OPERATIONS.index):
        group, operation = groups[name], _OPERATORS[name]
        if name in _COMBINED:
            steps.append((group, operation, _COMBINED[name]))
        else:
            steps += [(effect, operation, amount) for effect, amount in group]
    return steps


def _amounts(group: Sequence[tuple[Effect, Amount]]) -> list[float]:
    """The amounts that apply now. One with a fault is left out."""
    numbers = []
    for effect, amount in group:
        try:
            numbers.append(amount(effect, None))
        except FormulaError as error:
            effect.keep_fault(error)
    return [number for number in numbers if number is not None]


def _best_and_worst(group: Sequence[tuple[Effect, Amount]], other: None) -> float:
    amounts = [0, *_amounts(group)]
    return max(amounts) + min(amounts)


def _product(group: Sequence[tuple[Effect, Amount]], other: None) -> float:
    product: float = 1
    for factor in _amounts(group):
        product = bounded(product * factor)
    return product


_COMBINED: dict[str, Callable[[Any, None], float]] = {
    "strongest": _best_and_worst,
    "multiply": _product,
}
_OPERATORS: dict[str, Callable[[float, float], float]] = {
    "add": operator.add,
    "strongest": operator.add,
    "multiply": operator.mul,
    "set": lambda old, new: new,
    "floor": max,
    "cap": min,
}


@lru_cache(maxsize=256)
def _union(*sets: frozenset[str]) -> frozenset[str]:
    """Cached, so that creatures with the same effects share one set."""
    return frozenset().union(*sets)


def _grouped(pairs: list[tuple[str, T]]) -> Mapping[str, Sequence[T]]:
    groups: dict[str, list[T]] = {}
    for name, member in pairs:
        groups.setdefault(name, []).append(member)
    return groups or _NOTHING
