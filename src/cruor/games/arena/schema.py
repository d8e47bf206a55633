"""The Arena's content: its section of the mod format, and what a pilot's script can read and do."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cruor.content.actions.lists import ACTIONS
from cruor.content.sections.section import Section
from cruor.content.shapes import Key, ListOf, Number, Record, Reference, Shape, Values, Whole
from cruor.content.shapes.common import STATS, TAG_FILTER
from cruor.content.site import Site
from cruor.content.yaml.errors import Place
from cruor.content.yaml.nodes import Node, child
from cruor.rules.messages import Phrase
from cruor.rules.scope import Actions
from cruor.rules.tags import TagFilter
from cruor.script.host import Host, Order, Parameter, Sense

CYCLES_A_SECOND = 50
#: The length of the longest round. Its replay is still small enough to load.
MAX_CYCLES = 1_000_000
#: A ship with this many shots in flight can't fire, which bounds the work of a cycle.
MAX_SHOTS = 100
#: The largest fraction of the field that anything can span, or cross in one cycle. This ensures
#: that a shot can hit a ship only by the shortest way round the wrapping field.
LONGEST_SHARE = 1 / 4

SUFFIX = ".pilot"
_IMPULSE, _AMOUNT = (Parameter("impulse", default=1),), (Parameter("amount", default=1),)

PILOT = Host(
    "pilot",
    senses=(
        Sense("direction", "The way that the ship points: 0 to 360, clockwise, with 0 up."),
        Sense("speed", "In units a cycle. In a rift, the speed that it will return to."),
        Sense("energy", "The points of shield that it has left."),
        Sense("enemy_visible", "1 if the enemy is in its field of view."),
        Sense("enemy_angle", "Degrees from its own direction, negative to the left. 0 if unseen."),
        Sense("enemy_distance", "The units between the two. 0 if unseen."),
    ),
    orders=(
        Order("faster", "Gain speed. A negative impulse does the opposite.", _IMPULSE),
        Order("slower", "Lose speed.", _IMPULSE),
        Order("left", "Turn left. A negative amount does the opposite.", _AMOUNT),
        Order("right", "Turn right.", _AMOUNT),
        Order("fire", "Fire straight ahead, if it can. 1 if it did."),
        Order("rift", "Leap ahead, at the price of a wait with no gun. 1 if it did."),
    ),
)

STANDARD = "standard"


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


def _required(shape: Shape[Any], doc: str) -> Key:
    return Key(shape, doc, required=True)


_SHIP = Record(
    {
        "hp": _required(Whole(1), "Its shield."),
        "stats": Key(STATS, "`sight` is how far it sees. `speed` scales its movement, in percent."),
        "effects": Key(ListOf(Reference("effect")), "The effects that it appears with."),
        "view": _required(Number(0, 360), "The degrees that it sees, half to each side."),
        "radius": _required(Number(1), "How near its centre a shot must come to hit it."),
        "top_speed": _required(Number(0), "In units a cycle."),
        "thrust": _required(Number(0), "What `faster(1)` adds to its speed."),
        "most_thrust": _required(Number(0), "The most that its speed changes in a cycle."),
        "turn": _required(Number(0), "The degrees of `left(1)`."),
        "most_turn": _required(Number(0), "Over 1 + its speed, the most that it turns in a cycle."),
        "reload": _required(
            Whole(1), f"The cycles between two shots. It can have {MAX_SHOTS} in flight at most."
        ),
        "on_rift": Key(ACTIONS, "What `rift` does to it, unless it has the flag `cannot_cast`."),
        "keeps": Key(TAG_FILTER, "Effects with these tags outlast its destruction."),
    }
).then(lambda values, node, site: ShipKind(**values))

_SHOT = Record(
    {
        "projectile": _required(Reference("projectile"), "Its looks, its tags and its triggers."),
        "speed": _required(Number(1), "In units a cycle."),
        "range": _required(Number(1, 10_000), "How far it flies."),
        "damage": _required(Whole(0), "What it takes from a shield."),
    }
).then(lambda values, node, site: ShotKind(**values))


def _arena(values: Values, node: Node, site: Site) -> Arena:
    if site.id != STANDARD:
        raise site.unknown(node.place, "arena", site.id, [STANDARD])
    arena = Arena(site.id, str(node.place), **values)
    lengths = {
        "the ship's width": (2 * arena.ship.radius, "ship", "radius"),
        "the ship's top speed": (arena.ship.top_speed, "ship", "top_speed"),
        "the shot's speed": (arena.shot.speed, "shot", "speed"),
    }
    for what, (length, part, key) in lengths.items():
        if length > arena.size * LONGEST_SHARE:
            cure = f"Keep it to {arena.size * LONGEST_SHARE:g}, or give the field a larger size."
            place = _patched(node, child(child(node, part) or node, key), child(node, "size"))
            raise site.fault(place, f"{what}, {length:g}, is too much for this field", cure)
    return arena


def _patched(arena: Node, *numbers: Node | None) -> Place:
    """Returns the place of the conflicting number that a patch set, as its author can fix it."""
    places = [number.place for number in numbers if number is not None]
    return next((one for one in places if one.source == arena.place.source), arena.place)


ARENAS = Section(
    "arenas",
    "arena",
    f"Its one entry, `{STANDARD}`, has the numbers of the Arena.",
    Record(
        {
            "size": _required(Whole(10, 100_000), "The field's width and height."),
            "cycles": _required(Whole(1, MAX_CYCLES), "The length of a round."),
            "ship": _required(_SHIP, "What both ships are like."),
            "shot": _required(_SHOT, "What they fire."),
        }
    ),
    _arena,
    enter=lambda node, site: site.having(parties=site.with_parties("source")),
)

SECTIONS: tuple[Section[Any], ...] = (ARENAS,)
SCRIPTS = {SUFFIX: PILOT}
