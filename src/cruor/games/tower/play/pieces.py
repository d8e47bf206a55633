"""The slime and the platforms. All are creatures, so all can carry effects."""

from collections.abc import Mapping
from dataclasses import dataclass

from cruor.games.tower.physics import COLUMNS, SLIME_WIDTH
from cruor.games.tower.schema import HEAT, LaunchKind, PlatformKind
from cruor.rules.messages import Noun
from cruor.rules.projectiles.bodies import Point, cell_at
from cruor.rules.world import Cell
from cruor.runs.realtime import SteppedCreature


class Piece(SteppedCreature):
    """The base class of the slime and the platforms."""

    #: The numeric attributes that are saved in addition to the creature's data.
    NUMBERS: tuple[str, ...]
    #: The column of its middle.
    x: float

    @property
    def point(self) -> Point:
        """Its position for projectiles and actions, in which `y` increases downwards."""
        raise NotImplementedError

    @property
    def cell(self) -> Cell:
        return cell_at(*self.point)


class Slime(Piece):
    NUMBERS = ("x", "height", "rising", "facing", "reload")

    def __init__(self, stats: Mapping[str, int]) -> None:
        super().__init__(Noun("tower.slime"), 1, stats, side="player", id=0)
        self.x = COLUMNS // 2
        #: The height of its underside, and its upward speed in rows a second.
        self.height: float = 0
        self.rising: float = 0
        #: The direction in which it is steered: -1, 0 or 1.
        self.facing = 0
        #: The steps until it can shoot.
        self.reload: float = 0

    @property
    def point(self) -> Point:
        return self.x, -(self.height + 1)


@dataclass(frozen=True, slots=True)
class Placement:
    """A platform's row, its width, and the columns between which it slides."""

    #: The height of its top.
    row: int
    width: int
    #: The limits between which its middle slides. They are equal if it doesn't slide.
    left: float
    right: float

    @property
    def landing_range(self) -> float:
        """The greatest distance between its middle and the slime's at which the slime lands."""
        return (self.width + SLIME_WIDTH - 1) / 2

    @property
    def takeoff(self) -> tuple[float, float]:
        """The leftmost and rightmost columns from which the slime can bounce off it."""
        return self.left - self.landing_range, self.right + self.landing_range

    def distance_from(self, x: float) -> float:
        """Returns the most columns that the slime may have to cross from `x` to be over it."""
        return max(abs(x - self.left), abs(x - self.right)) - self.width / 2


class Platform(Piece):
    """A platform or, while it has heat, an enemy that can't be landed on.

    If it is breakable, its HP are the landings that it has left.
    """

    NUMBERS = ("x", "velocity")

    def __init__(
        self,
        id: int,
        kind: PlatformKind,
        launch: LaunchKind,
        placement: Placement,
        stats: Mapping[str, int],
        *,
        landings: int = 1,
        is_flyer: bool = False,
    ) -> None:
        name, tags = Noun(f"platform.{kind.id}"), {kind.id, *kind.tags}
        super().__init__(name, landings, {**stats, HEAT: kind.heat}, tags=tags, side="tower", id=id)
        self.kind, self.launch, self.placement, self.is_flyer = kind, launch, placement, is_flyer
        self.row, self.width = placement.row, placement.width
        self.x = placement.left
        #: In columns a second, before effects are applied.
        self.velocity: float = 0

    @property
    def point(self) -> Point:
        return self.x, -self.row

    @property
    def is_hot(self) -> bool:
        return self.stat(HEAT) > 0

    @property
    def drift(self) -> float:
        """Its velocity in columns a second, with effects applied."""
        if not self.velocity or not self.can("cannot_move"):
            return 0
        return self.velocity * self.stat("speed") / 100
