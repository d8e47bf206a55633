"""The sections that Powers adds to the mod format. This imports neither tcod nor numpy."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from cruor.content.sections.section import Section, all_of, game_rules
from cruor.content.shapes import Choice, Key, ListOf, MapOf, Number, Reference, Values, Whole
from cruor.content.shapes.common import COLOUR
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node, child, items_of
from cruor.rules.definitions import Colour

#: The largest power of two within the engine's limit on numbers has this exponent.
MAX_EXPONENT = 29
#: The id of each kind of enemy, by the last digit of its first value.
KIND_IDS = {2: "two", 4: "four", 8: "eight", 6: "six"}
BEHAVIOURS = ("chase", "circle", "snipe", "charge")
MAX_ENEMIES, MAX_VOLLEY, MAX_WEAPONS = 200, 32, 9

T = TypeVar("T")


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
    #: Maps each enemy value to its weight.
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


def _power_of_two(number: float, node: Node, site: Site) -> int:
    value = int(number)
    if value.bit_count() != 1:
        above = 1 << value.bit_length()
        cure = f"The nearest are {above // 2} and {above}."
        raise site.fault(node.place, f"{value} is not a power of two", cure)
    return value


def _not_empty(items: tuple[T, ...], node: Node, site: Site) -> tuple[T, ...]:
    if not items_of(node):
        raise site.fault(node.place, "this list can't be empty")
    return items


def _few_weapons(ids: tuple[str, ...], node: Node, site: Site) -> tuple[str, ...]:
    if len(ids) > MAX_WEAPONS:
        raise site.fault(node.place, f"the player can carry {MAX_WEAPONS} weapons at most")
    return ids


_VALUE = Whole(2, 2**MAX_EXPONENT).then(_power_of_two)
_SECONDS, _DEGREES = Number(0, 3600), Number(0, 360)
_SPEED, _COLUMNS, _PERCENT = Number(0, 60), Whole(0, 100), Whole(0, 1000)
_TOUGHNESS = Key(Whole(1, 10_000), "The damage that halves it.")
_EFFECTS = Key(ListOf(Reference("effect")), "The effects that it starts with.")

WEAPONS = Section(
    "weapons",
    "weapon",
    "The weapons of Powers, the enemies' too.",
    all_of(
        {
            "projectile": Key(Reference("projectile"), "Its shots' look, tags and triggers."),
            "reload": Key(_SECONDS, "The seconds between two volleys."),
            "damage": Key(Whole(0), "The damage of each shot."),
            "speed": Key(Whole(1, 200), "A shot's columns a second."),
            "range": Key(Whole(1, 100), "The columns that a shot flies."),
        },
        shots=Key(Whole(1, MAX_VOLLEY), "The shots in a volley. By default 1."),
        fan=Key(_DEGREES, "The degrees between one shot of a volley and the next."),
        spread=Key(_DEGREES, "The most degrees by which a shot strays, to either side."),
    ),
    lambda values, node, site: Weapon(site.id, **values),
    texts={"weapon.{id}": ()},
)


def _enemy_kind(values: Values, node: Node, site: Site) -> EnemyKind:
    if site.id not in KIND_IDS.values():
        cure = f"There is one for each last digit: {', '.join(KIND_IDS.values())}."
        raise site.fault(node.place, f"unknown kind of enemy '{site.id}'", cure)
    return EnemyKind(site.id, **values)


ENEMIES = Section(
    "enemies",
    "enemy",
    "What the last digit of an enemy's first value makes it: `two`, `four`, `eight` or `six`.",
    all_of(
        {
            "behaviour": Key(Choice("behaviour", BEHAVIOURS), "How it moves."),
            "colour": COLOUR,
            "toughness": _TOUGHNESS,
            "speed": Key(_PERCENT, "Its `speed` stat: a percentage of its size's speed."),
        },
        distance=Key(_COLUMNS, "The columns from which it circles, snipes or charges."),
        effects=_EFFECTS,
    ),
    _enemy_kind,
    id_is_tag=True,
)

SIZES = Section(
    "sizes",
    "size",
    "What the number of digits in an enemy's first value makes it.",
    all_of(
        {
            "digits": Key(Whole(1, 9), "It holds from this many digits, up to the next size."),
            "speed": Key(_SPEED, "Columns a second."),
            "dodge": Key(Whole(0, 100), "Its `dodge` stat: its chance to step out of a volley."),
            "weapon": Key(Reference("weapon"), "What it fires."),
        }
    ),
    lambda values, node, site: Size(**values),
)


def _drop_kind(values: Values, node: Node, site: Site) -> DropKind:
    if (child(node, "multiply") is None) == (child(node, "effect") is None):
        raise site.fault(node.place, "a drop has 'multiply' or 'effect'", "Give one of the two.")
    return DropKind(site.id, **values)


DROPS = Section(
    "drops",
    "drop",
    "What the enemies of Powers leave behind.",
    all_of(
        {"weight": Key(Whole(0, 10_000), "How common it is among drops."), "colour": COLOUR},
        multiply=Key(_VALUE, "It multiplies the player's value by this power of two."),
        effect=Key(Reference("effect"), "The player gets this effect. Its turns are seconds."),
    ),
    _drop_kind,
)


def _some_weight(weights: dict[int, float], node: Node, site: Site) -> dict[int, float]:
    if not any(weights.values()) and not site.linker.faults.errors:
        raise site.fault(node.place, "no value can come", "Give one a weight, as in {2: 1}.")
    return weights


WAVES = Section(
    "waves",
    "wave",
    "Who comes when, in Powers. A wave lasts until the next begins.",
    all_of(
        {
            "at": Key(Whole(0, 86_400), "The second at which it begins."),
            "values": Key(
                MapOf(_VALUE, Whole(0, 10_000)).then(_some_weight), "Each value, with its weight."
            ),
            "every": Key(_SECONDS, "The seconds between two arrivals."),
            "most": Key(Whole(0, MAX_ENEMIES), "None arrives while there are this many."),
            "roughness": Key(Whole(0, 60), "At 0 the ground is flat; at 50 a quarter isn't."),
        },
        doubles_every=Key(Whole(1), "Its values double after this many seconds, each time."),
    ),
    lambda values, node, site: Wave(**values),
)

POWERS = game_rules(
    "powers",
    {
        "value": Key(_VALUE, "The player's first value."),
        "speed": Key(_SPEED, "The player's columns a second."),
        "toughness": Key(_TOUGHNESS.shape, "The damage that halves the player."),
        "weapons": Key(
            ListOf(Reference("weapon")).then(_not_empty).then(_few_weapons),
            "What the player carries.",
        ),
        "effects": Key(_EFFECTS.shape, "The effects that the player starts with."),
        "growth": Key(
            ListOf(Whole(1)).then(_not_empty),
            "The points that double a 2, a 4, an 8 and so on; the last repeats. "
            "A kill gives a point for each halving that it took.",
        ),
        "first_enemies": Key(Whole(0, MAX_ENEMIES), "How many are in view at the start."),
        "drop_chance": Key(Whole(0, 100), "The chance that a kill leaves a drop."),
        "drop_time": Key(_SECONDS, "The seconds for which a drop lies."),
        "fire_warning": Key(_SECONDS, "The seconds for which an enemy is seen to take aim."),
        "point_blank": Key(_COLUMNS, "An enemy that is nearer than this holds its fire."),
        "shy_distance": Key(_COLUMNS, "How far enemies keep from one whom they can't touch."),
        "sidestep_time": Key(_SECONDS, "The seconds that a dodge, or a detour, lasts."),
        "sidestep_speed": Key(_PERCENT, "A dodge's speed, as a percentage of the usual."),
        "charge_warning": Key(_SECONDS, "The seconds for which an enemy stands before a charge."),
        "charge_time": Key(_SECONDS, "The seconds that a charge lasts."),
        "charge_speed": Key(_PERCENT, "A charge's speed, as a percentage of the usual."),
        "ground_warning": Key(Number(1, 60), "The seconds for which a cell warns of a change."),
        "ground_scale": Key(Whole(8, 200), "About how many columns lie from wall to wall."),
        "ground_drift": Key(Number(0, 1), "How far the noise's third axis moves in a second."),
    },
    Rules,
)

SECTIONS: tuple[Section[Any], ...] = (WEAPONS, ENEMIES, SIZES, DROPS, WAVES, POWERS)
