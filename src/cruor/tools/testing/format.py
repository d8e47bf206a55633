"""One entry of a mod's `tests` section: how it is read, and how it is run."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from cruor.content.content import Content
from cruor.content.shapes import Choice, Key, ListOf, MapOf, Record, Reference, Values, Whole, Word
from cruor.content.shapes.common import ID, MARK, RESISTANCES, TAG_FILTER, TAGS, TILE_MARKS, Picture
from cruor.content.site import Site
from cruor.content.vocabulary import MINDS
from cruor.content.yaml.errors import Fault, Place
from cruor.content.yaml.nodes import MapNode, Node, Scalar, child, items_of, keys_of
from cruor.tools.testing.checks import FailedTestError
from cruor.tools.testing.expectations import DUNGEON_EXPECTATIONS
from cruor.tools.testing.shapes import (
    HERO,
    NEW_ITEMS,
    TEST_CREATURE,
    WithStats,
    check_wearable,
    mark_of,
)
from cruor.tools.testing.steps import KINDS, MAX_TICKS, STEP, ModTestStep

MAX_CREATURES = 100

_NEEDS_CLASS = "Add a line such as 'class: barbarian', and the test plays in the real dungeon."


def _equipment(items: Values, node: Node, site: Site) -> Values:
    for written in node.keys.values() if isinstance(node, MapNode) else items_of(node):
        if isinstance(written, Scalar):
            check_wearable(written.text, written, site)
    return items


CREATURE = WithStats(
    {
        "hp": Key(Whole(0), "Its HP, and its maximum unless `max_hp` is given. By default 20."),
        "mana": Key(Whole(0), "Its mana, and its maximum unless `max_mana` is given."),
        "monster": Key(Reference("monster"), "A monster to start from."),
        "name": Key(Word(), "What messages call it. By default, its key."),
        "side": Key(ID, "By default `hero` for the hero, and `monsters` for the others."),
        "tags": Key(TAGS, "Its tags, such as `undead`."),
        "immune": Key(TAG_FILTER, "What can't touch it."),
        "resist": Key(
            RESISTANCES, "For each tag, the percentage by which damage with that tag is reduced."
        ),
        "equipment": Key(NEW_ITEMS.then(_equipment), "What it wears, over its kind's gear."),
        "inventory": Key(NEW_ITEMS, "What it carries, in place of its class's `pack`."),
        "gold": Key(Whole(0), "Its gold."),
        "abilities": Key(ListOf(Reference("ability")), "More abilities."),
        "experience": Key(Whole(0), "Its experience. It needs `class`."),
        "mind": Key(Choice("state", MINDS), "By default an enemy is `hunting`. It needs `class`."),
        "effects": Key(ListOf(Reference("effect")), "The effects that it starts with."),
        "mark": Key(MARK, "Its character on the map. By default `@`, or its key's first letter."),
    }
)

TEST_KEYS = Record(
    {
        "name": Key(Word(), "The test's name, which says what it checks.", required=True),
        "class": Key(
            Reference("class"), "The hero's class. With it, the test plays in the real dungeon."
        ),
        "creature": Key(CREATURE, "The first creature, called `hero`. Any stat is a key too."),
        "creatures": Key(MapOf(ID, CREATURE), "More creatures, by name."),
        "map": Key(
            Picture(),
            "`#` is wall and `.` floor. With none, the first creature is at [10, 10] in an open "
            "room, and the others stand in a row to its east.",
        ),
        "legend": Key(MapOf(MARK, Reference("terrain")), "The terrain that marks stand for."),
        "depth": Key(Whole(0, 1000), "The level's depth. By default 1."),
        "level_effects": Key(ListOf(Reference("effect")), "Effects that the level starts with."),
        "run_effects": Key(ListOf(Reference("effect")), "Effects that the run starts with."),
        "language": Key(Reference("language"), "For labels and sentences. By default `en`."),
        "seed": Key(Whole(), "The seed of any dice that aren't fixed. By default 0."),
        "steps": Key(ListOf(STEP), "What happens, and what is expected.", required=True),
    }
)


@dataclass(frozen=True, slots=True)
class ModTest:
    """A parsed test. `setting` holds its creatures, map and other top-level keys."""

    name: str
    place: Place
    setting: Values
    steps: tuple[ModTestStep, ...]
    #: The game whose content it was read against.
    game: str

    def run(self, content: Content) -> list[Fault]:
        """Runs the test, and returns its failures. It stops at the first step that fails."""
        # Imported only now, so that `cruor check` reads tests without numpy and tcod.
        from cruor.tools.testing.dungeon_stage import DungeonStage
        from cruor.tools.testing.stage import Stage

        stage = (DungeonStage if "class" in self.setting else Stage)(content, self.setting)
        failures: list[Fault] = []
        try:
            for previous, step in zip((None, *self.steps), self.steps, strict=False):
                if previous is not None and previous.name == "expect" != step.name:
                    stage.forget_messages()
                step.run(stage)
        except FailedTestError as error:
            failures = error.faults
        failures += [
            Fault(self.place, f"a fault in play, at {at}: {problem}")
            for at, problem in stage.ctx.faults.items()
            if at not in stage.expected_faults
        ]
        return [replace(fault, cure=f"In the test: {self.name}") for fault in failures]


def _declare_creatures(node: Node, site: Site) -> None:
    """Declares the names of the test's creatures, so that its steps can refer to them."""
    others = keys_of(child(node, "creatures"))
    site.linker.names[TEST_CREATURE] = {*others, *[HERO] * _has_hero(keys_of(node), others)}


