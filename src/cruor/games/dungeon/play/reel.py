"""What the hero saw move during one command. It is no part of the run, and is never saved."""

from dataclasses import dataclass
from typing import TypeAlias

from cruor.rules.creature import Creature
from cruor.rules.flights.flight import Flight
from cruor.rules.places import Cell

#: More than anyone would sit through.
LONGEST_REEL = 200


@dataclass(frozen=True, slots=True)
class SeenStep:
    creature: Creature
    step: Cell


@dataclass(frozen=True, slots=True)
class SeenFlight:
    flight: Flight
    #: Those of its cells that were in view.
    in_view: frozenset[Cell]
    #: Those whom the hero saw as it began, and where.
    company: dict[Creature, Cell]


Reel: TypeAlias = list[SeenStep | SeenFlight]
