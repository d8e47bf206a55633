"""Clauses with others under them, and how they become sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Point:
    words: str
    under: tuple["Point", ...] = ()
    #: Whether it starts with a heading that has run on into it: "each turn, ...".
    is_headed: bool = False


class Sentence(NamedTuple):
    #: How many sentences it stands under.
    depth: int
    words: str


def sentences(points: Iterable[Point], depth: int = 0) -> Iterator[Sentence]:
    for point in points:
        yield Sentence(depth, capitalised(point.words) + (":" if point.under else "."))
        yield from sentences(point.under, depth + 1)


def capitalised(words: str) -> str:
    """Its first letter, which may follow a quotation mark."""
    first = int(not words[:1].isalnum())
    return words[: first + 1].upper() + words[first + 1 :]
