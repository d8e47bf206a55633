"""A creature's effects, sorted by what they answer, so that each question meets only its own."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

from cruor.rules.read_costs import weight_of
from cruor.rules.tags import ANY

if TYPE_CHECKING:
    from cruor.rules.effect import Effect

T = TypeVar("T")
#: Most of an index is empty. Sharing what is keeps a crowd of creatures small, and so quick.
_NOTHING: Mapping[str, Any] = {}


class EffectIndex:
    """Made anew whenever an effect comes or goes, so a loop over an old one is never disturbed."""

    __slots__ = (
        "addends",
        "area_effects",
        "changed_stats",
        "class_modifiers",
        "converters",
        "doses",
        "flagged",
        "listeners",
        "may_change_any_stat",
        "modifiers",
        "other_modifiers",
        "pausers",
        "protections",
        "restraining",
        "side_changers",
        "suppressed",
        "tick_order",
        "weight",
    )  # fmt: skip

    def __init__(self, effects: Iterable[Effect] = ()) -> None:
        live = [effect for effect in effects if not effect.has_ended]
        self.tick_order = sorted(live, key=lambda effect: -effect.definition.priority)
        #: The steps of work in reading all its stats, flags and resistances.
        self.weight = weight_of(*[one.definition for one in live])
        self.area_effects = tuple(
            [one for one in live if one.from_aura or one.definition.watches or one.definition.auras]
        )
        #: The effects that no aura gave, by id.
        self.doses = _grouped([(one.id, one) for one in live if not one.from_aura])
        #: The ordinary doses of what an aura gives. They are left out of all that follows.
        self.suppressed: tuple[Effect, ...] = ()
        acting = self.tick_order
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
        #: The same modifiers in two parts: those that simply add, as most do, and the rest.
        self.addends = _grouped(
            [(stat, (effect, one.addend)) for stat, (effect, one) in changes if one.addend]
        )
        self.other_modifiers = _grouped(
            [(stat, (effect, one)) for stat, (effect, one) in changes if not one.addend]
        )

        self.class_modifiers = tuple([one for one in live if one.definition.class_modifies])
        self.restraining = tuple([one for one in live if one.definition.restricts])
        self.pausers = tuple([one for one in live if one.definition.pauses])
        self.converters = tuple([one for one in acting if one.definition.converts])
        #: Newest first.
        self.side_changers = tuple([one for one in reversed(live) if one.definition.side])
        self.protections = tuple(
            [one for one in live if one.definition.immune or one.definition.resist]
        )


@lru_cache(maxsize=256)
def _union(*sets: frozenset[str]) -> frozenset[str]:
    """Creatures with like effects share one set."""
    return frozenset().union(*sets)


def _grouped(pairs: list[tuple[str, T]]) -> Mapping[str, Sequence[T]]:
    groups: dict[str, list[T]] = {}
    for name, member in pairs:
        groups.setdefault(name, []).append(member)
    return groups or _NOTHING
