"""What happens when a dose meets an effect that is already there, and which is the stronger."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from cruor.rules.creature import Creature
from cruor.rules.effect import Effect, EffectDefinition
from cruor.rules.limits import FOREVER


def _refresh(held: Effect, dose: Effect) -> None:
    held.put("turns", max(held.turns, dose.turns))
    held.put("power", max(held.power, dose.power))


def _stack(held: Effect, dose: Effect) -> None:
    _refresh(held, dose)
    held.put("stacks", held.stacks + dose.stacks)


def _extend(held: Effect, dose: Effect) -> None:
    # Adding finite durations must never make an endless one.
    total = min(held.turns + dose.turns, FOREVER - 1)
    _refresh(held, dose)
    held.put("turns", max(held.turns, total))


def _replace(held: Effect, dose: Effect) -> None:
    held.turns, held.power, held.stacks = dose.turns, dose.power, dose.stacks
    held.variables = dict(dose.variables)
    held.source = dose.source
    held.age, held.has_ticked = 0, False


def _leave(held: Effect, dose: Effect) -> None:
    """The effect's own `on_repeat` does the work."""


#: How each rule merges a dose. With `ignore` and `separate`, doses never merge.
MERGES: dict[str, Callable[[Effect, Effect], None]] = {
    "refresh": _refresh,
    "stack": _stack,
    "extend": _extend,
    "replace": _replace,
    "custom": _leave,
}
STACKING_RULES = (*MERGES, "ignore", "separate")


def counterpart(dose: Effect, held: Iterable[Effect]) -> Effect | None:
    """The copy that a dose meets, or None if it becomes a copy of its own.

    An aura's copy takes no part in stacking: it neither meets a dose nor is met by one. An item's
    effects meet only the doses that are given to that item.
    """
    if dose.from_aura or dose.stacking == "separate":
        return None
    one_per = dose.definition.one_per
    for copy in held:
        if copy.id != dose.id or copy.item is not dose.item:
            continue
        if one_per is None:
            return copy
        if isinstance(one_per, str):
            if copy.source is dose.source:
                return copy
        elif copy.read(one_per) == dose.read(one_per):
            return copy
    return None


class Strength(NamedTuple):
    """How strong a dose is, for comparing an aura with other sources, field by field."""

    total: int
    power: int
    stacks: int


def strength(power: int, stacks: int) -> Strength:
    return Strength(power * stacks, power, stacks)


def strength_of_doses(definition: EffectDefinition, target: Creature) -> Strength | None:
    """The combined strength of an effect's ordinary doses, or None if there are none."""
    each = [strength(one.power, one.stacks) for one in target.index.doses.get(definition.id, ())]
    if len(each) > 1 and definition.copies_add_up:
        return max(each)._replace(total=sum(one.total for one in each))
    return max(each, default=None)
