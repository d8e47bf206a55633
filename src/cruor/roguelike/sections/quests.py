"""The `quests` section. A quest with only a `quarry` is short for the stages of `_HUNT`."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import cast

from cruor.content.actions.items import ITEM_OR_TAG
from cruor.content.actions.lists import ACTIONS
from cruor.content.content import Content
from cruor.content.formulas import FORMULA
from cruor.content.sections.effects import enter_trigger
from cruor.content.sections.section import Section
from cruor.content.shapes import Choice, Key, ListOf, MapOf, Record, Reference, Truth, Values, Whole
from cruor.content.shapes.common import ID
from cruor.content.shapes.shape import Schema
from cruor.content.site import Site
from cruor.content.yaml.errors import Place, Source
from cruor.content.yaml.nodes import Node, child, keys_of, text_of
from cruor.content.yaml.reader import read_documents
from cruor.roguelike.quests import (
    ANYONE,
    DONE,
    FAILED,
    HERO,
    QUARRY,
    Goal,
    Quest,
    Stage,
    new_stage,
)
from cruor.roguelike.sections.guarantees import ALWAYS
from cruor.roguelike.sections.pools import POOL_TAGS
from cruor.rules.events import TRIGGERS, Handling, ItemUse

_HUNT = """
follow:
  - {if: sees(quarry), do: [say: quest.found]}
  - {if: not quarry.alive, then: done}
kill: {if: not quarry.alive}
"""
#: The triggers that can happen to someone. The rest are about an effect itself.
_HEARD = [name for name, trigger in TRIGGERS.items() if not trigger.is_own]


def _stages_node(quest: Node) -> Node:
    return child(quest, "stages") or read_documents(Source("a hunt", _HUNT))[0][0]


def _names(id: str, node: Node) -> Iterator[tuple[str, str]]:
    """The tags that the run can have for a quest, and the stages that an action can name."""
    for name in (id, *(f"{id}.{key}" for key in (*keys_of(_stages_node(node)), DONE, FAILED))):
        yield from (("tag", name), ("quest stage", name))


class _GoalKeys(Record):
    """A goal's `trigger` decides which names its other keys can use."""

    def read(self, node: Node, site: Site) -> Values:
        written = child(node, "trigger")
        trigger = (
            site.linker.rulebook.triggers.get(site.linker.trigger_at(written)) if written else None
        )
        if trigger is not None and not trigger.is_own:
            extras = site.extras | {"item"} if trigger.event in (Handling, ItemUse) else site.extras
            site = site.having(parties=site.with_parties("subject"), extras=extras)
            site = enter_trigger(trigger, site)
        values = super().read(node, site)
        for key in ("who", "times") if written is None else ():
            if key in values:
                cure = "Add one, such as 'trigger: on_kill'; or 'on_turn_end', to count turns."
                site.fault(_place_of(node, key), f"'{key}' needs a 'trigger' beside it", cure)
        if values.get("who") == QUARRY and QUARRY not in site.parties:
            site.fault(_place_of(node, "who"), "this quest has no quarry", "Give it a 'quarry'.")
        then = values.get("then", DONE)
        if f"{site.id}.{then}" not in site.linker.names["quest stage"]:
            prefix, names = f"{site.id}.", site.linker.names["quest stage"]
            known = [name.removeprefix(prefix) for name in names if name.startswith(prefix)]
            raise site.unknown(_place_of(node, "then"), "stage", then, known)
        words = re.findall(r"\w+", text_of(child(node, "if")))
        return {**values, "needs_quarry": True} if QUARRY in words else values


def _place_of(node: Node, key: str) -> Place:
    return (child(node, key) or node).place


_GOALS = ListOf(
    _GoalKeys(
        {
            "trigger": Key(
                Choice("trigger", _HEARD, lambda extensions: extensions.triggers).then(
                    lambda name, node, site: site.linker.trigger_at(node)
                ),
                "What must happen. With none, `if` is checked each turn.",
            ),
            "who": Key(
                Reference("tag", also=(HERO, QUARRY, ANYONE)),
                "Whom it must happen to, as `subject`: `hero`, which is the default, `quarry`, or "
                "anyone with this id or tag; `any` is everyone.",
            ),
            "if": Key(FORMULA, "What must be true. The bearer is the hero."),
            "times": Key(Whole(1), "How often it must happen. By default 1."),
            "do": Key(ACTIONS, "What happens then. The bearer is the hero."),
            "then": Key(ID, "The stage that follows, `done` or `failed`. By default the next."),
        }
    )
)


