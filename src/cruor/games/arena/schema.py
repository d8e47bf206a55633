"""The section that the Arena adds to the mod format. This imports neither tcod nor numpy."""

from dataclasses import replace
from typing import Any

from cruor.content.actions.lists import ACTIONS
from cruor.content.common import STATS, TAG_FILTER
from cruor.content.faults import Place
from cruor.content.nodes import Node, child
from cruor.content.sections.section import Section
from cruor.content.shapes import Key, ListOf, Number, Record, Reference, Shape, Values, Whole
from cruor.content.site import Site
from cruor.games.arena.cockpit import PILOT, SUFFIX
from cruor.games.arena.kinds import LONGEST_SHARE, MAX_CYCLES, MAX_SHOTS, Arena, ShipKind, ShotKind

STANDARD = "standard"


def _needed(shape: Shape[Any], doc: str) -> Key:
    return Key(shape, doc, required=True)


_SHIP = Record(
    {
        "hp": _needed(Whole(1), "Its shield."),
        "stats": Key(STATS, "`sight` is how far it sees. `speed` scales its movement, in percent."),
        "effects": Key(ListOf(Reference("effect")), "The effects that it appears with."),
        "view": _needed(Number(0, 360), "The degrees that it sees, half to each side."),
        "radius": _needed(Number(1), "How near its centre a shot must come to hit it."),
        "top_speed": _needed(Number(0), "In units a cycle."),
        "thrust": _needed(Number(0), "What `faster(1)` adds to its speed."),
        "most_thrust": _needed(Number(0), "The most that its speed changes in a cycle."),
        "turn": _needed(Number(0), "The degrees of `left(1)`."),
        "most_turn": _needed(Number(0), "Over 1 + its speed, the most that it turns in a cycle."),
        "reload": _needed(
            Whole(1), f"The cycles between two shots. It can have {MAX_SHOTS} in flight at most."
        ),
        "on_rift": Key(ACTIONS, "What `rift` does to it, unless it has the flag `cannot_cast`."),
        "keeps": Key(TAG_FILTER, "Effects with these tags outlast its destruction."),
    }
).then(lambda values, node, site: ShipKind(**values))

_SHOT = Record(
    {
        "projectile": _needed(Reference("projectile"), "Its looks, its tags and its triggers."),
        "speed": _needed(Number(1), "In units a cycle."),
        "range": _needed(Number(1, 10_000), "How far it flies."),
        "damage": _needed(Whole(0), "What it takes from a shield."),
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
    """Of two numbers that don't agree, a patch's is the one that its author can mend."""
    places = [number.place for number in numbers if number is not None]
    return next((one for one in places if one.source != arena.place.source), arena.place)


ARENAS = Section(
    "arenas",
    "arena",
    f"Its one entry, `{STANDARD}`, has the numbers of the Arena.",
    Record(
        {
            "size": _needed(Whole(10, 100_000), "The field's width and height."),
            "cycles": _needed(Whole(1, MAX_CYCLES), "The length of a round."),
            "ship": _needed(_SHIP, "What both ships are like."),
            "shot": _needed(_SHOT, "What they fire."),
        }
    ),
    _arena,
    enter=lambda node, site: replace(site, parties=site.with_parties("source")),
)

SECTIONS: tuple[Section[Any], ...] = (ARENAS,)
SCRIPTS = {SUFFIX: PILOT}
