"""Which of a shooter's steps is drawn as a small jump. It never turns the shooter."""

from dataclasses import dataclass

from cruor.rules.flights.facing import COMPASS
from cruor.rules.flights.flight import Flight
from cruor.rules.places import Cell


@dataclass(slots=True)
class Gait:
    """One creature's steps and shots, as whoever draws it is told of them."""

    #: Its real heading: the way that it last stepped.
    heading: Cell | None = None
    _has_just_stepped: bool = False
    _owes_hop: bool = False

    def step(self, step: Cell) -> bool:
        """Answers whether this step, coming just after a shot, is a hop."""
        is_hop = self._owes_hop
        self.heading, self._has_just_stepped, self._owes_hop = step, not is_hop, False
        return is_hop

    def shoot(self, flight: Flight) -> bool:
        """Answers whether the step that came just before this shot is a hop."""
        pose = flight.pose
        is_due = flight.projectile.hop and pose is not None and COMPASS[pose] != self.heading
        is_hop = is_due and self._has_just_stepped
        self._has_just_stepped, self._owes_hop = False, is_due and not is_hop
        return is_hop

    def settle(self) -> None:
        """Its last step has been drawn, so only a later one can be a hop."""
        self._has_just_stepped = False

    def stand(self) -> None:
        """A turn has passed with neither a step nor a shot."""
        self._has_just_stepped = self._owes_hop = False
