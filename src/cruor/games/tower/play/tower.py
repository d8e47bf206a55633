"""The state of a run: the slime, the camera, and the platforms that currently exist."""

from dataclasses import dataclass
from enum import StrEnum, auto

from cruor.content.content import Content
from cruor.content.sections.section import RULES
from cruor.games.tower.physics import COLUMNS, STEPS_A_SECOND, VIEW_ROWS, Jump
from cruor.games.tower.play.pieces import Piece, Placement, Platform, Slime
from cruor.games.tower.schema import (
    FLOORS,
    LAUNCHES,
    PLATFORMS,
    TOWER,
    Floor,
    LaunchKind,
    PlatformKind,
)
from cruor.rules.creature import Creature
from cruor.rules.lifecycle import apply_effect
from cruor.rules.projectiles.bodies import Body
from cruor.rules.world import Cell, World
from cruor.runs.realtime import SteppedContext


class CueKind(StrEnum):
    """The kinds of visual cue. A cue's number is the width of its platform."""

    BOUNCED = auto()
    BROKE = auto()
    STRUCK = auto()
    FORMED = auto()


@dataclass(frozen=True, slots=True)
class TopPlatform:
    """The highest platform generated on the route up, and its launch speed."""

    placement: Placement
    speed: float


class Tower(World):
    NUMBERS = ("camera", "best", "last_id")

    def __init__(self, content: Content, top_platform: TopPlatform, seed: int = 0) -> None:
        self.content, self.rules = content, content.table(TOWER)[RULES]
        self.floors = sorted(content.table(FLOORS).values(), key=lambda floor: floor.at)
        self.slime = Slime(content.stats)
        # One turn of an effect lasts one second.
        self.ctx = SteppedContext(self.slime, STEPS_A_SECOND, seed=seed)
        self.ctx.world = self
        self.top_platform = top_platform
        self.platforms: list[Platform] = []
        self.ice: list[Body] = []
        #: The height of the screen's lower edge. At first the ground is just above it.
        self.camera = -1
        #: The greatest height that the slime has reached.
        self.best: float = 0
        self.last_id = 0
        #: How the run ended, and the kind of platform that ended it.
        self.cause: str | None = None
        self.killer: str | None = None

    @property
    def pieces(self) -> list[Piece]:
        return [self.slime, *self.platforms]

    @property
    def ledge_kind(self) -> PlatformKind:
        return self.content.table(PLATFORMS)[self.rules.ledge]

    @property
    def ledge_launch(self) -> LaunchKind:
        return self.content.table(LAUNCHES)[self.rules.ledge_launch]

    @property
    def shown(self) -> list[Platform]:
        return [one for one in self.platforms if self.shows(one.row)]

    def shows(self, row: int) -> bool:
        return self.camera < row <= self.camera + VIEW_ROWS

    @property
    def jump(self) -> Jump:
        return Jump(self.slime.height, self.slime.rising, self.rules.gravity)

    @property
    def steering(self) -> float:
        """The slime's horizontal speed, in columns a second."""
        slime = self.slime
        return self.rules.speed * slime.stat("speed") / 100 if slime.can("cannot_move") else 0

    def floor_number(self, height: float) -> int:
        """Returns the number of the floor at a height, from 1. Anything lower counts as floor 1."""
        return max(sum(floor.at <= height for floor in self.floors), 1)

    def floor_at(self, height: float) -> Floor:
        return self.floors[self.floor_number(height) - 1]

    def give(self, piece: Piece, effects: tuple[str, ...]) -> None:
        for id in effects:
            apply_effect(piece, self.content.make_effect(id), self.ctx)

    def add_cue(self, kind: CueKind, platform: Platform) -> None:
        self.ctx.cue(kind, platform.cell, platform.width)

    # The `World` interface, for mods' actions. A piece occupies only its middle cell, and can't be
    # moved.

    @property
    def depth(self) -> int:  # type: ignore[override]
        return self.floor_number(self.best)

    def position(self, creature: Creature) -> Cell | None:
        return creature.cell if isinstance(creature, Piece) else None

    def occupant(self, cell: Cell) -> Creature | None:
        return next((piece for piece in self.pieces if piece.cell == cell), None)

    def is_open(self, cell: Cell) -> bool:
        return 0 <= cell[0] < COLUMNS and self.shows(-cell[1])
