"""One entry of a mod's `tests` section: how it is read, and how it is run."""

from dataclasses import dataclass, replace

from cruor.content.content import Content
from cruor.content.shapes import Key, ListOf, MapOf, Record, Reference, Values, Whole, Word
from cruor.content.shapes.common import ID, MARK, RESISTANCES, TAG_FILTER, TAGS, Picture
from cruor.content.site import Site
from cruor.content.yaml.errors import Fault, Place
from cruor.content.yaml.nodes import Node, child, items_of, keys_of
from cruor.roguelike.level import TILE_GLYPHS
from cruor.roguelike.sections import EQUIPMENT
from cruor.tools.testing.shapes import TEST_CREATURE, WithStats
from cruor.tools.testing.stage import HERO, FailedTestError, Stage, mark_of
from cruor.tools.testing.steps import MAX_TICKS, STEP, ModTestStep

MAX_CREATURES = 100

CREATURE = WithStats(
    {
        "hp": Key(Whole(0), "Its HP, and its maximum unless `max_hp` is given. By default 20."),
        "mana": Key(Whole(0), "Its mana, and its maximum unless `max_mana` is given."),
        "monster": Key(Reference("monster"), "A monster to start from."),
        "name": Key(Word(), "What messages call it. By default, its key."),
        "side": Key(ID, "By default `hero` for the hero, and `monsters` for the others."),
        "tags": Key(TAGS, "Its traits."),
        "immune": Key(TAG_FILTER, "What can't touch it."),
        "resist": Key(RESISTANCES, "The percentage off damage with each tag."),
        "equipment": EQUIPMENT,
        "effects": Key(ListOf(Reference("effect")), "The effects that it starts with."),
        "mark": Key(MARK, "Its character on the map. By default `@`, or its key's first letter."),
    }
)

TEST_KEYS = Record(
    {
        "name": Key(Word(), "What it shows.", required=True),
        "creature": Key(CREATURE, "The first creature, called `hero`. Any stat is a key too."),
        "creatures": Key(MapOf(ID, CREATURE), "More creatures, by name."),
        "map": Key(
            Picture(),
            "`#` is wall and `.` floor. With none, the first creature is at [10, 10] in an open "
            "room, and the others stand in a row to its east.",
        ),
        "legend": Key(MapOf(MARK, Reference("terrain")), "The terrain that marks stand for."),
        "depth": Key(Whole(0, 1000), "The level's depth. By default 1."),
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
        stage = Stage(content, self.setting)
        failures: list[Fault] = []
        try:
            for previous, step in zip((None, *self.steps), self.steps, strict=False):
                if previous is not None and previous.name == "expect" != step.name:
                    stage.messages.clear()
                step.run(stage)
        except FailedTestError as error:
            failures = error.faults
        met = [
            (at, problem) for at, problem in stage.faults.items() if at not in stage.expected_faults
        ]
        failures += [
            Fault(self.place, f"a fault in play, at {at}: {problem}") for at, problem in met
        ]
        return [replace(fault, cure=f"In the test: {self.name}") for fault in failures]


def _enter(node: Node, site: Site) -> None:
    """Declares the names of the test's creatures, so that its steps can refer to them."""
    others = keys_of(child(node, "creatures"))
    has_hero = child(node, "creature") is not None or not others
    site.linker.names[TEST_CREATURE] = {*others, *[HERO] * has_hero}


def _test(values: Values, node: Node, site: Site) -> ModTest:
    others = values.get("creatures", {})
    first = {HERO: values.pop("creature", {})} if "creature" in values or not others else {}
    values["creatures"] = first | others
    if len(values["creatures"]) > MAX_CREATURES:
        site.fault(node.place, f"a test can have {MAX_CREATURES} creatures at most")
    if "map" in values:
        _check_map(values, (child(node, "map") or node).place, site)
    steps: tuple[ModTestStep, ...] = values["steps"]
    is_whole = len(steps) == len(items_of(child(node, "steps")))
    if is_whole and all(step.name != "expect" for step in steps):
        site.fault(node.place, "this test expects nothing", "Add a step such as expect: {hp: 10}.")
    if sum(step.value for step in steps if step.name == "tick") > MAX_TICKS:
        site.fault(node.place, f"a test can take {MAX_TICKS} ticks at most")
    content = site.linker.rulebook
    assert isinstance(content, Content)
    return ModTest(values["name"], node.place, values, steps, content.game)


def _check_map(values: Values, place: Place, site: Site) -> None:
    drawn = "".join(values["map"])
    marks = {name: mark_of(name, body) for name, body in values["creatures"].items()}
    for name, mark in marks.items():
        if drawn.count(mark) != 1 or list(marks.values()).count(mark) != 1:
            cure = "Draw each creature once. 'mark' gives it another character."
            site.fault(place, f"'{name}' needs one '{mark}' of its own on the map", cure)
    for mark in sorted({*drawn} - {*marks.values(), *values.get("legend", ()), *TILE_GLYPHS}):
        site.fault(place, f"the map's '{mark}' stands for nothing", "Add it under 'legend'.")


TEST = TEST_KEYS.then(_test)


def read_test(node: Node, site: Site) -> ModTest:
    _enter(node, site)
    return TEST.read(node, site)
