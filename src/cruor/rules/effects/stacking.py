"""What happens when a dose meets an effect that is already there."""

from collections.abc import Callable

from cruor.rules.effects.effect import Effect
from cruor.rules.limits import FOREVER


def _refresh(held: Effect, dose: Effect) -> None:
    held.put("turns", max(held.turns, dose.turns))
    held.put("power", max(held.power, dose.power))


def _stack(held: Effect, dose: Effect) -> None:
    _refresh(held, dose)
    held.put("stacks", held.stacks + dose.stacks)


def _extend(held: Effect, dose: Effect) -> None:
    # A great deal of time is still not for ever.
    total = min(held.turns + dose.turns, FOREVER - 1)
    _refresh(held, dose)
    held.put("turns", max(held.turns, total))


def _replace(held: Effect, dose: Effect) -> None:
    held.turns, held.power, held.stacks = dose.turns, dose.power, dose.stacks
    held.variables = dict(dose.variables)
    held.source = dose.source
    held.age = 0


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


def counterpart(dose: Effect, held: list[Effect]) -> Effect | None:
    """The copy that a dose meets, or None if it becomes a copy of its own."""
    one_per = dose.definition.one_per
    for copy in held:
        if copy.id != dose.id or dose.stacking == "separate":
            continue
        if one_per is None:
            return copy
        if isinstance(one_per, str):
            if copy.source is dose.source:
                return copy
        elif copy.read(one_per) == dose.read(one_per):
            return copy
    return None
