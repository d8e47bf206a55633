"""A projectile's options: how its flight looks, how far it is shown, and how long it takes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from cruor.rules.creature import Creature
from cruor.rules.definitions import Colour, ItemKind
from cruor.rules.limits import whole
from cruor.rules.messages import Phrase
from cruor.rules.projectiles.geometry import COMPASS, direction_of
from cruor.rules.scope import Actions
from cruor.rules.shared import Shared
from cruor.rules.world import Cell

MAX_ARC = 1000
MAX_SHOWN = 64
MAX_TIME = 100_000
AXES = ("x", "y", "height")
OWNERS = ("projectile", "shooter", "run", "event")


@dataclass(frozen=True, slots=True)
class Variable:
    #: One of OWNERS.
    owner: str
    name: str


#: Returns None for a variable that can't be read.
Reader: TypeAlias = Callable[[Variable], float | None]


def _value(number: int | Variable, read: Reader) -> int | None:
    value = read(number) if isinstance(number, Variable) else number
    return None if value is None else whole(value)


@dataclass(frozen=True, slots=True)
class Scaling:
    """Time that grows with distance, in milliseconds."""

    cell_time: int | Variable = 100
    increment: int = 4
    axes: tuple[str, ...] = ("x", "y")


@dataclass(frozen=True, slots=True, eq=False)
class Projectile(Shared):
    id: str
    place: str = ""
    tags: frozenset[str] = frozenset()
    #: Clockwise from north, and repeated to make eight.
    glyphs: str = "*"
    colour: Colour = (200, 200, 200)
    facing: bool = True
    directions: str = "eight_diffuse"
    offset: int = 0
    face_target: bool = False
    hop: bool = False
    path: str = "arc"
    arc: int = 50
    overshoot: int | Variable = 0
    always: int | Variable = 0
    time: int = 200
    by_distance: Scaling | None = None
    variables: Mapping[str, float] = field(default_factory=dict)
    triggers: Mapping[str, Actions] = field(default_factory=dict)
    #: The variables of a flight that its triggers read or wait for.
    asked: frozenset[str] = frozenset()

    @property
    def name(self) -> Phrase:
        return Phrase(f"projectile.{self.id}")

    def direction(self, dx: float, dy: float) -> int | None:
        return direction_of(dx, dy, self.directions) if self.facing else None

    def glyph(self, dx: float, dy: float) -> str:
        direction = self.direction(dx, dy)
        turned = 0 if direction is None else (direction + self.offset) % len(COMPASS)
        return self.glyphs[turned % len(self.glyphs)]

    def pose(self, dx: float, dy: float) -> int | None:
        """The direction in which the shooter is drawn as it fires, if it turns for that."""
        return self.direction(dx, dy) if self.face_target else None

    def strength(self, arc_of_move: int = 0) -> int:
        return self.arc if self.path == "arc" else arc_of_move

    def cells_shown(self, true_distance: int, read: Reader) -> int:
        always, overshoot = (
            max(0, min(_value(x, read) or 0, MAX_SHOWN)) for x in (self.always, self.overshoot)
        )
        return always or true_distance + overshoot

    def times(self, cells: int, span: tuple[int, int, int], read: Reader) -> list[float]:
        """When each of the cells is reached, on a path that covers `span` along the three axes."""
        shares = [step / cells for step in range(1, cells + 1)]
        scaling = self.by_distance
        cell_time = None if scaling is None else _value(scaling.cell_time, read)
        if scaling is None or cell_time is None:
            return [self.time * share for share in shares]
        cell_time = max(1, min(cell_time, MAX_TIME))
        far = max((abs(span[AXES.index(axis)]) for axis in scaling.axes), default=0)

        def elapsed(gone: float) -> float:
            done, part = divmod(gone, 1)
            return gone * cell_time + scaling.increment * done * ((done - 1) / 2 + part)

        return [elapsed(far * step / cells) for step in range(1, cells + 1)]


@dataclass(frozen=True, slots=True)
class Load:
    """One of the things that a move takes: a creature, or some items that lie on a cell."""

    thing: Creature | ItemKind
    origin: Cell
    count: int = 1
    #: Its flight, if it has one.
    projectile: Projectile | None = None


@dataclass(frozen=True, slots=True)
class Transfer:
    loads: tuple[Load, ...]
    #: A creature is followed to wherever it is when the move happens, and may catch what comes.
    goal: Cell | Creature
    mover: Creature
    #: The turns until it happens.
    delay: int = 0
    arc: int = 0
    #: How many cells higher it ends than it began.
    rise: int = 0
