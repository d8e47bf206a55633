"""The rules' exceptions, and their "did you mean" suggestions."""

from collections.abc import Iterable
from difflib import get_close_matches


class UnknownNameError(KeyError, ValueError):
    """A program asked for an id, a stat or a language that doesn't exist."""

    def __init__(self, kind: str, name: object, known: Iterable[str]) -> None:
        super().__init__(f"unknown {kind} {name!r}. {suggest(str(name), known)}")

    def __str__(self) -> str:
        return str(self.args[0])


class FormulaError(Exception):
    """A mod's formula has no result, as when it divides by zero. Play reports it and goes on."""

    def __init__(self, place: str, problem: str) -> None:
        super().__init__(f"{place}: {problem}")
        self.place = place
        self.problem = problem


def suggest(name: str, known: Iterable[str], *, most_listed: int = 24) -> str:
    """A "did you mean" if one name is near, otherwise the choices."""
    names = sorted(set(known))
    if near := get_close_matches(name.lower()[:64], names, n=1, cutoff=0.65):
        return f"Did you mean '{near[0]}'?"
    if not names:
        return "None is defined."
    more = ", ..." if len(names) > most_listed else "."
    return f"Choose from: {', '.join(names[:most_listed])}{more}"
