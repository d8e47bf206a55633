"""A projectile's flight: the cells that it crosses, and the triggers that fire along them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.events import Event, Trace
from cruor.rules.inventory import Item
from cruor.rules.projectiles.geometry import COMPASS, Line, altitude
from cruor.rules.projectiles.projectile import Projectile, Variable
from cruor.rules.scope import Scope, run_actions
from cruor.rules.world import Cell, distance

#: Each trigger, with the variable whose change fires it.
FLIGHT_TRIGGERS = {
    "on_launch": "flying",
    "on_cell": "travelled",
    "on_creature": "creatures",
    "on_object": "objects",
    "on_land": "flying",
}


@dataclass(frozen=True, slots=True)
class Launch:
    """Who launches a projectile, and with which variables."""

    shooter: Creature
    event: Event | None = None
    #: These override the projectile's own variables.
    variables: Mapping[str, float] = field(default_factory=dict)
    #: The flight's variables that will be read after it has landed.
    asked: frozenset[str] = frozenset()
    #: The item that is thrown, if it is one.
    item: Item | None = None


class Flight:
    """A flight only shows a move and runs triggers. Its seven variables follow the shown path."""

    def __init__(
        self,
        projectile: Projectile,
        line: Line,
        goal: Cell,
        launch: Launch,
        ctx: Context,
        *,
        arc: int = 0,
        rise: int = 0,
    ) -> None:
        """`goal` is where the move ends on the line. `arc` and `rise` are the move's too."""
        self.projectile, self.launch, self._ctx = projectile, launch, ctx
        self.origin, self.goal = line.origin, goal
        self._arc, self._rise = projectile.strength(arc), rise
        travel = line.aim[0] - line.origin[0], line.aim[1] - line.origin[1]
        self.glyph, self.pose = projectile.glyph(*travel), projectile.pose(*travel)
        steps = distance(line.origin, goal)
        self.cells = line.cells(projectile.cells_shown(steps, self._read) if steps else 0)
        self.travelled = self.creatures = self.objects = 0
        self.flying = False
        x, y = self.cells[-1] if self.cells else goal
        span = x - self.origin[0], y - self.origin[1], rise
        #: The milliseconds after which each cell is reached.
        self.times = projectile.times(len(self.cells), span, self._read)

    @property
    def cell(self) -> Cell:
        return self.cells[self.travelled - 1] if self.travelled else self.origin

    @property
    def launch_cell(self) -> Cell | None:
        """Where a shot that this one triggers starts. None if this one went nowhere."""
        if not self.cells:
            return None
        return self.cell if self.flying else self.goal

    @property
    def x(self) -> int:
        return self.cell[0]

    @property
    def y(self) -> int:
        return self.cell[1]

    @property
    def altitude(self) -> int:
        return self.altitude_after(self.travelled)

    def altitude_after(self, cells: int) -> int:
        return altitude(cells / (len(self.cells) or 1), self._arc, self._rise)

    def fly(self) -> None:
        """Go through every cell at once. With no move there are none, and nothing happens."""
        if not self.cells:
            return
        ctx, asked = self._ctx, self.projectile.asked | self.launch.asked
        ctx.emit(self)
        self.flying = True
        self._fire("on_launch")
        for cell in self.cells:
            self.travelled += 1
            self._fire("on_cell")
            if "creatures" in asked and self._creature_met() is not None:
                self.creatures += 1
                self._fire("on_creature")
            if "objects" in asked and ctx.items_on(cell):
                self.objects += 1
                self._fire("on_object")
        self.flying = False
        self._fire("on_land")

    def _creature_met(self) -> Creature | None:
        occupant = self._ctx.world.occupant(self.cell)
        return occupant if occupant is not None and occupant.is_alive else None

    def _fire(self, trigger: str) -> None:
        if actions := self.projectile.triggers.get(trigger):
            shooter = self.launch.shooter
            scope = Scope(self._ctx, self.projectile, shooter, shooter)
            scope.flight = self
            scope.aim_at(self.cell)
            self._ctx.emit(Trace(self.projectile.id, trigger))
            run_actions(actions, scope, trigger)

    def _read(self, variable: Variable) -> float | None:
        name, launch = variable.name, self.launch
        match variable.owner:
            case "projectile":
                return launch.variables.get(name, self.projectile.variables.get(name))
            case "shooter":
                return _of_shooter(launch.shooter, name)
            case "run":
                return self._ctx.run_variables().get(name)
        value = getattr(launch.event, name, None)
        return value if isinstance(value, int | float) else None


def _of_shooter(shooter: Creature, name: str) -> float | None:
    if name in shooter.base_stats:
        return shooter.stat(name)
    if name in ("hp", "mana"):
        return float(getattr(shooter, name))
    return next((one.variables[name] for one in shooter.effects if name in one.variables), None)


@dataclass(slots=True)
class Gait:
    """Tracks one creature's steps and shots, so that a screen knows when to draw a hop."""

    #: Its real heading: the way that it last stepped.
    heading: Cell | None = None
    _has_just_stepped: bool = False
    _owes_hop: bool = False

    def step(self, step: Cell) -> bool:
        """Returns whether this step, coming just after a shot, is a hop."""
        is_hop = self._owes_hop
        self.heading, self._has_just_stepped, self._owes_hop = step, not is_hop, False
        return is_hop

    def shoot(self, flight: Flight) -> bool:
        """Returns whether the step that came just before this shot is a hop."""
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
