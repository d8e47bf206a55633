"""The keys of a mod test's `expect` step, each with its shape and its check."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from cruor.content.actions.effects import check_variables
from cruor.content.shapes import (
    Choice,
    Either,
    Key,
    ListOf,
    MapOf,
    Number,
    Record,
    Reference,
    Schema,
    Shape,
    Truth,
    Values,
    Whole,
    Word,
)
from cruor.content.shapes.common import ID, Picture
from cruor.content.site import Site
from cruor.content.yaml.errors import Fault
from cruor.content.yaml.nodes import MapNode, Node, child, items_of
from cruor.rules.limits import FOREVER
from cruor.rules.tags import FLAGS
from cruor.rules.turns import Outcome
from cruor.tools.testing import checks
from cruor.tools.testing.checks import Check, Subject, equal
from cruor.tools.testing.shapes import CELL, WithStats


class _Turns(Whole):
    title = "a whole number, or forever"

    def read(self, node: Node, site: Site) -> int:
        return FOREVER if self.scalar(node, site).text == "forever" else super().read(node, site)


TURNS = _Turns(1)
COPY = Record(
    {
        "turns": Key(TURNS, "Its turns left."),
        "power": Key(Whole(), "Its power."),
        "stacks": Key(Whole(1), "Its stacks."),
        "grade": Key(Whole(1), "Its grade, from 1."),
        "variables": Key(MapOf(ID, Number()), "Some of its variables."),
    }
)


class _Effects(Shape[dict[str, tuple[Values, ...]]]):
    title = "effects' ids, each with its numbers, or with a list of them for several copies"
    _SHAPE: Shape[Any] = Either(
        ListOf(Reference("effect")).then(
            lambda ids, node, site: {id: ({},) * ids.count(id) for id in ids}
        ),
        MapOf(Reference("effect"), ListOf(COPY)),
    )

    def read(self, node: Node, site: Site) -> dict[str, tuple[Values, ...]]:
        effects: dict[str, tuple[Values, ...]] = self._SHAPE.read(node, site)
        for id, written in node.values.items() if isinstance(node, MapNode) else ():
            for copy in items_of(written):
                check_variables(id, child(copy, "variables"), site)
        return effects

    def schema(self, definitions: Schema) -> Schema:
        return {"type": ["object", "array", "string"]}


def _message(words: str, node: Node, site: Site) -> str:
    if " " not in words and "." in words.rstrip(".") and words not in site.linker.texts:
        raise site.unknown(node.place, "message key", words, site.linker.texts)
    return words


class _Result(Shape[int | str]):
    title = "true or false, a number, or done, wasted or refused"

    def read(self, node: Node, site: Site) -> int | str:
        text = self.scalar(node, site).text
        if text.isdecimal():
            return Whole().read(node, site)
        words = ["true", "false", *(outcome.value for outcome in Outcome)]
        word = Choice("result", words).read(node, site)
        return {"true": True, "false": False}.get(word, word)

    def schema(self, definitions: Schema) -> Schema:
        return {"type": ["boolean", "integer", "string"]}


_MESSAGES = ListOf(Word("a message's key, or its whole sentence").then(_message))
EXPECTATIONS: dict[str, tuple[Key, Check]] = {
    "hp": (Key(Whole(0), "Its HP."), equal(lambda it: it.creature.hp)),
    "mana": (Key(Whole(0), "Its mana."), equal(lambda it: it.creature.mana)),
    "alive": (Key(Truth(), "Whether it lives."), equal(lambda it: it.creature.is_alive)),
    "cooldowns": (
        Key(MapOf(Reference("ability"), Whole(1)), "Exactly its abilities that aren't ready."),
        equal(lambda it: it.creature.cooldowns),
    ),
    "side": (Key(ID, "Its side."), equal(lambda it: it.creature.side)),
    "effects": (Key(_Effects(), "Exactly the effects that it has. `{}` is none."), checks.effects),
    "labels": (Key(ListOf(Word()), "Exactly its labels, in order."), equal(checks.labels)),
    "flags": (Key(ListOf(Choice("flag", FLAGS)), "Exactly its flags."), checks.flags),
    "at": (Key(CELL, "Its cell."), equal(lambda it: it.stage.level.position(it.creature))),
    "acted": (
        Key(Truth(), "Whether it was free to act after its last tick."),
        equal(lambda it: it.stage.acted.get(it.creature)),
    ),
    "ground": (
        Key(MapOf(Reference("terrain"), Whole(0)), "Exactly the terrain on its cell."),
        checks.ground,
    ),
    "map": (Key(Picture(), "The whole map. Blood is `,`."), equal(lambda it: it.stage.picture())),
    "blood": (Key(Whole(0), "All the blood spilled so far."), equal(lambda it: it.stage.blood)),
    "result": (Key(_Result(), "What the last step returned."), equal(lambda it: it.stage.result)),
    "said": (
        Key(_MESSAGES, "Said since the last expectations, in this order. `[]` is silence."),
        checks.said,
    ),
    "not_said": (Key(_MESSAGES, "Not said since the last expectations."), checks.not_said),
    "fault": (
        Key(Word(), "Part of the text of an expected fault. Any other fault fails the test."),
        checks.warned,
    ),
}


@dataclass(frozen=True, slots=True)
class Expectation:
    """A parsed `expect` step. Its node gives each failure a line number."""

    values: Values
    node: MapNode
    #: The keys that are stats.
    stats: frozenset[str]

    def failures(self, subject: Subject) -> Iterator[Fault]:
        for key, expected in self.values.items():
            if key in self.stats:
                problems = checks.differences(expected, subject.creature.stat(key))
            else:
                problems = EXPECTATIONS[key][1](expected, subject)
            for problem in problems:
                yield Fault(self.node.keys[key].place, f"{key}: {problem}")


def _expectation(values: Values, node: Node, site: Site) -> Expectation:
    if not isinstance(node, MapNode) or not node.keys:
        raise site.fault(node.place, "this expects nothing", "Write expect: {hp: 10}, say.")
    return Expectation(values, node, frozenset(site.linker.stat_defaults))


EXPECT_KEYS = WithStats({name: key for name, (key, _) in EXPECTATIONS.items()})
EXPECT = EXPECT_KEYS.then(_expectation)
