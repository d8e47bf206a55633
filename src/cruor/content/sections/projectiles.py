"""The `projectiles` section."""

from dataclasses import fields

from cruor.content.actions.lists import ACTIONS
from cruor.content.actions.projectiles import in_flight
from cruor.content.sections.section import Section
from cruor.content.shapes import (
    Choice,
    Either,
    Key,
    ListOf,
    MapOf,
    Number,
    Record,
    Schema,
    Shape,
    Truth,
    Values,
    Whole,
    Word,
)
from cruor.content.shapes.common import COLOUR, GLYPH, ID, TAGS
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node, Scalar, child, keys_of
from cruor.rules.events import TRIGGERS
from cruor.rules.projectiles.flight import FLIGHT_TRIGGERS
from cruor.rules.projectiles.geometry import COMPASS, SYSTEMS
from cruor.rules.projectiles.projectile import (
    AXES,
    MAX_ARC,
    MAX_SHOWN,
    MAX_TIME,
    OWNERS,
    Projectile,
    Scaling,
    Variable,
)

_EVENT_FIELDS = {
    field.name
    for trigger in TRIGGERS.values()
    for field in (fields(trigger.event) if trigger.event else ())
    if "doc" in field.metadata
}


class _NumberOrVariable(Shape[int | Variable]):
    def __init__(self, low: int, high: int) -> None:
        self._number = Whole(low, high)
        self.title = f"a whole number {low} to {high:,}, or a variable"

    def read(self, node: Node, site: Site) -> int | Variable:
        text = self.scalar(node, site).text
        if not text[:1].isalpha():
            return self._number.read(node, site)
        owner, _, name = text.partition(".")
        if owner not in OWNERS or not name.isidentifier():
            cure = f"A variable is one of {', '.join(OWNERS)}, a dot and a name: shooter.strength."
            raise self.mismatch(node, site, cure)
        names = site.linker.names
        # A run's variables depend on its game, so they can't be checked here.
        known = {
            "projectile": names[f"variable of {site.id}"],
            "shooter": {"hp", "mana", *names["stat"], *names["variable"]},
            "event": _EVENT_FIELDS,
        }.get(owner, {name})
        if name not in known:
            cure = site.linker.suggest(name, known)
            site.linker.faults.warn(node.place, f"no {owner} has a variable '{name}'", cure)
        return Variable(owner, name)

    def schema(self, definitions: Schema) -> Schema:
        return self._number.schema(definitions)


def _glyphs(text: str, node: Node, site: Site) -> str:
    for glyph in text:
        GLYPH.shape.read(Scalar(node.place, glyph, is_quoted=True), site)
    return text


def _axes(axes: tuple[str, ...], node: Node, site: Site) -> tuple[str, ...]:
    if not axes:
        raise site.fault(node.place, "time can't be scaled along no axis", "Give [x, y].")
    return axes


_GLYPHS = Word("1, 2, 4 or 8 characters", r"..?|.{4}|.{8}", "An arrow is '|/-\\'.").then(_glyphs)
_SHOWN = _NumberOrVariable(-MAX_SHOWN, MAX_SHOWN)
_SCALING = Record(
    {
        "cell_time": Key(
            _NumberOrVariable(1, MAX_TIME),
            "Milliseconds for the first cell; by default 100. If unreadable, `time` is used.",
        ),
        "increment": Key(
            Whole(0, MAX_TIME), "How much longer each cell takes than the last. By default 4."
        ),
        "axes": Key(
            ListOf(Choice("axis", AXES)).then(_axes),
            "Distance is the greatest difference along these. By default `x` and `y`.",
        ),
    }
)
_TRIGGER_DOCS = {
    "on_launch": "It has begun to fly. In each trigger the shooter is the bearer.",
    "on_cell": "It has entered a cell. The actions are aimed at that cell, or whoever is there.",
    "on_creature": "It has met a creature, and flies on.",
    "on_object": "It has met a cell that holds items, and flies on.",
    "on_land": "It has stopped flying, at the end of the path shown.",
}


def _enter(node: Node, site: Site) -> Site:
    site.linker.names[f"variable of {site.id}"].update(keys_of(child(node, "variables")))
    return in_flight(site.having(parties=site.with_parties("source")))


def _projectile(values: Values, node: Node, site: Site) -> Projectile:
    if {"overshoot", "always"} <= set(keys_of(node)):
        site.fault(node.place, "the distance shown is 'overshoot' or 'always', not both")
    if values.get("path") == "straight" and "arc" in values:
        site.fault(node.place, "a straight path has no 'arc'", "Leave out one of the two.")
    if values.get("hop") and not values.get("face_target"):
        site.linker.faults.warn(node.place, "'hop' does nothing here", "Add face_target: true.")
    triggers = {name: values.pop(name) for name in FLIGHT_TRIGGERS if name in values}
    asked = frozenset({*(site.asked or ()), *(FLIGHT_TRIGGERS[name] for name in triggers)})
    tags = values.pop("tags", frozenset()) | {site.id}
    return Projectile(site.id, str(node.place), tags, **values, triggers=triggers, asked=asked)


PROJECTILES = Section(
    "projectiles",
    "projectile",
    "How things fly. [Projectiles](../modding/projectiles.md) explains the options.",
    Record(
        {
            "glyphs": Key(_GLYPHS, "Its look, clockwise from north; repeated to make eight."),
            "colour": COLOUR,
            "tags": Key(TAGS, "The tags of what its triggers do. Its id is one too."),
            "facing": Key(
                Truth(),
                "Whether the glyph points the way that it flies. `false` disables the next four "
                "keys.",
            ),
            "directions": Key(Choice("direction system", SYSTEMS), "By default `eight_diffuse`."),
            "offset": Key(
                Whole(0, len(COMPASS) - 1),
                "Turns the glyph clockwise by this many eighths of a circle.",
            ),
            "face_target": Key(Truth(), "Whether the shooter is drawn facing the target."),
            "hop": Key(Truth(), "Whether a step next to a sideways shot is drawn as a jump."),
            "path": Key(Choice("path", ("arc", "straight")), "By default `arc`."),
            "arc": Key(
                Whole(-MAX_ARC, MAX_ARC),
                "The height of its arc, in hundredths of a cell. By default 50.",
            ),
            "overshoot": Key(_SHOWN, "Show this many cells past the target."),
            "always": Key(_SHOWN, "Show just this many cells, wherever the target is."),
            "time": Key(Whole(0, MAX_TIME), "Milliseconds for every shot. By default 200."),
            "by_distance": Key(
                Either(
                    Truth().then(lambda is_on, node, site: Scaling() if is_on else None),
                    _SCALING.then(lambda values, node, site: Scaling(**values)),
                ),
                "Scale the time by the distance shown.",
            ),
            "variables": Key(
                MapOf(ID, Number()), "Read as `projectile.NAME`. A shot can give others."
            ),
            **{name: Key(ACTIONS, _TRIGGER_DOCS[name]) for name in FLIGHT_TRIGGERS},
        }
    ),
    _projectile,
    enter=_enter,
    texts={"projectile.{id}": ()},
    id_is_tag=True,
)
