"""The sections that Tower adds to the mod format. This imports neither tcod nor numpy."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cruor.content.content import Content
from cruor.content.sections.section import Section, all_of, game_rules
from cruor.content.shapes import Key, ListOf, MapOf, Number, Reference, Shape, Values, Whole, Word
from cruor.content.shapes.common import COLOUR, GLYPH, TAGS
from cruor.content.site import Site
from cruor.content.yaml.errors import Place
from cruor.content.yaml.nodes import Node, Scalar, child, items_of
from cruor.games.tower.physics import (
    COLUMNS,
    LEAST_GAP,
    LEAST_RISE,
    MOST_GAP,
    MOST_RISE,
    Jump,
    speed_to_rise,
)
from cruor.rules import bundled
from cruor.rules.context import Quiet
from cruor.rules.creature import Creature
from cruor.rules.definitions import Colour
from cruor.rules.lifecycle import apply_effect
from cruor.rules.projectiles.bodies import Body

#: The stat that makes a platform an enemy: the damage of its touch.
HEAT = "heat"
#: Tags: of the damage that a landing does to a platform, of death in the flames, and of effects
#: that end on landing.
LANDING, FALL, JUMP = "landing", "fall", "jump"

#: An enemy must be frozen or dead after this many ice balls.
_MOST_HITS = 5


@dataclass(frozen=True, slots=True)
class LaunchKind:
    """An entry of `launches`: the speed at which a platform throws the slime upwards."""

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
    #: It breaks after a number of landings chosen from these. If empty, it never breaks.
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
    #: These three map ids to weights.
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


def _check_launch(launch: LaunchKind, rules: Rules, node: Node, site: Site) -> None:
    """Reports a launch that jumps too low or too high. `node` is the YAML of the game's rules."""
    rise = Jump(0, launch.speed, rules.gravity).peak
    if not LEAST_RISE <= rise <= MOST_RISE:
        low, high = (speed_to_rise(rows, rules.gravity) for rows in (LEAST_RISE, MOST_RISE))
        site.fault(
            _blame(node, "gravity", launch.place),
            f"the launch '{launch.id}' lifts the slime {rise:.1f} rows, "
            f"and a jump must rise {LEAST_RISE} to {MOST_RISE}",
            f"Under a gravity of {rules.gravity}, give speeds of {low + 0.05:.1f} to {int(high)}.",
        )


def _check_platform(kind: PlatformKind, rules: Rules, node: Node, site: Site) -> None:
    """Reports a ledge that isn't safe, or an enemy that ice can't make safe."""
    if kind.id == rules.ledge and (kind.heat or kind.landings):
        problem = f"the ledge '{kind.id}' has to hold, and be harmless"
        place = _blame(node, "ledge", site.linker.modded.get(("platform", kind.id), kind.place))
        site.fault(place, problem, "Give it no heat and no landings.")
        return
    enemy = _after_ice(kind, rules, site)
    if enemy.is_alive and enemy.stat(HEAT):
        suspects = [("effect", effect.id) for effect in enemy.effects]
        suspects += [("projectile", rules.ice), ("platform", kind.id)]
        # A mod's effect may also have stopped the ice's effect from applying.
        suspects += [one for one in site.linker.modded if one[0] == "effect"]
        modded = (site.linker.modded[one] for one in suspects if one in site.linker.modded)
        site.fault(
            _blame(node, "ice", next(modded, kind.place)),
            f"'{kind.id}' would bar the way up: "
            f"it has heat after {_MOST_HITS} hits of '{rules.ice}'",
            "The projectile's on_creature must apply an effect that sets the stat 'heat' to 0.",
        )


def _after_ice(kind: PlatformKind, rules: Rules, site: Site) -> Creature:
    """Returns a test enemy of this kind, after it has been hit by ice balls."""
    rulebook, ctx = site.linker.rulebook, Quiet()
    slime = Creature("", 1, rulebook.stats)
    enemy = Creature("", 1, {**rulebook.stats, HEAT: kind.heat}, tags={kind.id, *kind.tags})
    for id in kind.effects:
        apply_effect(enemy, rulebook.make_effect(id), ctx)
    ball = Body.aimed(rulebook.projectiles[rules.ice], (0, 0), (0, 1), 1, 1)
    for _ in range(_MOST_HITS):
        if enemy.stat(HEAT):
            ball.trigger("on_creature", slime, ctx, (0, 1), enemy)
    return enemy


def _blame(rules: Node, key: str, other: Place) -> Place:
    """Returns the place of the rules' `key` if a mod wrote it, and otherwise `other`."""
    place = (child(rules, key) or rules).place
    return other if Path(place.source.path).is_relative_to(bundled.DATA) else place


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
    lambda values, node, site: LaunchKind(site.id, (child(node, "speed") or node).place, **values),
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


def _checked_rules(values: Values, node: Node, site: Site) -> Rules:
    rules, content = _RULES.build(values, node, site), site.linker.rulebook
    # After another fault, the definitions that these checks use may be missing.
    if isinstance(content, Content) and not site.linker.faults.errors:
        for launch in content.table(LAUNCHES).values():
            _check_launch(launch, rules, node, site)
        for kind in content.table(PLATFORMS).values():
            _check_platform(kind, rules, node, site)
    return rules


TOWER = replace(_RULES, build=_checked_rules)
#: The rules come last, since they are checked against the rest.
SECTIONS: tuple[Section[Any], ...] = (LAUNCHES, PLATFORMS, FLOORS, TOWER)
