"""What each compiled formula and action was made from, so that it can be put into words later.

The note hangs on the function itself, and so calling the function costs no more for it.
"""

from dataclasses import dataclass
from typing import Any, TypeVar

from cruor.content.site import Site
from cruor.script.syntax import Expression

F = TypeVar("F")


@dataclass(frozen=True, slots=True)
class Parsed:
    """A formula, with the place that gives its names their meaning."""

    tree: Expression
    site: Site


@dataclass(frozen=True, slots=True, eq=False)
class ParsedAction:
    """One action of a list: its verb, what the verb's shape read, and the keys beside it."""

    verb: str
    value: Any
    options: dict[str, Any]
    site: Site


def made_from(source: object, function: F) -> F:
    vars(function)["source"] = source
    return function


def source_of(function: object) -> Any:
    """None if there is no note, as on a formula that is just a number."""
    return getattr(function, "source", None)
