"""What data/arena/ says of the field, the ships and their shots."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cruor.rules.scope import Actions
from cruor.rules.tags import TagFilter
from cruor.rules.words import Phrase

CYCLES_A_SECOND = 50
#: The longest round. Its replay is still small enough to be read.
MAX_CYCLES = 1_000_000
#: A ship with this many shots in flight can't fire, which bounds the work of a cycle.
MAX_SHOTS = 100
#: Nothing is wider than this share of the field, or crosses more of it in a cycle. So a shot can
#: meet a ship only the nearest way round.
LONGEST_SHARE = 1 / 4


@dataclass(frozen=True, slots=True)
class ShipKind:
    hp: int
    view: float
    radius: float
    top_speed: float
    thrust: float
    most_thrust: float
    turn: float
    most_turn: float
    reload: int
    stats: Mapping[str, int] = field(default_factory=dict)
    effects: tuple[str, ...] = ()
    on_rift: Actions | None = None
    keeps: TagFilter = field(default_factory=TagFilter)


@dataclass(frozen=True, slots=True)
class ShotKind:
    projectile: str
    speed: float
    range: float
    damage: int


@dataclass(frozen=True, slots=True)
class Arena:
    id: str
    place: str
    size: int
    cycles: int
    ship: ShipKind
    shot: ShotKind
    tags: frozenset[str] = frozenset()

    @property
    def name(self) -> Phrase:
        return Phrase("game.arena")
