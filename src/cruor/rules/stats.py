"""How modifiers change a stat: one order, and one rounding."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cruor.rules.limits import bounded

if TYPE_CHECKING:
    from cruor.rules.effects.definition import Modifier
    from cruor.rules.effects.effect import Effect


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