def _goal(values: Values, following: str) -> Goal:
    names = {"if": "condition", "do": "actions"}
    return Goal(**{"then": following, **{names.get(key, key): one for key, one in values.items()}})


def _enter(node: Node, site: Site) -> Site:
    return site.having(parties=site.with_parties(QUARRY)) if child(node, QUARRY) else site


def _quest(values: Values, node: Node, site: Site) -> Quest:
    if child(node, QUARRY) is None:
        for key in ("guards", "trail"):
            if values.get(key):
                site.fault(_place_of(node, key), f"'{key}' needs a 'quarry' for the way to lead to")
        if not keys_of(child(node, "stages")):
            cure = "Give it a 'quarry' to kill, or 'stages'."
            raise site.fault(node.place, "this quest has nothing to do", cure)
    written: dict[str, tuple[Values, ...]] = values.pop("stages", {})
    if child(node, "stages") is None:
        values.setdefault("trail", True)
        as_other = site.having(parties={**site.parties, "other": QUARRY})
        written = _STAGES.read(_stages_node(node), as_other)
    fails = [
        _goal({**one, "lasting_count": f"fails.{number}"}, FAILED)
        for number, one in enumerate(values.pop("fails", ()))
    ]
    content, stages = cast(Content, site.linker.rulebook), dict[str, Stage]()
    for key, following in pairwise([*written, DONE]):
        site.linker.offer_text(f"quest.{key}.{site.id}", ("other", "n"))
        # An empty stage waits until the action `quest` moves it on.
        goals = [_goal(one, following) for one in written[key] if one]
        stages[key] = new_stage(content, site.id, key, [*goals, *fails], str(node.place))
    stages |= {key: new_stage(content, site.id, key) for key in (DONE, FAILED)}
    return Quest(id=site.id, stages=stages, **values)


def _stage_name(name: str, node: Node, site: Site) -> str:
    if name in (DONE, FAILED):
        cure = "Choose another name. What happens at the end goes under the last stage's 'do'."
        raise site.fault(node.place, f"every quest has the stage '{name}' already", cure)
    return name


class _StageGoals(ListOf[Values]):
    """A stage can be left empty, which an editor's schema must allow."""

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [*super().schema(definitions)["anyOf"], {"type": "null"}]}


_STAGES = MapOf(ID.then(_stage_name), _StageGoals(_GOALS.item))

QUESTS: Section[Quest] = Section(
    "quests",
    "quest",
    "Tasks in stages. One with only a `quarry` is a hunt: follow a trail of blood, and kill it.",
    Record(
        {
            "depth": Key(
                Whole(1, 99),
                "It begins on the first level with this depth. Or list it in a level's `quests`.",
            ),
            "tags": POOL_TAGS,
            "stages": Key(_STAGES, "Its stages in order, each with the goals that end it."),
            "fails": Key(_GOALS, "Goals that make it fail, at any stage."),
            "quarry": Key(
                Reference("monster"), "A monster that is put far from the entrance, as `quarry`."
            ),
            "guards": Key(
                ListOf(Reference("monster")),
                "Monsters that are placed along the way to the quarry.",
            ),
            "trail": Key(Truth(), "Whether blood leads to the quarry. In a hunt it does."),
            "always": ALWAYS,
            "experience": Key(Whole(0), "The experience that it pays."),
            "reward": Key(
                MapOf(ITEM_OR_TAG, Whole(1, 10_000)),
                "The items that it pays, and how many. A tag gives a random one.",
            ),
        }
    ),
    _quest,
    enter=_enter,
    texts={"quest.{id}": (), "quests.has_failed.{id}": ("name", "quest")},
    names=_names,
)
