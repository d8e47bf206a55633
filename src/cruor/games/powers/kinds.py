"""What the content of Powers defines. Times are in seconds, and distances in columns."""

from collections.abc import Mapping
from dataclasses import dataclass

from cruor.rules.ground import Colour

#: 2 to this power is the greatest within the engine's limit on numbers.
MAX_EXPONENT = 29
#: The id of each kind of enemy, by the last digit of its first value.
KIND_IDS = {2: "two", 4: "four", 8: "eight", 6: "six"}
BEHAVIOURS = ("chase", "circle", "snipe", "charge")


@dataclass(frozen=True, slots=True)
class Weapon:
    id: str
    projectile: str
    reload: float
    damage: int
    speed: int
    range: int
    shots: int = 1
    fan: float = 0
    spread: float = 0


@dataclass(frozen=True, slots=True)
class EnemyKind:
    id: str
    behaviour: str
    colour: Colour
    toughness: int
    speed: int
    distance: int = 0
    effects: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Size:
    digits: int
    speed: float
    dodge: int
    weapon: str


@dataclass(frozen=True, slots=True)
class DropKind:
    id: str
    weight: int
    colour: Colour
    multiply: int = 1
    effect: str | None = None


@dataclass(frozen=True, slots=True)
class Wave:
    at: int
    #: Each value, with its weight.
    values: Mapping[int, int]
    every: float
    most: int
    roughness: int
    doubles_every: int = 0


@dataclass(frozen=True, slots=True)
class Rules:
    value: int
    speed: float
    toughness: int
    weapons: tuple[str, ...]
    effects: tuple[str, ...]
    growth: tuple[int, ...]
    first_enemies: int
    drop_chance: int
    drop_time: float
    fire_warning: float
    point_blank: int
    shy_distance: int
    sidestep_time: float
    sidestep_speed: int
    charge_warning: float
    charge_time: float
    charge_speed: int
    ground_warning: float
    ground_scale: int
    ground_drift: float


def exponent_of(value: int) -> int:
    return value.bit_length() - 1
