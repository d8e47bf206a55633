"""A shot in a real-time game: a body that the rules move each step."""

from __future__ import annotations

import math
from dataclasses import dataclass

from cruor.rules.flights.geometry import Line, altitude
from cruor.rules.flights.projectile import Projectile
from cruor.rules.limits import snap
from cruor.rules.places import Cell

Point = tuple[float, float]


@dataclass(slots=True)
class Body:
    """Every field but the projectile is a number. A game whose field wraps can set `x` and `y`."""

    projectile: Projectile
    x: float
    y: float
    #: How far it goes in one step, along each axis.
    dx: float
    dy: float
    #: How far it goes in all, and has gone.
    reach: float
    travelled: float = 0
    #: The move's own arc.
    arc: int = 0

    @classmethod
    def aimed(
        cls, projectile: Projectile, origin: Point, aim: Point, speed: float, reach: float
    ) -> Body:
        gap = math.dist(origin, aim)
        if not gap or speed <= 0 or reach <= 0:
            raise ValueError("a body needs an aim apart from its origin, a speed and a reach")
        dx, dy = (speed * (end - start) / gap for start, end in zip(origin, aim, strict=True))
        return cls(projectile, *origin, dx, dy, reach)

    @property
    def cell(self) -> Cell:
        return math.floor(self.x + 0.5), math.floor(self.y + 0.5)

    @property
    def flying(self) -> bool:
        return snap(self.reach - self.travelled) > 0

    @property
    def glyph(self) -> str:
        return self.projectile.glyph(snap(self.dx), snap(self.dy))

    @property
    def altitude(self) -> int:
        return altitude(self.travelled / self.reach, self.projectile.strength(self.arc))

    def step(self) -> list[Cell]:
        """Move on, and answer every cell entered, so that a fast shot passes through nothing."""
        speed, before = math.hypot(self.dx, self.dy), self.cell
        if not self.flying or not speed:
            return []
        share = min(1, snap((self.reach - self.travelled) / speed))
        self.x += self.dx * share
        self.y += self.dy * share
        self.travelled += speed * share
        return Line(before, self.cell).cells()
