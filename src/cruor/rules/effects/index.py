"""A creature's effects, sorted by what they answer, so that each question meets only its own."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cruor.rules.effects.definition import Modifier
    from cruor.rules.effects.effect import Effect


class EffectIndex:
    """Made anew whenever an effect comes or goes, so a loop over an old one is never disturbed."""

    __slots__ = (
        "class_modifiers", "flagged", "listeners", "modifiers", "outreach", "pausers",
        "restraining", "tick_order", "turncoats", "wards",
    )  # fmt: skip

    def __init__(self, effects: Iterable[Effect] = ()) -> None:
        live = [effect for effect in effects if not effect.has_ended]
        self.tick_order = sorted(live, key=lambda effect: -effect.definition.priority)
        self.listeners: dict[str, list[Effect]] = {}
        for effect in self.tick_order:
            for trigger in effect.definition.triggers:
                self.listeners.setdefault(trigger, []).append(effect)

        self.modifiers: dict[str, list[tuple[Effect, Modifier]]] = {}
        self.flagged: dict[str, list[Effect]] = {}
        for effect in live:
            for stat, modifiers in effect.definition.modifiers.items():
                self.modifiers.setdefault(stat, []).extend((effect, one) for one in modifiers)
            for flag in effect.definition.flags:
                self.flagged.setdefault(flag, []).append(effect)

        self.class_modifiers = [one for one in live if one.definition.class_modifies]
        self.restraining = [one for one in live if one.definition.restricts]
        self.pausers = [one for one in live if one.definition.pauses]
        self.turncoats = [one for one in live if one.definition.side]
        self.wards = [one for one in live if one.definition.immune or one.definition.resist]
        self.outreach = [
            one for one in live if one.from_aura or one.definition.watches or one.definition.auras
        ]
