"""A shot in a real-time game: a body that the rules move each step."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from cruor.rules.events import Trace
from cruor.rules.limits import snap
from cruor.rules.projectiles.geometry import Line, altitude, length_of
from cruor.rules.projectiles.projectile import Projectile
from cruor.rules.scope import Scope, run_actions
from cruor.rules.world import Cell

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature
    from cruor.rules.save import Data

Point = tuple[float, float]
#: A cell on the screen is this many times as tall as it is wide.
CELL_HEIGHT = 2
_NUMBERS = ("x", "y", "dx", "dy", "reach", "travelled", "arc", "cell_height", "creatures")


def cell_at(x: float, y: float) -> Cell:
    return math.floor(x + 0.5), math.floor(y + 0.5)


@lru_cache(maxsize=2048)
def _glyph(projectile: Projectile, dx: float, dy: float) -> str:
    """Cached, because every frame reads it and a shot seldom turns."""
    return projectile.glyph(snap(dx), snap(dy))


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
    #: With CELL_HEIGHT, its speed and reach are in columns, and look the same in every direction.
    cell_height: int = 1
    #: How many creatures it has hit.
    creatures: int = 0

    @classmethod
    def aimed(
        cls,
        projectile: Projectile,
        origin: Point,
        aim: Point,
        speed: float,
        reach: float,
        *,
        cell_height: int = 1,
    ) -> Body:
        across, down = aim[0] - origin[0], aim[1] - origin[1]
        gap = length_of(across, down * cell_height)
        if not gap or speed <= 0 or reach <= 0:
            raise ValueError("a body needs an aim apart from its origin, a speed and a reach")
        dx, dy = speed * across / gap, speed * down / gap
        return cls(projectile, *origin, dx, dy, reach, cell_height=cell_height)

    @property
    def cell(self) -> Cell:
        return cell_at(self.x, self.y)

    @property
    def flying(self) -> bool:
        left = self.reach - self.travelled
        return left > 1 or snap(left) > 0

    @property
    def glyph(self) -> str:
        return _glyph(self.projectile, self.dx, self.dy * self.cell_height)

    @property
    def altitude(self) -> int:
        return altitude(self.travelled / self.reach, self.projectile.strength(self.arc))

    def step(self) -> list[Cell]:
        """Move one step, and return every cell entered, so that a fast shot skips none."""
        speed, before = length_of(self.dx, self.dy * self.cell_height), cell_at(self.x, self.y)
        left = self.reach - self.travelled
        if not speed or (left < speed and not self.flying):
            return []
        share = 1 if left >= speed else snap(left / speed)
        self.x += self.dx * share
        self.y += self.dy * share
        self.travelled += speed * share
        after = cell_at(self.x, self.y)
        # Most steps are short, and a game may have hundreds of bodies.
        if abs(after[0] - before[0]) <= 1 and abs(after[1] - before[1]) <= 1:
            return [] if after == before else [after]
        return Line(before, after).cells()

    def trigger(
        self, name: str, shooter: Creature, ctx: Context, cell: Cell, met: Creature | None = None
    ) -> None:
        """Run one of the projectile's triggers, aimed at whom it has met, or else at the cell."""
        actions = self.projectile.triggers.get(name)
        if actions is None:
            return
        scope = Scope(ctx, self.projectile, shooter, shooter)
        # Formulas and the action `shoot` read only these of a flight.
        scope.flight = SimpleNamespace(
            x=cell[0],
            y=cell[1],
            launch_cell=cell,
            travelled=int(self.travelled),
            creatures=self.creatures,
            objects=0,
            altitude=self.altitude,
            flying=name != "on_land",
        )
        if met is None:
            scope.aim_at(cell)
        else:
            scope.target = met
        ctx.emit(Trace(self.projectile.id, name))
        run_actions(actions, scope, name)

    def to_data(self) -> Data:
        return {
            "projectile": self.projectile.id,
            **{name: getattr(self, name) for name in _NUMBERS},
        }

    @classmethod
    def from_data(cls, data: Data, projectile: Projectile) -> Body:
        """`projectile` is the current definition of the one that the data names."""
        return cls(projectile, **saved_numbers(data, _NUMBERS))


def numbers_to_data(owner: Any) -> Data:
    """The attributes that its class lists in `NUMBERS`."""
    return {name: getattr(owner, name) for name in owner.NUMBERS}


def saved_numbers(data: Data, names: Iterable[str]) -> Data:
    """The named numbers of a save, checked. Each stays an int or a float, to keep the hash."""
    numbers = {name: data[name] for name in names}
    for name, number in numbers.items():
        if not isinstance(number, int | float) or not math.isfinite(number):
            raise ValueError(f"{name} should be a number, but is {number!r}")
    return numbers
