"""What a test can expect, and how each expectation is checked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from cruor.content.actions.doses import check_variables
from cruor.content.common import ID
from cruor.content.drawings import Picture
from cruor.content.faults import Fault
from cruor.content.nodes import MapNode, Node, child, items_of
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
from cruor.content.site import Site
from cruor.rules.creature import Creature
from cruor.rules.effects.effect import Effect
from cruor.rules.effects.labels import shown_labels
from cruor.rules.limits import FOREVER, snap
from cruor.rules.places import Cell
from cruor.rules.tags import FLAGS
from cruor.rules.turns import Outcome
from cruor.tools.testing.shapes import CELL, WithStats
from cruor.tools.testing.stage import Stage


@dataclass(frozen=True, slots=True)
class Subject:
    stage: Stage
    creature: Creature
    cell: Cell


#: Yields each way in which the subject differs from the expected value.
Check: TypeAlias = Callable[[Any, Subject], Iterator[str]]


def _show(value: object) -> str:
    match value:
        case None:
            return "nothing"
        case bool():
            return str(value).lower()
        case dict():
            return "{" + ", ".join(f"{key}: {_show(one)}" for key, one in value.items()) + "}"
        case list() | tuple():
            return f"[{', '.join(map(_show, value))}]"
    return "forever" if value == FOREVER else str(value)


def _differ(expected: object, found: object, what: str = "") -> Iterator[str]:
    if isinstance(expected, float) and isinstance(found, int | float):
        found = expected if snap(expected - found) == 0 else found
    if expected != found:
        yield f"expected {what}{_show(expected)}, but found {_show(found)}"


def _equal(read: Callable[[Subject], object]) -> Check:
    return lambda expected, subject: _differ(expected, read(subject))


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


def _effects(expected: dict[str, tuple[Values, ...]], subject: Subject) -> Iterator[str]:
    present = _live(subject)
    ids = sorted(id for id, copies in expected.items() for _ in copies)
    if ids != sorted(effect.id for effect in present):
        yield from _differ(ids, [effect.id for effect in present], "exactly ")
        return
    for id, copies in expected.items():
        for numbers, effect in zip(copies, [one for one in present if one.id == id], strict=True):
            flat = {key: value for key, value in numbers.items() if key != "variables"}
            for name, value in flat.items():
                yield from _differ(value, getattr(effect, name), f"the {name} of {id} to be ")
            for name, value in numbers.get("variables", {}).items():
                yield from _differ(value, effect.get(name), f"the {name} of {id} to be ")


def _live(subject: Subject) -> list[Effect]:
    return [effect for effect in subject.creature.effects if not effect.has_ended]


def _labels(subject: Subject) -> tuple[str, ...]:
    return tuple(label for label, _ in shown_labels(_live(subject), subject.stage.text))


def _flags(expected: tuple[str, ...], subject: Subject) -> Iterator[str]:
    return _differ(sorted(expected), sorted(filter(subject.creature.has_flag, FLAGS)), "exactly ")


def _ground(expected: dict[str, int], subject: Subject) -> Iterator[str]:
    found = {terrain.id: amount for terrain, amount in subject.stage.level.ground(subject.cell)}
    return _differ({id: amount for id, amount in expected.items() if amount}, found, "exactly ")


def _message(words: str, node: Node, site: Site) -> str:
    if " " not in words and "." in words.rstrip(".") and words not in site.linker.texts:
        raise site.unknown(node.place, "message key", words, site.linker.texts)
    return words


def _heard(stage: Stage) -> list[tuple[str, str]]:
    return [(message.key, stage.text.render(message)) for message in stage.messages]


def _said(expected: tuple[str, ...], subject: Subject) -> Iterator[str]:
    heard = _heard(subject.stage)
    rest = iter(heard)
    # Each search goes on from where the last one stopped, which checks the order too.
    missing = next((words for words in expected if not any(words in one for one in rest)), None)
    if missing is not None or (heard and not expected):
        found = " ".join(f'"{sentence}" ({key})' for key, sentence in heard) or "silence"
        yield f"expected {'silence' if missing is None else repr(missing)}, but found {found}"


def _not_said(barred: tuple[str, ...], subject: Subject) -> Iterator[str]:
    for key, sentence in _heard(subject.stage):
        if key in barred or sentence in barred:
            yield f'expected no "{sentence}" ({key}), but it was said'


def _warned(words: str, subject: Subject) -> Iterator[str]:
    faults = subject.stage.faults
    matching = [place for place, problem in faults.items() if words in problem]
    if not matching:
        yield f"expected a fault with {words!r}, but found {_show([*faults.values()] or None)}"
    subject.stage.expected_faults.update(matching)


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
    "hp": (Key(Whole(0), "Its HP."), _equal(lambda it: it.creature.hp)),
    "mana": (Key(Whole(0), "Its mana."), _equal(lambda it: it.creature.mana)),
    "alive": (Key(Truth(), "Whether it lives."), _equal(lambda it: it.creature.is_alive)),
    "cooldowns": (
        Key(MapOf(Reference("ability"), Whole(1)), "Exactly its abilities that aren't ready."),
        _equal(lambda it: it.creature.cooldowns),
    ),
    "side": (Key(ID, "Its side."), _equal(lambda it: it.creature.side)),
    "effects": (Key(_Effects(), "Exactly the effects that it has. `{}` is none."), _effects),
    "labels": (Key(ListOf(Word()), "Exactly its labels, in order."), _equal(_labels)),
    "flags": (Key(ListOf(Choice("flag", FLAGS)), "Exactly its flags."), _flags),
    "at": (Key(CELL, "Its cell."), _equal(lambda it: it.stage.level.position(it.creature))),
    "acted": (
        Key(Truth(), "Whether it was free to act after its last tick."),
        _equal(lambda it: it.stage.acted.get(it.creature)),
    ),
    "ground": (
        Key(MapOf(Reference("terrain"), Whole(0)), "Exactly the terrain on its cell."),
        _ground,
    ),
    "map": (Key(Picture(), "The whole map. Blood is `,`."), _equal(lambda it: it.stage.picture())),
    "blood": (Key(Whole(0), "All the blood spilled so far."), _equal(lambda it: it.stage.blood)),
    "result": (Key(_Result(), "What the last step answered."), _equal(lambda it: it.stage.result)),
    "said": (
        Key(_MESSAGES, "Said since the last expectations, in this order. `[]` is silence."),
        _said,
    ),
    "not_said": (Key(_MESSAGES, "Not said since the last expectations."), _not_said),
    "fault": (Key(Word(), "Words of a fault met in play. Any other fails the test."), _warned),
}


@dataclass(frozen=True, slots=True)
class Expectation:
    values: Values
    node: MapNode
    #: The keys that are stats.
    stats: frozenset[str]

    def failures(self, subject: Subject) -> Iterator[Fault]:
        for key, expected in self.values.items():
            if key in self.stats:
                problems = _differ(expected, subject.creature.stat(key))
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