def _has_hero(keys: Collection[str], others: Collection[str]) -> bool:
    """A test has a hero unless it describes only other creatures."""
    return "creature" in keys or "class" in keys or not others


def _test(values: Values, node: Node, site: Site) -> ModTest:
    others = values.get("creatures", {})
    first = {HERO: values.pop("creature", {})} if _has_hero(values, others) else {}
    values["creatures"] = first | others
    if len(values["creatures"]) > MAX_CREATURES:
        site.fault(node.place, f"a test can have {MAX_CREATURES} creatures at most")
    if "map" in values:
        _check_map(values, (child(node, "map") or node).place, site)
    steps: tuple[ModTestStep, ...] = values["steps"]
    is_whole = len(steps) == len(items_of(child(node, "steps")))
    if is_whole and all(step.name != "expect" for step in steps):
        site.fault(node.place, "this test expects nothing", "Add a step such as expect: {hp: 10}.")
    if sum(step.value for step in steps if step.name in ("tick", "wait")) > MAX_TICKS:
        site.fault(node.place, f"a test can take {MAX_TICKS} ticks at most")
    if "class" in values:
        _check_dungeon_test(values, node, site)
    elif child(node, "class") is None:
        _check_plain_test(values, node, site)
    content = site.linker.rulebook
    assert isinstance(content, Content)
    return ModTest(values["name"], node.place, values, steps, content.game)


def _bodies(node: Node) -> dict[str, Node]:
    """The YAML of each creature, by its name."""
    others = child(node, "creatures")
    bodies = {HERO: child(node, "creature")}
    bodies |= {name: child(others, name) for name in keys_of(others)}
    return {name: body for name, body in bodies.items() if body is not None}


def _check_plain_test(values: Values, node: Node, site: Site) -> None:
    """Reports whatever only a test with a class can have."""
    steps: tuple[ModTestStep, ...] = values["steps"]
    for step in steps:
        if KINDS[step.name].run is None or step.name == "quest":
            site.fault(step.place, f"the step '{step.name}' needs a class", _NEEDS_CLASS)
    maps = [(body, {"mind", "experience"}) for body in _bodies(node).values()]
    maps += [(one.value.node, {*DUNGEON_EXPECTATIONS}) for one in steps if one.name == "expect"]
    for written, barred in maps:
        for name, key in written.keys.items() if isinstance(written, MapNode) else ():
            if name in barred and name not in site.linker.stat_defaults:
                site.fault(key.place, f"'{name}' needs a class", _NEEDS_CLASS)


def _check_dungeon_test(values: Values, node: Node, site: Site) -> None:
    for step in values["steps"]:
        if step.name == "tick":
            cure = f"Write 'wait: {step.value}'."
            site.fault(step.place, "in a test with a class, time passes by commands", cure)
    for name, body in _bodies(node).items():
        has_kind = name in (HERO, *site.linker.names["monster"]) or child(body, "monster")
        if not has_kind:
            cure = "Name it by a monster's id, or give it a key such as 'monster: rat'."
            site.fault(body.place, f"in a test with a class, '{name}' needs a kind", cure)
        for key in ("monster", "mind") if name == HERO else ():
            if (value := child(body, key)) and key not in site.linker.stat_defaults:
                site.fault(value.place, f"a hero with a class has no '{key}'", "Delete the key.")


def _check_map(values: Values, place: Place, site: Site) -> None:
    drawn = "".join(values["map"])
    marks = {name: mark_of(name, body) for name, body in values["creatures"].items()}
    for name, mark in marks.items():
        if drawn.count(mark) != 1 or list(marks.values()).count(mark) != 1:
            cure = "Draw each creature once. 'mark' gives it another character."
            site.fault(place, f"'{name}' needs one '{mark}' of its own on the map", cure)
    for mark in sorted({*drawn} - {*marks.values(), *values.get("legend", ()), *TILE_MARKS}):
        site.fault(place, f"the map's '{mark}' stands for nothing", "Add it under 'legend'.")


TEST = TEST_KEYS.then(_test)


def read_test(node: Node, site: Site) -> ModTest:
    _declare_creatures(node, site)
    return TEST.read(node, site)
