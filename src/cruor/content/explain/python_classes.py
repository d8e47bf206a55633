"""Describes an effect that is written as a Python class.

Its stat changes are found by calling `modifier`, which works for any class. Its trigger methods
can't be analysed: the classic effects are described by a table here, and other methods by their
docstrings. One that has none is only named.
"""

import inspect
from collections.abc import Iterator

from cruor.content.explain.formulas import Amounts
from cruor.content.explain.passives import stat_change
from cruor.content.explain.wording import Clause, Wording
from cruor.content.provenance import Parsed
from cruor.content.site import Linker, Site
from cruor.content.yaml.errors import Faults
from cruor.rules import bundled
from cruor.rules.classic_effects import (
    CLASSIC_EFFECTS,
    BleedEffect,
    ChillEffect,
    PoisonEffect,
    RageEffect,
    ShieldEffect,
)
from cruor.rules.effect import Effect
from cruor.rules.events import written_name
from cruor.script.parser import parse_formula

#: For each method of a classic effect, the equivalent verbs or stats, with their formulas.
_CLASSIC: dict[object, dict[str, str]] = {
    BleedEffect.on_turn: {"damage": "stacks * power", "blood": "stacks * power"},
    PoisonEffect.on_turn: {"damage": "stacks * power"},
    RageEffect.modifier: {"strength": "power", "defense": "-defense_lost"},
    ShieldEffect.modifier: {"defense": "power"},
    ChillEffect.modifier: {"agility": "-agility_lost * stacks"},
}


def trigger_clauses(dose: Effect, trigger: str, wording: Wording) -> Iterator[Clause]:
    name = written_name(trigger)
    method = getattr(type(dose), name, None)
    if trigger not in dose.definition.methods or method is getattr(Effect, name, None):
        return
    if method in _CLASSIC:
        for verb, formula in _CLASSIC[method].items():
            amounts = Amounts(wording)
            words = wording(f"does.{verb}", n=amounts.of(_parsed(formula, dose, wording)))
            yield Clause(amounts.noted(words))
    elif doc := _first_paragraph(method.__doc__).rstrip("."):
        yield Clause(doc[:1].lower() + doc[1:])
    else:
        yield Clause(wording("class.runs", what=f"{type(dose).__name__}.{name}"))


def modifier_clauses(dose: Effect, wording: Wording) -> Iterator[Clause]:
    if not dose.definition.class_modifies:
        return
    formulas = _CLASSIC.get(type(dose).modifier)
    if formulas is not None:
        for stat, formula in formulas.items():
            yield Clause(stat_change(stat, "add", _parsed(formula, dose, wording), wording))
        return
    for stat, amount in _current_modifiers(dose, wording).items():
        yield Clause(wording("class.for_now", rest=stat_change(stat, "add", None, wording, amount)))
    yield Clause(wording("class.modifies", what=f"{type(dose).__name__}.modifier"))


def class_description(dose: Effect) -> str:
    """Returns the first paragraph of the class's docstring, unless it is a bundled class."""
    is_own = type(dose) not in (Effect, *CLASSIC_EFFECTS)
    return _first_paragraph(type(dose).__doc__) if is_own else ""


def _first_paragraph(doc: str | None) -> str:
    return " ".join(inspect.cleandoc(doc or "").partition("\n\n")[0].split())


def _current_modifiers(dose: Effect, wording: Wording) -> dict[str, float]:
    stats = (*bundled.STAT_DEFAULTS, *wording.content.stats)
    try:
        return {stat: amount for stat in stats if (amount := float(dose.modifier(stat)))}
    except Exception:
        # A sample dose was never applied, and the class may rely on `on_apply` having run.
        return {}


def _parsed(formula: str, dose: Effect, wording: Wording) -> Parsed:
    site = Site(Linker(Faults(), wording.content, {}), variables=dose.definition.variables)
    return Parsed(parse_formula(formula), site)
