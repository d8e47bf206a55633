"""The slime and the platforms. All are creatures, so all can carry effects."""

from collections.abc import Mapping
from dataclasses import dataclass

from cruor.games.tower.physics import COLUMNS, SLIME_WIDTH
from cruor.games.tower.schema import HEAT, Bounce, PlatformKind
from cruor.rules.messages import Noun
from cruor.rules.projectiles.bodies import Point, cell_at
from cruor.rules.world import Cell
from cruor.runs.realtime import SteppedCreature


class Piece(SteppedCreature):
    #: Its numbers that are saved beside the creature's.
    NUMBERS: tuple[str, ...]
    #: The column of its middle.
    x: float

    @property
    def point(self) -> Point:
        """Where it is for flights and for actions, whose `y` grows downwards."""
        raise NotImplementedError

    @property
    def cell(self) -> Cell:
        return cell_at(*self.point)


class Slime(Piece):
    NUMBERS = ("x", "height", "rising", "facing", "reload")

    def __init__(self, stats: Mapping[str, int]) -> None:
        super().__init__(Noun("tower.slime"), 1, stats, side="player", id=0)
        self.x = COLUMNS // 2
        #: That of its underside, and the rows a second by which it grows.
        self.height: float = 0
        self.rising: float = 0
        #: The way that it is steered: -1, 0 or 1.
        self.facing = 0
        #: The steps until it can shoot.
        self.reload: float = 0

    @property
    def point(self) -> Point:
        return self.x, -(self.height + 1)


@dataclass(frozen=True, slots=True)
class Berth:
    """The room that a platform takes."""

    #: The height of its top.
    row: int
    width: int
    #: The ends between which its middle slides. They are equal if it doesn't.
    left: float
    right: float

    @property
    def grip(self) -> float:
        """How far from its middle the slime's can be, and land."""
        return (self.width + SLIME_WIDTH - 1) / 2

    @property
    def takeoff(self) -> tuple[float, float]:
        """The outermost columns from which the slime may be thrown."""
        return self.left - self.grip, self.right + self.grip

    def distance_from(self, x: float) -> float:
        """The columns to go, at the worst moment, to be well over it."""
        return max(abs(x - self.left), abs(x - self.right)) - self.width / 2


class Platform(Piece):
    """While it has heat it is an enemy, which bears no weight. If it wears, its HP are landings."""

    NUMBERS = ("x", "velocity")

    def __init__(
        self,
        id: int,
        kind: PlatformKind,
        launch: Bounce,
        berth: Berth,
        stats: Mapping[str, int],
        *,
        landings: int = 1,
        is_flyer: bool = False,
    ) -> None:
        name, tags = Noun(f"platform.{kind.id}"), {kind.id, *kind.tags}
        super().__init__(name, landings, {**stats, HEAT: kind.heat}, tags=tags, side="tower", id=id)
        self.kind, self.launch, self.berth, self.is_flyer = kind, launch, berth, is_flyer
        self.row, self.width = berth.row, berth.width
        self.x = berth.left
        #: In columns a second, before its effects.
        self.velocity: float = 0

    @property
    def point(self) -> Point:
        return self.x, -self.row

    @property
    def is_hot(self) -> bool:
        return self.stat(HEAT) > 0

    @property
    def drift(self) -> float:
        """Its columns a second."""
        if not self.velocity or not self.can("cannot_move"):
            return 0
        return self.velocity * self.stat("speed") / 100
