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
from cruor.content.vocabulary import MINDS
from cruor.content.yaml.errors import Fault
from cruor.content.yaml.nodes import MapNode, Node, child, items_of
from cruor.roguelike.quests import quests_of
from cruor.rules.limits import FOREVER
from cruor.rules.tags import FLAGS
from cruor.rules.turns import Outcome
from cruor.tools.testing import checks
from cruor.tools.testing.checks import Check, Subject, equal, exactly
from cruor.tools.testing.shapes import CELL, CreatureName, WithStats, items_shape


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
    title = "true or false, a number, or done, free, wasted or refused"

    def read(self, node: Node, site: Site) -> int | str:
        text = self.scalar(node, site).text
        if text.isdecimal():
            return Whole().read(node, site)
        words = ["true", "false", *(outcome.value for outcome in Outcome)]
        word = Choice("result", words).read(node, site)
        return {"true": True, "false": False}.get(word, word)

    def schema(self, definitions: Schema) -> Schema:
        return {"type": ["boolean", "integer", "string"]}


def _look(words: str, node: Node, site: Site) -> str:
    known = {id for kind in ("monster", "item", "class") for id in site.linker.names[kind]}
    if (id := words.removeprefix("not ")) not in known:
        raise site.unknown(node.place, "monster, item or class", id, known)
    return words


_CALLED = Key(Word(), "Its name as the player reads it.")
ITEMS = items_shape(
    {
        "counts_as": Key(Whole(), "The upgrade level that it counts as, after effects."),
        "effects": Key(_Effects(), "Exactly its effects."),
        "called": _CALLED,
    }
)
#: What only a test with a `class` can expect.
DUNGEON_EXPECTATIONS: dict[str, tuple[Key, Check]] = {
    "experience": (
        Key(Whole(0), "The hero's experience, or what a monster is worth."),
        equal(lambda it: getattr(it.creature, "experience", None)),
    ),
    "level": (
        Key(Whole(1), "The hero's experience level."),
        equal(lambda it: it.dungeon_stage.hero.level),
    ),
    "abilities": (
        Key(ListOf(Reference("ability")), "Exactly its abilities."),
        exactly(checks.abilities),
    ),
    "mind": (
        Key(Choice("state", (*MINDS, "fleeing")), "A monster's state of mind."),
        equal(lambda it: getattr(it.creature, "state_of_mind", None)),
    ),
    "monster": (Key(Reference("monster"), "Its kind, after any polymorph."), equal(checks.kind)),
    "gone": (
        Key(Truth(), "Whether it is off the hero's level without having died."),
        equal(checks.is_gone),
    ),
    "senses": (
        Key(ListOf(CreatureName()), "Exactly those whom the hero senses, but doesn't see."),
        exactly(checks.sensed),
    ),
    "looks_like": (
        Key(
            Word("a monster's or an item's id").then(_look),
            "What the hero takes it for. `not rat` is anything else.",
        ),
        checks.looks_like,
    ),
    "view": (
        Key(Choice("view", ("visible", "known", "unknown")), "What the hero knows of its cell."),
        equal(checks.view),
    ),
    "depth": (Key(Whole(0), "The level's depth."), equal(lambda it: it.stage.ctx.level.depth)),
    "turns": (
        Key(Whole(0), "How many turns the hero has had, before the present one."),
        equal(lambda it: max(it.dungeon_stage.dungeon.turns - 1, 0)),
    ),
    "rounds": (
        Key(Whole(0), "How many rounds have passed. At a normal speed, a turn takes one."),
        equal(lambda it: it.dungeon_stage.dungeon.rounds),
    ),
    "quests": (
        Key(ListOf(Reference("quest stage")), "Exactly the quests that have begun, as `ID.STAGE`."),
        exactly(lambda it: [stage.id for stage, _ in quests_of(it.dungeon_stage.dungeon.bearer)]),
    ),
    "outcome": (
        Key(Choice("outcome", ("playing", "victory", "death")), "How the run stands."),
        equal(lambda it: it.dungeon_stage.dungeon.outcome or "playing"),
    ),
}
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
    "flags": (Key(ListOf(Choice("flag", FLAGS)), "Exactly its flags."), exactly(checks.flags)),
    "at": (Key(CELL, "Its cell."), equal(lambda it: it.stage.ctx.level.position(it.creature))),
    "acted": (
        Key(Truth(), "Whether it was free to act after its last tick."),
        equal(lambda it: it.stage.acted.get(it.creature)),
    ),
    "ground": (
        Key(MapOf(Reference("terrain"), Whole(0)), "Exactly the terrain on its cell."),
        checks.ground,
    ),
    "map": (Key(Picture(), "The whole map. Blood is `,`."), equal(lambda it: it.stage.picture())),
    "blood": (Key(Whole(0), "All the blood spilled so far."), equal(lambda it: it.stage.ctx.blood)),
    "result": (Key(_Result(), "What the last step returned."), equal(lambda it: it.stage.result)),
    "said": (
        Key(_MESSAGES, "Said since the last expectations, in this order. `[]` is silence."),
        checks.said,
    ),
    "not_said": (Key(_MESSAGES, "Not said since the last expectations."), checks.not_said),
    "fault": (
        Key(Word(), "Part of the text of an expected fault. Any other fault fails the test."),
        checks.fault,
    ),
    "inventory": (
        Key(ITEMS, "Exactly what it carries."),
        checks.items(lambda it: it.creature.inventory),
    ),
    "equipment": (
        Key(ITEMS, "Exactly what it wears."),
        checks.items(lambda it: it.creature.equipment.values()),
    ),
    "lying": (
        Key(ITEMS, "Exactly the items on its cell."),
        checks.items(lambda it: it.stage.ctx.items_on(it.cell)),
    ),
    "gold": (Key(Whole(0), "Its gold."), equal(lambda it: it.creature.inventory.gold)),
    "sees": (Key(ListOf(CreatureName()), "Exactly those whom it sees."), exactly(checks.seen)),
    "called": (_CALLED, equal(lambda it: it.stage.text.show(it.stage.shown_name(it.creature)))),
    **{
        name: (Key(key.shape, f"{key.doc} It needs `class`."), check)
        for name, (key, check) in DUNGEON_EXPECTATIONS.items()
    },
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
