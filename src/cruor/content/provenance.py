"""Links each compiled formula and action to its parsed source, for `explain` to describe.

The source is an attribute of the function itself, so it adds nothing to the cost of a call.
"""

from typing import Any, TypeVar

from msgspec import Struct

from cruor.content.site import Site
from cruor.script.syntax import Expression

F = TypeVar("F")


class Parsed(Struct, frozen=True):
    """A formula's syntax tree, with the site that defines its names."""

    tree: Expression
    site: Site


class ParsedAction(Struct, frozen=True, eq=False):
    """One action of a list: its verb, the verb's value, and its options, such as `if`."""

    verb: str
    value: Any
    options: dict[str, Any]
    site: Site


def made_from(source: object, function: F) -> F:
    """Attaches `source` to a function, and returns the function."""
    vars(function)["source"] = source
    return function


def source_of(function: object) -> Any:
    """Returns what `made_from` attached, or None, as for a formula that is a plain number."""
    return getattr(function, "source", None)
