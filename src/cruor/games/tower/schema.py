"""The sections that Tower adds to the mod format. This imports neither tcod nor numpy."""

from dataclasses import replace
from typing import Any

from cruor.content.common import COLOUR, GLYPH, TAGS
from cruor.content.content import Content
from cruor.content.nodes import Node, Scalar, child, items_of
from cruor.content.sections.game_rules import all_of, game_rules
from cruor.content.sections.section import Section
from cruor.content.shapes import Key, ListOf, MapOf, Number, Reference, Shape, Values, Whole, Word
from cruor.content.site import Site
from cruor.games.tower.kinds import Floor, Launch, PlatformKind, Rules
from cruor.games.tower.physics import COLUMNS, LEAST_GAP, MOST_GAP
from cruor.games.tower.soundness import check_launch, check_platform


def _glyphs(most: int) -> Shape[str]:
    def check(text: str, node: Node, site: Site) -> str:
        for glyph in text:
            GLYPH.shape.read(Scalar(node.place, glyph, is_quoted=True), site)
        return text

    return Word(f"1 to {most} characters", f".{{1,{most}}}").then(check)


def _choices(low: int, high: int) -> Shape[tuple[float, ...]]:
    def check(numbers: tuple[float, ...], node: Node, site: Site) -> tuple[float, ...]:
        if not items_of(node):
            raise site.fault(node.place, "there is nothing to choose from", f"Give one: [{high}].")
        return numbers

    return ListOf(Whole(low, high)).then(check)


def _weights(kind: str) -> Shape[dict[str, float]]:
    def check(weights: dict[str, float], node: Node, site: Site) -> dict[str, float]:
        if not any(weights.values()) and not site.linker.faults.errors:
            raise site.fault(node.place, f"no {kind} can be chosen", "Give one a weight above 0.")
        return weights

    return MapOf(Reference(kind), Whole(0, 10_000)).then(check)


_EFFECTS, _CHANCE = ListOf(Reference("effect")), Whole(0, 100)

LAUNCHES = Section(
    "launches",
    "launch",
    "The speeds at which the platforms of Tower throw the slime.",
    all_of(
        {"speed": Key(Number(1, 200), "Rows a second.")},
        mark=Key(_glyphs(2), "What a platform shows of it, at both ends."),
    ),
    lambda values, node, site: Launch(site.id, (child(node, "speed") or node).place, **values),
)

PLATFORMS = Section(
    "platforms",
    "platform",
    "The kinds of platform in Tower. An enemy is a platform with heat.",
    all_of(
        {
            "glyphs": Key(_glyphs(9), "Its look with one landing left, with two, and so on."),
            "colour": COLOUR,
        },
        landings=Key(_choices(1, 9), "It breaks after one of these. Without them, it holds."),
        heat=Key(Whole(0, 10_000), "Its `heat` stat: the damage of its touch. The slime has 1 HP."),
        tags=Key(TAGS, "What it is, and the tags of its damage. Its id is one too."),
        effects=Key(_EFFECTS, "The effects that it starts with."),
        gives=Key(_EFFECTS, "The effects that the slime gets by landing on it."),
    ),
    lambda values, node, site: PlatformKind(site.id, node.place, **values),
    texts={"platform.{id}": ()},
    id_is_tag=True,
)


def _floor(values: Values, node: Node, site: Site) -> Floor:
    if values.get("flyer_chance") and child(node, "flyers") is None:
        cure = "Add them, as in flyers: {fire_slime: 1}."
        raise site.fault(node.place, "it has a 'flyer_chance' but no 'flyers'", cure)
    return Floor(**values)


FLOORS = Section(
    "floors",
    "floor",
    "What is built at each height of Tower. A floor reaches up to the next.",
    all_of(
        {
            "at": Key(Whole(0), "The row at which it begins."),
            "gaps": Key(
                _choices(LEAST_GAP, MOST_GAP),
                "The rows from a platform to the next: one of these, or less if it throws less.",
            ),
            "widths": Key(_choices(3, COLUMNS // 2), "A platform's columns: one of these."),
            "launches": Key(_weights("launch"), "Each launch, with its weight."),
            "platforms": Key(_weights("platform"), "Each kind of platform, with its weight."),
        },
        spare_chance=Key(_CHANCE, "The chance of trying to fit a second platform into a row."),
        slide_chance=Key(_CHANCE, "The chance that a platform slides."),
        slide_speed=Key(Number(0, 30), "The columns a second of sliders and flyers. By default 5."),
        flyer_chance=Key(_CHANCE, "The chance of a flyer between two platforms."),
        flyers=Key(_weights("platform"), "The kinds that fly, as slimes, each with its weight."),
    ),
    _floor,
)

_RULES = game_rules(
    "tower",
    {
        "gravity": Key(Number(1, 500), "Rows a second, each second."),
        "speed": Key(Number(1, 60), "The slime's columns a second."),
        "leeway": Key(Number(0, 2), "The seconds that each jump of the way up leaves to spare."),
        "effects": Key(_EFFECTS, "The effects that the slime starts with."),
        "fast_launch": Key(Number(0, 1000), "A launch at this speed or more is a fast one."),
        "fast_effects": Key(_EFFECTS, "What a fast launch gives the slime."),
        "ice": Key(Reference("projectile"), "What the slime shoots. Its `on_creature` freezes."),
        "ice_speed": Key(Whole(40, 300), "An ice ball's columns a second."),
        "reload": Key(Number(0, 1), "The seconds between two shots."),
        "ledge": Key(Reference("platform"), "The ground, and what forms over a stranded slime."),
        "ledge_launch": Key(Reference("launch"), "The launch of those, and of a frozen flyer."),
        "ledge_width": Key(Whole(3, COLUMNS), "The columns of a ledge that forms."),
        "slides": Key(_choices(1, COLUMNS), "The columns between a slider's ends, room allowing."),
        "points": Key(Whole(1, 1000), "The score for each row of the greatest height."),
    },
    Rules,
)


def _sound_rules(values: Values, node: Node, site: Site) -> Rules:
    rules, content = _RULES.build(values, node, site), site.linker.rulebook
    # After another fault, the definitions that these checks try out may be missing.
    if isinstance(content, Content) and not site.linker.faults.errors:
        for launch in content.table(LAUNCHES).values():
            check_launch(launch, rules, node, site)
        for kind in content.table(PLATFORMS).values():
            check_platform(kind, rules, node, site)
    return rules


TOWER = replace(_RULES, build=_sound_rules)
#: The rules come last, since they are checked against the rest.
SECTIONS: tuple[Section[Any], ...] = (LAUNCHES, PLATFORMS, FLOORS, TOWER)
