"""The work of reading a creature's stats, flags and resistances.

They are read with no context, so a read can't be counted as it happens. Its worst case is worked
out from the definitions instead. That is its weight: whatever acts on the creature is charged it,
and a dose that would take it past `MAX_WEIGHT` is refused. It depends only on the list of effects,
so drawing the screen can't change what a run is charged.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, Protocol

from cruor.rules.limits import MAX_CHAIN_DEPTH, MAX_WEIGHT, TERMS_A_STEP
from cruor.rules.tags import ANY

#: Looking through this many effects takes as long as one term.
_EFFECTS_A_TERM = 3
#: For each of these, the other stats that are read to compute it.
_MADE_FROM = {"accuracy": ("agility", "max_hp"), "wounded": ("max_hp",)}


class Read(NamedTuple):
    """A term that runs other formulas."""

    #: A stat, a flag, `grade`, `wounded`, or a resistance such as `resistance(fire)`.
    name: str
    is_of_bearer: bool


class Cost(NamedTuple):
    """The work of one formula."""

    terms: int = 1
    #: How many of its terms look through a creature's effects.
    scans: int = 0
    reads: tuple[Read, ...] = ()


class Costed(Protocol):
    """The part of `EffectDefinition` that its weight depends on."""

    @property
    def costs(self) -> tuple[tuple[str, Cost], ...]: ...

    @property
    def modifiers(self) -> Mapping[str, object]: ...


@lru_cache(maxsize=256)
def weight_of(*definitions: Costed) -> int:
    """The steps that it takes to read, once each, all that these effects change.

    It stops counting soon after `MAX_WEIGHT`. It assumes that a source or an opponent has the
    bearer's effects, and that their formulas don't read the bearer's stats again.
    """
    terms: Counter[str] = Counter()
    reads: dict[str, Counter[Read]] = {}
    for definition, copies in Counter(definitions).items():
        for name, cost in definition.costs:
            terms[name] += copies * (cost.terms + cost.scans * len(definitions) // _EFFECTS_A_TERM)
            for read in cost.reads:
                for part in sorted(_parts_of(read.name)):
                    # Each effect has a grade of its own, so one read doesn't run every copy's.
                    count = 1 if part == "grade" else copies
                    reads.setdefault(name, Counter())[Read(part, read.is_of_bearer)] += count
    stats = {stat for definition in definitions for stat in definition.modifiers}
    total = 0
    waiting: list[tuple[tuple[str, ...], int]] = [((name,), 1) for name in terms]
    while waiting and total // TERMS_A_STEP <= MAX_WEIGHT:
        path, times = waiting.pop()
        total += times * terms[path[-1]]
        for (name, is_of_bearer), count in reads.get(path[-1], {}).items():
            # A stat that is being read is seen without its modifiers.
            is_cut = name in path and (name in stats or not is_of_bearer)
            if terms[name] and len(path) < MAX_CHAIN_DEPTH and not is_cut:
                waiting.append(((*path, name), times * count))
    return total // TERMS_A_STEP


def _parts_of(name: str) -> set[str]:
    if name.startswith("resistance("):
        return {name, f"resistance({ANY})"}
    return {name, *_MADE_FROM.get(name, ())}
