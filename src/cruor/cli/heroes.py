"""Which class the hero has."""

from collections.abc import Sequence

from cruor.cli.failure import WrongCallError
from cruor.rules.errors import suggest


def choose_hero(asked: str | None, known: Sequence[str]) -> str | None:
    """The one asked for, or else the game's first. A game may have none."""
    if asked is not None and asked not in known:
        raise WrongCallError(f"unknown class '{asked}'. {suggest(asked, known)}")
    return asked or next(iter(known), None)
