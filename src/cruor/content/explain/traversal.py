"""Walks action lists and syntax trees, and compiles parts of formulas."""

from collections.abc import Iterator
from typing import Any

from cruor.content.formula_names import RuleNames, helpers_at
from cruor.content.provenance import Parsed, ParsedAction, source_of
from cruor.rules.scope import Actions, Formula
from cruor.script.compiler import Compiler
from cruor.script.syntax import Binary, Expression, Name, Unary


def parsed_actions(actions: Actions | None) -> list[ParsedAction]:
    """Returns the parsed actions behind a compiled action list."""
    return [source_of(action) for action in source_of(actions) or ()]


def is_actions(value: object) -> bool:
    return isinstance(source_of(value), tuple)


def parts_of(value: Any) -> Iterator[Any]:
    """Yields every value inside nested dicts and tuples."""
    if isinstance(value, dict | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from parts_of(part)
    else:
        yield value


def paths_in(actions: Actions | None) -> tuple[tuple[ParsedAction, ...], ...]:
    """Returns the path to every action at any depth: its enclosing actions, and then itself."""
    if not is_actions(actions):
        return ()
    # They are kept on the function, as its source is. A search for cures reads every list.
    kept: dict[str, tuple[tuple[ParsedAction, ...], ...]] = vars(actions)
    if "paths" not in kept:
        kept["paths"] = tuple(
            (action, *rest)
            for action in parsed_actions(actions)
            for rest in ((), *(path for inner in _lists_in(action) for path in paths_in(inner)))
        )
    return kept["paths"]


def names_set_by(action: ParsedAction) -> set[str]:
    """Returns the names that an action, or any action nested in it, assigns with `set`."""
    names = set(map(source_of, action.value)) if action.verb == "set" else set()
    if "item.upgrade" in names:
        names.add("item.base_upgrade")
    return names.union(
        *(names_set_by(one) for inner in _lists_in(action) for one in parsed_actions(inner))
    )


def _lists_in(action: ParsedAction) -> Iterator[Actions]:
    return filter(is_actions, parts_of((action.value, action.options.get("else"))))


def nodes_in(tree: Expression, *, is_negated: bool = False) -> Iterator[tuple[Expression, bool]]:
    """Yields each node of a formula, with whether it is negated by `not`."""
    yield tree, is_negated
    match tree:
        case Name(arguments=inner):
            pass
        case Binary(left=left, right=right):
            inner = (left, right)
        case Unary(operator=operator, operand=operand):
            inner, is_negated = (operand,), is_negated != (operator == "not")
        case _:
            inner = ()
    for part in inner:
        yield from nodes_in(part, is_negated=is_negated)


def nodes_of(formula: object) -> Iterator[tuple[Expression, bool]]:
    """Like `nodes_in`, for a compiled formula. A plain number, or None, has no nodes."""
    if parsed := source_of(formula):
        yield from nodes_in(parsed.tree)


def compiled(part: Parsed) -> Formula:
    """Compiles a part of an already loaded formula as a formula of its own."""
    compiler = Compiler(RuleNames(part.site, is_reading=False))
    return compiler.function(part.tree, "s", "", helpers_at(part.site))
