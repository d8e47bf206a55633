"""What the content of Tower defines."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cruor.content.faults import Place
from cruor.rules.ground import Colour

#: The stat that makes a platform an enemy: the damage of its touch.
HEAT = "heat"
#: The tags of a platform's wear, of the end in the flames, and of effects that a landing ends.
LANDING, FALL, JUMP = "landing", "fall", "jump"


@dataclass(frozen=True, slots=True)
class Launch:
    id: str
    place: Place
    speed: float
    mark: str = ""


@dataclass(frozen=True, slots=True)
class PlatformKind:
    id: str
    place: Place
    glyphs: str
    colour: Colour
    #: One of these is how many landings it takes. With none, it holds.
    landings: tuple[int, ...] = ()
    heat: int = 0
    tags: frozenset[str] = frozenset()
    effects: tuple[str, ...] = ()
    gives: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Floor:
    at: int
    gaps: tuple[int, ...]
    widths: tuple[int, ...]
    #: These three have ids, each with its weight.
    launches: Mapping[str, int]
    platforms: Mapping[str, int]
    flyers: Mapping[str, int] = field(default_factory=dict)
    flyer_chance: int = 0
    spare_chance: int = 0
    slide_chance: int = 0
    slide_speed: float = 5


@dataclass(frozen=True, slots=True)
class Rules:
    gravity: float
    speed: float
    leeway: float
    effects: tuple[str, ...]
    fast_launch: float
    fast_effects: tuple[str, ...]
    ice: str
    ice_speed: int
    reload: float
    ledge: str
    ledge_launch: str
    ledge_width: int
    slides: tuple[int, ...]
    points: int
