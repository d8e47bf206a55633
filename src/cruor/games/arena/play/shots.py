"""Shots in flight, and what they meet."""

from dataclasses import dataclass

from cruor.games.arena.play.geometry import along, first_touch, nearest, wrapped
from cruor.games.arena.play.ship import Ship
from cruor.rules.flights.bodies import Body
from cruor.rules.flights.geometry import length_of
from cruor.rules.flights.projectile import Projectile


@dataclass(slots=True)
class Shot:
    owner: Ship
    body: Body

    @classmethod
    def fired_by(cls, ship: Ship, projectile: Projectile) -> "Shot":
        kind = ship.arena.shot
        dx, dy = along(ship.direction, kind.speed)
        return cls(ship, Body(projectile, ship.x, ship.y, dx, dy, kind.range))

    def fly(self, target: Ship) -> float | None:
        """Move on by a cycle. If it hits the ship, answers after what share of the cycle.

        Both are followed along their whole moves, so that neither can jump over the other. That
        takes the place of `Body.step`, whose cells are for targets that stand still.
        """
        body, size = self.body, target.arena.size
        speed = length_of(body.dx, body.dy)
        lasts = min((body.reach - body.travelled) / speed, 1)
        dx, dy = body.dx - target.dx, body.dy - target.dy
        # Which way round the field is the nearer is judged halfway through the cycle.
        x = nearest(body.x - target.x + dx / 2, size) - dx / 2
        y = nearest(body.y - target.y + dy / 2, size) - dy / 2
        touch = first_touch(x, y, dx, dy, target.arena.ship.radius)
        hit = touch if touch is not None and touch <= lasts else None

        share = lasts if hit is None else hit
        body.x = wrapped(body.x + body.dx * share, size)
        body.y = wrapped(body.y + body.dy * share, size)
        body.travelled += speed * share
        return hit
