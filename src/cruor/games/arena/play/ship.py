"""A ship: its pilot, the pilot's senses and orders, its movement, and its shots."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache

from cruor.content.scripts import compile_script
from cruor.content.yaml.errors import Faults, Source
from cruor.games.arena.play.geometry import along, bearing, first_touch, nearest, wrapped
from cruor.games.arena.schema import LONGEST_SHARE, MAX_SHOTS, PILOT, Arena
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.projectiles.bodies import Body
from cruor.rules.projectiles.geometry import length_of
from cruor.rules.projectiles.projectile import Projectile
from cruor.rules.scope import Scope, run_actions
from cruor.script.program import Script

#: The letter that represents each ship on the screen.
LETTERS = "AB"
_UNSEEN = False, 0.0, 0.0
#: Sums are rounded to this many decimal places, so that adding 0.02 250 times gives exactly 5.
_PLACES = 9


@dataclass(frozen=True, slots=True)
class Pilot:
    name: str
    text: str
    script: Script = field(compare=False, repr=False)


def compile_pilot(name: str, source: Source, faults: Faults) -> Pilot | None:
    """Compiles a script. Returns None if it has faults other than warnings."""
    script = compile_script(source, PILOT, faults)
    return None if script is None else Pilot(name, source.text, script)


@lru_cache(maxsize=64)
def pilot_from_text(name: str, text: str) -> Pilot:
    """Compiles a script that is expected to be valid. Raises ValueError if it isn't."""
    faults = Faults()
    pilot = compile_pilot(name, Source(name, text), faults)
    if pilot is None:
        raise ValueError(f"the pilot has a fault: {faults.errors[0].headline}")
    return pilot


class Ship(Creature):
    """A ship, whose shield is its HP.

    Orders accumulate while its pilot's script runs, and `obey` then carries them out.
    """

    def __init__(self, number: int, arena: Arena, ctx: Context) -> None:
        super().__init__(LETTERS[number], arena.ship.hp, arena.ship.stats, id=number)
        #: 0 or 1. The player flies 0.
        self.number = number
        self.arena, self._ctx = arena, ctx
        self.pilot: Pilot | None = None
        self.variables: dict[str, float] = {}
        self.points = self.shots_fired = self.hits = 0

        self.x = self.y = self.direction = self.speed = 0.0
        #: How far it has moved in this cycle.
        self.dx = self.dy = 0.0
        #: The cycles until it can fire again.
        self.reload = 0
        self.shots_in_flight = 0

        self.energy = self.hp
        self.enemy_visible = False
        self.enemy_angle = self.enemy_distance = 0.0
        self._impulse = self._turning = 0.0
        self.is_firing = False

    def take_pilot(self, pilot: Pilot) -> None:
        """Replaces the pilot. Variables that both scripts have keep their values."""
        self.pilot, self.name = pilot, pilot.name
        self.variables = {name: self.variables.get(name, 0.0) for name in pilot.script.variables}

    def look(self, enemy: Ship) -> None:
        """Updates the senses that the script reads in this cycle."""
        self.energy = self.hp
        self.enemy_visible, self.enemy_angle, self.enemy_distance = self.sighting(enemy)

    def sighting(self, enemy: Ship) -> tuple[bool, float, float]:
        """Returns whether it sees the enemy and, if so, at what angle and distance."""
        size = self.arena.size
        dx, dy = nearest(enemy.x - self.x, size), nearest(enemy.y - self.y, size)
        distance = length_of(dx, dy)
        if distance > self.stat("sight") or enemy.has_flag("unseen"):
            return _UNSEEN
        angle = round(nearest(bearing(dx, dy) - self.direction, 360), _PLACES) if distance else 0.0
        return (True, angle, distance) if 2 * abs(angle) <= self.arena.ship.view else _UNSEEN

    def faster(self, impulse: float = 1) -> None:
        self._impulse += impulse

    def slower(self, impulse: float = 1) -> None:
        self._impulse -= impulse

    def right(self, amount: float = 1) -> None:
        self._turning += amount

    def left(self, amount: float = 1) -> None:
        self._turning -= amount

    def fire(self) -> int:
        if self.reload or self.shots_in_flight >= MAX_SHOTS or self.has_flag("cannot_attack"):
            return 0
        self.reload, self.is_firing = self.arena.ship.reload, True
        return 1

    def rift(self) -> int:
        if self.has_flag("cannot_cast"):
            return 0
        run_actions(self.arena.ship.on_rift, Scope(self._ctx, self.arena, self, self), "on_rift")
        return 1

    def obey(self) -> None:
        """Applies the turn and thrust orders within the ship's limits, and computes its move."""
        kind = self.arena.ship
        if self._turning:
            turn = _clamped(self._turning * kind.turn, kind.most_turn / (1 + self.speed))
            self.direction = round(self.direction + turn, _PLACES) % 360
        if self._impulse:
            speed = self.speed + _clamped(self._impulse * kind.thrust, kind.most_thrust)
            self.speed = max(0.0, min(round(speed, _PLACES), float(kind.top_speed)))
        self._impulse = self._turning = 0
        if self.reload:
            self.reload -= 1
        self.dx, self.dy = along(self.direction, self.stride)

    @property
    def stride(self) -> float:
        """The distance that it covers in a cycle, with effects applied."""
        if not self.speed or self.has_flag("cannot_move"):
            return 0
        return min(self.speed * self.stat("speed") / 100, self.arena.size * LONGEST_SHARE)

    def move(self) -> None:
        size = self.arena.size
        self.x, self.y = wrapped(self.x + self.dx, size), wrapped(self.y + self.dy, size)

    @property
    def gun_wait(self) -> int:
        """The expected cycles until it can fire, counting the reload and effects that bar it."""
        barring = self.index.flagged["cannot_attack"] if self.has_flag("cannot_attack") else []
        return max([self.reload, *(effect.turns for effect in barring)])


def _clamped(change: float, most: float) -> float:
    return most if change > most else -most if change < -most else change


@dataclass(slots=True)
class Shot:
    owner: Ship
    body: Body

    @classmethod
    def fired_by(cls, ship: Ship, projectile: Projectile) -> Shot:
        kind = ship.arena.shot
        dx, dy = along(ship.direction, kind.speed)
        return cls(ship, Body(projectile, ship.x, ship.y, dx, dy, kind.range))

    def fly(self, target: Ship) -> float | None:
        """Moves by one cycle. Returns the fraction of the cycle at which it hits, or None.

        Both the shot's and the ship's moves are swept, so neither can jump over the other.
        `Body.step` isn't used, because it assumes that targets stand still.
        """
        body, size = self.body, target.arena.size
        speed = length_of(body.dx, body.dy)
        lasts = min((body.reach - body.travelled) / speed, 1)
        dx, dy = body.dx - target.dx, body.dy - target.dy
        # Choose the shorter way round the field by the positions halfway through the cycle.
        x = nearest(body.x - target.x + dx / 2, size) - dx / 2
        y = nearest(body.y - target.y + dy / 2, size) - dy / 2
        touch = first_touch(x, y, dx, dy, target.arena.ship.radius)
        hit = touch if touch is not None and touch <= lasts else None

        share = lasts if hit is None else hit
        body.x = wrapped(body.x + body.dx * share, size)
        body.y = wrapped(body.y + body.dy * share, size)
        body.travelled += speed * share
        return hit
