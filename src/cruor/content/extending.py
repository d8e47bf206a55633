"""Checks what a game's Python declares, and builds its `Extensions`."""

import inspect
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any

from cruor.content.actions.lists import OPTIONS, VERBS
from cruor.content.actions.own import own_verb
from cruor.content.extensions import Clash, Extensions
from cruor.content.formula_names import BUILT_IN_NAMES
from cruor.content.signatures import DeclarationError, OwnFunction, read_function
from cruor.content.site import GLOBAL_PARTIES
from cruor.rules.bundled import STAT_DEFAULTS
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.effect import Effect
from cruor.rules.events import TRIGGERS
from cruor.rules.triggers import OwnTrigger

_Text = tuple[str, tuple[str, tuple[str, ...]]]


def extensions_of(
    game: str,
    effect_classes: Sequence[type[Effect]],
    actions: Sequence[Callable[..., Any]],
    triggers: Sequence[OwnTrigger],
    functions: Sequence[Callable[..., Any]],
) -> Extensions:
    """Raises DeclarationError."""
    for one in listed("effect_classes", effect_classes):
        if not (inspect.isclass(one) and issubclass(one, Effect)):
            raise DeclarationError(f"effect_classes takes subclasses of Effect, not {one!r}")
    for one in listed("triggers", triggers):
        if not isinstance(one, OwnTrigger):
            raise DeclarationError(f"triggers takes instances of Trigger, not {one!r}")
    verbs = [read_function("action", one, "call") for one in listed("actions", actions)]
    formulas = [read_function("function", one) for one in listed("functions", functions)]
    for function in formulas:
        function.check_types((int, float, Creature, Context), takes_shapes=False)
    taken = [*BUILT_IN_NAMES, *STAT_DEFAULTS, *GLOBAL_PARTIES]
    clashes = (
        *clashes_of("action", [one.name for one in verbs], [*VERBS, *OPTIONS]),
        *clashes_of("trigger", [one.written_name for one in triggers], TRIGGERS),
        *clashes_of("function", [one.name for one in formulas], taken),
    )
    return Extensions(
        game,
        tuple(effect_classes),
        {one.name: own_verb(one) for one in verbs},
        {one.written_name: one for one in triggers},
        {one.name: one for one in formulas},
        clashes=clashes,
        texts=dict(_sentences(verbs, triggers, formulas)),
    )


def listed(member: str, things: object) -> Sequence[Any]:
    """Catches `actions = (push)`, which lacks its comma."""
    if not isinstance(things, tuple | list):
        raise DeclarationError(f"{member} must be a tuple, as in {member} = (one,)")
    return things


def clashes_of(role: str, names: Sequence[str], taken: Collection[str]) -> Iterator[Clash]:
    """Yields a clash for each name that Cruor has too. Raises DeclarationError for a repeat."""
    for name in names:
        if name in taken:
            problem = f"the game's {role} '{name}' hides Cruor's '{name}'"
            yield Clash(name, problem, "To use both, rename the game's.")
        if names.count(name) > 1:
            raise DeclarationError(f"there are two of the {role} '{name}'")


def as_text(doc: str) -> str:
    """Turns a docstring into a template with no placeholders and no full stop."""
    return doc.rstrip(".").replace("{", "{{").replace("}", "}}").replace("`", "")


def _sentences(
    actions: Iterable[OwnFunction], triggers: Iterable[OwnTrigger], functions: Iterable[OwnFunction]
) -> Iterator[_Text]:
    def clause(doc: str, notes: Iterable[str] = ()) -> str:
        words, note = as_text(doc), ", ".join(notes)
        return words[:1].lower() + words[1:] + (f" ({note})" if note else "")

    def shown(function: OwnFunction) -> dict[str, str]:
        names = (one.name for one in function.written)
        return {name: f"{name.replace('_', ' ')}: {{{name}}}" for name in names}

    for action in actions:
        words = clause(action.doc, ["target: {name}", *shown(action).values()])
        yield f"explain.does.own.{action.name}", (words, ("name", "bearer", *shown(action)))
    for trigger in triggers:
        yield f"explain.when.own.{trigger.written_name}", (clause(trigger.doc), ("name",))
    for function in functions:
        words = clause(function.doc, shown(function).values())
        yield f"explain.function.own.{function.name}", (words, (*shown(function),))
